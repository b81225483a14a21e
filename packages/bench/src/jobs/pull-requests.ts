import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { attachmentsOf } from "@gh-tools/sandbox/domains/pulls/attachments";
import { headOf } from "@gh-tools/sandbox/domains/pulls/model";
import {
  lines,
  openWith,
  openWithChecks,
  openWithFiles,
  openWithThreads,
  pull,
  pushTo,
} from "@gh-tools/sandbox/domains/pulls/samples";
import { widgets } from "@gh-tools/sandbox/domains/repos/model";
import type { Job } from "../job.ts";
import { shows } from "./shared.ts";

const VIEW_FIELDS =
  "number,title,state,body,author,baseRefName,headRefName,headRefOid,mergeStateStatus,reviewDecision,reviews,comments,statusCheckRollup";
// gh has no command for threads, and REST does not say which are resolved.
const THREADS_QUERY = `{ repository(owner: "acme", name: "widgets") { pullRequest(number: 121) {
  reviewThreads(first: 100) { nodes { id isResolved path line comments(first: 1) { nodes { author { login } body } } } } } } }`;
const LINE_COMMENTS = [10, 12, 13, 17, 19].map((line) => ({
  path: "src/cart.ts",
  line,
  body: `Line ${line} needs a test.`,
}));

const read = (args: Record<string, unknown>) => [{ tool: "github_pr_read", args }];

const headline: Job[] = [
  {
    number: 5,
    name: "Read a pull request with reviews, unresolved threads and checks",
    calls: read({ method: "view", pr: 121 }),
    async gh(gh) {
      await gh("pr", "view", "121", "--json", VIEW_FIELDS);
      await gh("api", "graphql", "-f", `query=${THREADS_QUERY}`);
    },
    isDone: shows("still needs a rounded subtotal", "JPY has no minor unit", "typecheck"),
  },
  {
    number: 7,
    name: "Review with 5 line comments",
    calls: [
      { tool: "github_pr_review", args: { pr: 121, event: "comment", comments: LINE_COMMENTS } },
    ],
    // gh pr review takes no line comments.
    gh: (gh) =>
      gh(
        ...[
          "api",
          "repos/acme/widgets/pulls/121/reviews",
          "-f",
          "event=COMMENT",
          "--jq",
          ".html_url",
        ],
        ...LINE_COMMENTS.flatMap((comment) =>
          Object.entries(comment).flatMap(([key, value]) => ["-F", `comments[][${key}]=${value}`]),
        ),
      ),
    isDone: (world) => pull(world, 121).reviewThreads.length === 8,
  },
  {
    number: 9,
    name: "Merge a stack of 3",
    calls: [
      { tool: "github_pr_merge", args: { pr: 124, method: "squash", with_lower_layers: true } },
    ],
    // By the stack's own number, which saves gh a request.
    gh: (gh) => gh("stack", "merge", "1", "--yes", "--squash"),
    needsStackExtension: true,
    isDone: (world) => [122, 123, 124].every((number) => pull(world, number).state === "MERGED"),
  },
];

const reads: Job[] = [
  {
    name: "List pull requests",
    calls: read({ method: "list" }),
    gh: (gh) => gh("pr", "list"),
    isDone: shows("Round the total once", "Document gift cards"),
  },
  {
    name: "Read a pull request's checks",
    calls: read({ method: "checks", pr: 122 }),
    gh: (gh) => gh("pr", "checks", "122"),
    isDone: shows("deploy/preview"),
  },
  {
    name: "Read a pull request's diff",
    calls: read({ method: "diff", pr: 121 }),
    gh: (gh) => gh("api", "repos/acme/widgets/pulls/121/files", "--jq", ".[] | .filename, .patch"),
    isDone: shows("const tax = net * taxRate"),
  },
  {
    name: "Find the last of 3,000 changed files",
    prepare: ({ sandbox }) => void openWithFiles(sandbox.world, 3000),
    calls: read({ method: "diff", pr: 125, paths: ["generated/file-2999.ts"] }),
    gh: (gh) =>
      gh(
        ...["api", "--paginate", "repos/acme/widgets/pulls/125/files?per_page=100"],
        ...["--jq", '.[] | select(.filename == "generated/file-2999.ts") | .patch'],
      ),
    isDone: shows("value = 2999"),
  },
  {
    name: "Read the first page of a 25,000-line diff",
    prepare: ({ sandbox }) => void openWith(sandbox.world, { "long.txt": lines(25_000) }),
    calls: read({ method: "diff", pr: 125 }),
    isDone: shows("+line 500", "cursor"),
  },
  {
    name: "Read the first page of 300 threads",
    prepare: ({ sandbox }) => void openWithThreads(sandbox.world, 300),
    calls: read({ method: "threads", pr: 125 }),
    isDone: shows("Is line 30 needed?", "cursor"),
  },
  {
    name: "Judge 250 checks",
    prepare: ({ sandbox }) => void openWithChecks(sandbox.world, 250),
    calls: read({ method: "checks", pr: 125 }),
    gh: (gh) => gh("pr", "checks", "125", "--json", "name,bucket"),
    isDone: shows("shard 250", "fail"),
  },
  {
    name: "View and list stacks",
    calls: [
      { tool: "github_stack_read", args: { method: "view", pr: 123 } },
      { tool: "github_stack_read", args: { method: "list" } },
    ],
    isDone: shows("gift-card-docs", "122"),
  },
];

