import * as z from "zod";
import type { GitHub } from "../../github/client.ts";
import {
  LaterThreadCommentsDocument,
  PullThreadsDocument,
  type ThreadCommentsFragment,
} from "../../github/operations.generated.ts";
import { allNodes, continuation, nodesOf } from "../../github/paging.ts";
import { headOf } from "../../render/text.ts";
import { cursorArg, repoArg } from "../../tool/args.ts";
import type { NumberedScope } from "../../tool/context.ts";
import { defineMethod } from "../../tool/define.ts";
import { loginOf, lower, pageResult } from "../../tool/results.ts";
import { commentResult } from "../issue/comments.ts";
import { issueVariables } from "../issue/lookup.ts";
import { required } from "../repo/lookup.ts";
import { fitting } from "./budget.ts";
import { eventPrArg, openPull, requiredPull } from "./lookup.ts";
import { numberLines } from "./patch.ts";

const LINES_BEFORE = 2;
const MOST_LINES = 30;
const LONGEST_LINE = 300;

const threadResult = z.object({
  id: z.string(),
  path: z.string(),
  /** Null for a whole file. In an outdated thread, the line as it was then. */
  line: z.number().nullable(),
  start_line: z.number().nullable(),
  side: z.enum(["left", "right"]),
  resolved: z.boolean(),
  outdated: z.boolean(),
  /** The lines that it is about, numbered as they were when it began. */
  excerpt: z.string(),
  comments: z.array(commentResult),
});
type Thread = z.output<typeof threadResult>;

export const threads = defineMethod({
  title: "Read the review threads of a pull request",
  input: z.strictObject({
    pr: eventPrArg,
    repo: repoArg,
    state: z.enum(["unresolved", "resolved", "all"]).default("unresolved"),
    cursor: cursorArg,
  }),
  output: z.object({
    repo: z.string(),
    pr: z.object({ number: z.number(), head_sha: z.string() }),
    /** Resolved ones included. */
    total_threads: z.number(),
    threads: z.array(threadResult),
    ...pageResult,
  }),
  rows: "threads",
  examples: [{ pr: 121 }, { pr: 121, state: "all" }],

  brief: (result) => ({
    ...result,
    threads: result.threads.map(({ side, resolved, comments, ...thread }) => ({
      ...thread,
      side: side === "left" ? side : null,
      resolved: resolved || null,
      comments: comments.map(({ author, body }) => ({ author, body })),
    })),
  }),

  async run({ state, cursor, ...subject }, context) {
    const scope = await openPull(subject, context);
    const found: { cursor: string; thread: Thread }[] = [];
    // GitHub cannot filter threads, so pages are read until one result is full.
    for (let after = cursor; ; ) {
      const { summary, edges, next } = await readPage(scope, after, state);
      found.push(...edges);
      const shown = fitting(found.map(({ thread }) => thread));
      if (shown.length < found.length) {
        const last = found[shown.length - 1];
        return { ...summary, threads: shown, truncated: true, cursor: last?.cursor };
      }
      if (!next) return { ...summary, threads: shown, truncated: false };
      after = next;
    }
  },
});

async function readPage(scope: NumberedScope, after: string | undefined, state: string) {
  const { github } = scope;
  const { repository } = await github.query(PullThreadsDocument, {
    ...issueVariables(scope),
    after,
  });
  const { number, headRefOid, reviewThreads } = requiredPull(scope, repository);
  const isWanted = (isResolved: boolean) =>
    state === "all" || isResolved === (state === "resolved");
  const wanted = (reviewThreads.edges ?? []).flatMap((edge) =>
    edge?.node && isWanted(edge.node.isResolved) ? [{ cursor: edge.cursor, node: edge.node }] : [],
  );
  const edges = wanted.map(async ({ cursor, node }) => {
    const span = (node.originalLine ?? 0) - (node.originalStartLine ?? node.originalLine ?? 0) + 1;
    const thread: Thread = {
      id: node.id,
      path: node.path,
      line: node.line ?? node.originalLine,
      start_line: span > 1 ? (node.startLine ?? node.originalStartLine) : null,
      side: lower(node.diffSide),
      resolved: node.isResolved,
      outdated: node.isOutdated,
      excerpt: excerptOf(nodesOf(node.opening)[0]?.diffHunk ?? "", span),
      comments: await everyComment(github, node.id, node.comments),
    };
    return { cursor, thread };
  });
  return {
    summary: {
      repo: required(scope, repository).nameWithOwner,
      pr: { number, head_sha: headRefOid },
      total_threads: reviewThreads.totalCount,
    },
    edges: await Promise.all(edges),
    next: continuation(reviewThreads).cursor,
  };
}

/** GitHub's hunk ends at the commented line, and may start hundreds of lines above it. */
function excerptOf(hunk: string, span: number): string {
  return numberLines(hunk)
    .split("\n")
    .slice(1)
    .slice(-Math.min(span + LINES_BEFORE, MOST_LINES))
    .map((line) => (line.length > LONGEST_LINE ? `${headOf(line, LONGEST_LINE)}…` : line))
    .join("\n");
}

async function everyComment(github: GitHub, id: string, first: ThreadCommentsFragment) {
  const comments = await allNodes(async (after) => {
    if (!after) return first;
    const { node } = await github.query(LaterThreadCommentsDocument, { id, after });
    return node?.__typename === "PullRequestReviewThread" ? node.comments : undefined;
  });
  return comments.map(({ author, createdAt, body, url }) => ({
    author: loginOf(author),
    created_at: createdAt,
    body,
    url,
  }));
}
