// That input past a limit is refused cheaply, and writes nothing.
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Rig } from "@gh-tools/e2e";
import { type Call, costOfCall } from "./cli-cost.ts";
import { many, printTable } from "./figures.ts";
import { enterProject } from "./rigs.ts";

const MIB = 2 ** 20;
/** The heap that a refusal must fit in. */
const HEAP_CAP = 128;

/** Files with these names are made, of 3 GiB each, that take no room on the disk. */
const HUGE_FILES = ["huge.png", "huge.zip"];

const PAST_LIMITS: Record<string, () => Call> = {
  "Input of 64 MiB": () => ["issue_comment", { issue: 1, body: "x".repeat(64 * MIB) }],
  "Arguments of 9 MiB": () => ["issue_comment", { issue: 1, body: "x".repeat(9 * MIB) }],
  "A body of 7 MiB": () => ["issue_comment", { issue: 1, body: "😀".repeat(1.75 * MIB) }],
  "A title of 7 MiB": () => ["issue_create", { title: " x".repeat(3.5 * MIB) }],
  "A name of 7 MiB": () => [
    "issue_read",
    { method: "view", issue: 1, repo: "a/".repeat(3.5 * MIB) },
  ],
  "A million labels": () => ["issue_create", { title: "T", labels: many(1e6, () => "a") }],
  "A million logins in one text": () => [
    "issue_create",
    { title: "T", assignees: "a,".repeat(1e6) },
  ],
  "A million empty edits": () => ["issue_bulk_edit", { edits: many(1e6, () => ({})) }],
  "300,000 unknown arguments": () => [
    "issue_create",
    Object.fromEntries(many(3e5, (index) => [`k${index}`, 1])),
  ],
  "300,000 fields": () => [
    "issue_edit",
    { issue: 1, issue_fields: Object.fromEntries(many(3e5, (index) => [`k${index}`, 1])) },
  ],
  "An attachment of 3 GiB": () => [
    "issue_comment",
    { issue: 1, body: "B", attachments: ["huge.png"] },
  ],
  "An asset of 3 GiB": () => ["release_upload", { tag: "v1.1.0", assets: ["huge.zip"] }],
  "A commit of 3 GiB": () => [
    "commit_create",
    { branch: "main", message: "Add", files: [{ path: "huge.zip" }] },
  ],
};

export async function measureRefusals(rig: Rig): Promise<void> {
  enterProject(rig);
  for (const name of HUGE_FILES) {
    writeFileSync(join(rig.cwd, name), "");
    truncateSync(join(rig.cwd, name), 3 * 1024 * MIB);
  }
  const rows: (string | number)[][] = [];
  for (const [name, make] of Object.entries(PAST_LIMITS)) {
    rig.sandbox.reset();
    const { cpu, megabytes, error } = await costOfCall(rig, make(), [
      `--max-old-space-size=${HEAP_CAP}`,
    ]);
    const { requests, writes } = rig.sandbox.traffic;
    rows.push([
      name,
      error?.code ?? "accepted",
      error?.message.slice(0, 50) ?? "",
      requests.length,
      cpu,
      megabytes,
    ]);
    if (error?.code !== "invalid_argument" || writes.length > 0) process.exitCode = 1;
  }
  const head = ["Input", "Ends as", "Saying", "Requests", "CPU ms", "Peak memory MB"];
  printTable(`Past a limit, with a heap of at most ${HEAP_CAP} MB`, head, rows);
}