const writes: Job[] = [
  {
    name: "Open a pull request with a label, an assignee and a milestone",
    calls: [
      {
        tool: "github_pr_create",
        args: {
          head: "feature",
          title: "Coupons",
          closes: [6],
          labels: ["ui"],
          assignees: ["hubot"],
          milestone: "v1",
        },
      },
    ],
    gh: (gh) =>
      gh(
        ...["pr", "create", "--head", "feature", "--title", "Coupons", "--body", "Closes #6"],
        ...["--label", "ui", "--assignee", "hubot", "--milestone", "v1"],
      ),
    isDone: (world) => pull(world, 125).labels.length === 1 && pull(world, 125).milestone !== null,
  },
  {
    name: "Retitle and label a pull request",
    calls: [{ tool: "github_pr_edit", args: { pr: 121, title: "Round once", add_labels: ["ui"] } }],
    gh: (gh) => gh("pr", "edit", "121", "--title", "Round once", "--add-label", "ui"),
    isDone: (world) =>
      pull(world, 121).title === "Round once" && pull(world, 121).labels.length === 1,
  },
  {
    name: "Comment on a pull request with an 8 MiB image",
    prepare: ({ home }) =>
      writeFileSync(join(home, "shot.gif"), Buffer.concat([Buffer.from("GIF89a")], 8 * 2 ** 20)),
    calls: [
      {
        tool: "github_pr_comment",
        args: { pr: 121, body: "See", attachments: [{ path: "shot.gif" }] },
      },
    ],
    isDone: (world) =>
      attachmentsOf(widgets(world)).length === 1 && pull(world, 121).comments.length === 1,
  },
  {
    name: "Comment on a line, then answer and resolve two threads",
    calls: [
      { tool: "github_pr_inline_comment", args: { pr: 121, ...LINE_COMMENTS[0] } },
      {
        tool: "github_pr_thread",
        args: {
          pr: 121,
          threads: ["PRRT_cart13", "PRRT_cart19"].map((id) => ({
            id,
            reply: "Done.",
            resolved: true,
          })),
        },
      },
    ],
    isDone: (world) =>
      pull(world, 121)
        .reviewThreads.map(({ isResolved }) => isResolved)
        .join() === "true,true,true,false",
  },
  {
    name: "Make a pull request a draft, close it and reopen it",
    calls: [
      { tool: "github_pr_ready", args: { pr: 121, undo: true } },
      { tool: "github_pr_close", args: { pr: 121, comment: "Later." } },
      { tool: "github_pr_reopen", args: { pr: 121 } },
    ],
    async gh(gh) {
      await gh("pr", "ready", "121", "--undo");
      await gh("pr", "close", "121", "--comment", "Later.");
      await gh("pr", "reopen", "121");
    },
    isDone: (world) =>
      pull(world, 121).isDraft &&
      pull(world, 121).comments.length === 1 &&
      pull(world, 121).state === "OPEN",
  },
  {
    name: "Update a pull request's branch",
    prepare: ({ sandbox }) => void pushTo(sandbox.world, "main", { "new.txt": "New\n" }),
    calls: [{ tool: "github_pr_update_branch", args: { pr: 121 } }],
    gh: (gh) => gh("pr", "update-branch", "121"),
    isDone: (world) => headOf(pull(world, 121)).files.has("new.txt"),
  },
  {
    name: "Merge a pull request",
    prepare: ({ sandbox }) => void openWith(sandbox.world),
    calls: [{ tool: "github_pr_merge", args: { pr: 125, method: "squash" } }],
    gh: (gh) => gh("pr", "merge", "125", "--squash"),
    isDone: (world) => pull(world, 125).state === "MERGED",
  },
  {
    name: "Dissolve a stack and link it again",
    calls: [
      { tool: "github_stack_unlink", args: { stack: 1 } },
      { tool: "github_stack_link", args: { prs: [122, 123, 124] } },
    ],
    isDone: (world) => pull(world, 124).stack?.number === 2,
  },
];

export const pullRequestJobs: Job[] = [...headline, ...reads, ...writes];
