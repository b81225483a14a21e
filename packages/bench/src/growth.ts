// How a call's cost grows with its input.
import type { Rig } from "@gh-tools/e2e";
import { addComment, findNumbered } from "@gh-tools/sandbox/domains/issues/model";
import { createDraft, createItem, roadmap } from "@gh-tools/sandbox/domains/projects/model";
import {
  lines,
  openWith,
  openWithChecks,
  openWithFiles,
  openWithThreads,
  pushTo,
} from "@gh-tools/sandbox/domains/pulls/samples";
import { widgets } from "@gh-tools/sandbox/domains/repos/model";
import type { World } from "@gh-tools/sandbox/world";
import { type Call, costOfCall } from "./cli-cost.ts";
import { many, printTable } from "./figures.ts";

const SAMPLES = 3;

function viewOfComments(world: World, count: number, body: string): Call {
  const issue = findNumbered(widgets(world), 50);
  if (issue) many(count, () => addComment(world, issue, issue.author, body));
  return ["issue_read", { method: "view", issue: 50, comments: count }];
}

/** Runs of one character are where a regular expression turns quadratic. */
const awkward = (size: number) =>
  `${[..." \n`[<#"].map((character) => character.repeat(size / 6)).join("x")}x`;

/** Each has its usual size, and makes the call for any size. */
const INPUTS: Record<string, [usual: number, make: (world: World, size: number) => Call]> = {
  "Characters of a body, written": [
    6000,
    (_, size) => ["issue_edit", { issue: 50, append_body: awkward(size) }],
  ],
  "Characters of a pull request's body": [
    6000,
    (_, size) => ["pr_create", { head: "feature", title: "T", body: awkward(size), closes: [6] }],
  ],
  "Characters of a comment, read": [
    24_000,
    (world, size) => viewOfComments(world, 1, awkward(size)),
  ],
  Comments: [5, (world, size) => viewOfComments(world, size, lines(40))],
  "Issues in a plan": [
    7,
    (_, size) => [
      "issue_plan",
      {
        issues: many(size, (index) => ({
          key: `k${index}`,
          title: `Part ${index}`,
          parent: "#50",
        })),
      },
    ],
  ],
  "Issues in a bulk edit": [
    10,
    (_, size) => [
      "issue_bulk_edit",
      { edits: many(size, (index) => ({ issue: index + 1, add_labels: ["ui"] })) },
    ],
  ],
  "Board items searched": [
    100,
    (world, size) => {
      many(size, (index) => createItem(world, roadmap(world), createDraft(world, `Idea ${index}`)));
      return ["project_read", { method: "item_list", project: 1, search: "nothing" }];
    },
  ],
  "Files in a diff": [
    100,
    (world, size) => ["pr_read", { method: "diff", pr: openWithFiles(world, size).number }],
  ],
  "Lines in a patch": [
    500,
    (world, size) => [
      "pr_read",
      { method: "diff", pr: openWith(world, { a: lines(size) }).number },
    ],
  ],
  "Review threads": [
    20,
    (world, size) => ["pr_read", { method: "threads", pr: openWithThreads(world, size).number }],
  ],
  Checks: [
    50,
    (world, size) => ["pr_read", { method: "checks", pr: openWithChecks(world, size).number }],
  ],
  "Lines in a file, read": [
    4000,
    (world, size) => {
      pushTo(world, "main", { "long.txt": lines(size) });
      return ["code_read", { method: "file", paths: ["long.txt"] }];
    },
  ],
  "Files of 20 kB in a commit": [
    10,
    (_, size) => [
      "commit_create",
      {
        branch: "main",
        message: "Add",
        files: many(size, (index) => ({ path: `f${index}`, content: lines(2000) })),
      },
    ],
  ],
};

async function leastCost(rig: Rig, name: string, make: (world: World) => Call) {
  const costs = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    rig.sandbox.reset();
    costs.push(await costOfCall(rig, make(rig.sandbox.world)));
  }
  const [least] = costs.sort((a, b) => a.cpu - b.cpu);
  if (!least || least.error) throw new Error(`"${name}" failed: ${least?.error?.message}`);
  return least;
}

export async function measureGrowth(rig: Rig): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const [name, [size, make]] of Object.entries(INPUTS)) {
    const usual = await leastCost(rig, name, (world) => make(world, size));
    const large = await leastCost(rig, name, (world) => make(world, 10 * size));
    rows.push([name, size, usual.cpu, large.cpu, usual.megabytes, large.megabytes]);
  }
  const head = ["Input", "Usual size", "CPU ms", "At 10 ×", "Peak memory MB", "At 10 ×"];
  printTable(`Ten times the usual size, start-up included, least of ${SAMPLES}`, head, rows);
}
