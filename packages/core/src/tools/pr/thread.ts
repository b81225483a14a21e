import * as z from "zod";
import { checkAll, rejected, type ToolError } from "../../errors.ts";
import { mutation, type Write } from "../../github/batch.ts";
import type { GitHub } from "../../github/client.ts";
import type { Mutation } from "../../github/documents.ts";
import {
  FindThreadDocument,
  ReplyToThreadDocument,
  ResolveThreadDocument,
  UnresolveThreadDocument,
} from "../../github/operations.generated.ts";
import { nodesOf } from "../../github/paging.ts";
import { quote } from "../../names.ts";
import { bodyArg, MOST_ENTRIES, nameArg, repoArg } from "../../tool/args.ts";
import { defineTool } from "../../tool/define.ts";
import { errorsResult, stepErrors } from "../../tool/results.ts";
import { enforce } from "../../tool/rules.ts";
import { sameText } from "../issue/body.ts";
import { findRepository, isViewers } from "../repo/lookup.ts";
import {
  describeWrite,
  eventPrArg,
  findPull,
  openPull,
  pullTargets,
  pullWriteResult,
} from "./lookup.ts";
import { prepareReview } from "./new-reviews.ts";

const answerArg = z.strictObject({
  id: nameArg,
  reply: bodyArg.optional(),
  resolved: z.boolean().optional().meta({ help: "Left out, it stays as it is." }),
});
type Answer = z.output<typeof answerArg>;
type Thread = NonNullable<Awaited<ReturnType<typeof findThread>>>;
type Resolving = Mutation<
  Record<string, { thread: { isResolved: boolean } | null } | null>,
  { id: string }
>;

export const tool = defineTool({
  id: "github_pr_thread",
  title: "Answer review threads",
  description: "Reply to, resolve or reopen review threads.",
  help: "IDs come from github_pr_read. A reply is skipped if the thread already ends with it, so a repeat is harmless.",
  toolset: "pull_requests",
  effect: "add",
  input: z.strictObject({
    pr: eventPrArg,
    repo: repoArg,
    threads: z.array(answerArg).min(1).max(MOST_ENTRIES),
  }),
  output: z.object({
    ...pullWriteResult,
    threads: z.array(
      z.object({
        id: z.string(),
        replied: z.boolean(),
        /** Of the reply. */
        url: z.string().nullable(),
        resolved: z.boolean(),
        changed: z.boolean(),
      }),
    ),
    errors: errorsResult,
  }),
  examples: [
    {
      pr: 121,
      threads: [{ id: "PRRT_cart13", reply: "Rounded where it is printed.", resolved: true }],
    },
  ],
  targets: pullTargets,
  brief: (result) => ({ ...result, threads: result.threads.map(({ url: _, ...row }) => row) }),

  async run({ threads: answers, ...subject }, context) {
    enforce(...answers.map(answerProblem));
    const scope = await openPull(subject, context);
    const { github } = scope;
    const [repository, pull, found] = await checkAll([
      findRepository(scope),
      findPull(scope),
      Promise.all(answers.map(({ id }) => findThread(github, id))),
      answers.some(({ reply }) => reply?.trim()) ? prepareReview(scope) : undefined,
    ]);
    const threads = found.filter((thread): thread is Thread => thread?.pullRequest.id === pull.id);
    const strangers = answers.filter((_, index) => found[index]?.pullRequest.id !== pull.id);
    if (strangers.length > 0) {
      const ids = strangers.map(({ id }) => quote(id)).join(", ");
      throw rejected(
        `#${pull.number} has no thread ${ids}.`,
        "Take IDs from github_pr_read, method threads.",
      );
    }

    const plans = threads.map((thread, index) => plan(github, thread, answers[index] as Answer));
    // Replies go first: if the call is cut short, no thread is resolved without its answer.
    const outcomes = await github.batch([
      ...plans.map(({ reply }) => reply),
      ...plans.map(({ resolve }) => resolve),
    ]);
    const failures: Record<string, ToolError | undefined> = {};
    const rows = plans.map(({ thread: { id, isResolved }, posted }, index) => {
      const [reply, resolve] = [outcomes[index], outcomes[plans.length + index]];
      failures[`${id}.reply`] = reply?.error;
      failures[`${id}.resolved`] = resolve?.error;
      const url = (reply?.result ?? posted)?.url ?? null;
      const resolved = resolve?.result ? !isResolved : isResolved;
      return {
        id,
        replied: url !== null,
        url,
        resolved,
        changed: Boolean(reply?.result ?? resolve?.result),
      };
    });
    const failure = Object.values(failures).find(Boolean);
    if (failure && !rows.some(({ changed }) => changed)) throw failure;
    return { ...describeWrite(repository, pull), threads: rows, errors: stepErrors(failures) };
  },
});

function answerProblem({ id, reply, resolved }: Answer, index: number, all: Answer[]) {
  if (all.findIndex((other) => other.id === id) < index) {
    return rejected(`threads[${index}] repeats ${quote(id)}.`, "Name each thread once.");
  }
  const asksNothing = !reply?.trim() && resolved === undefined;
  return asksNothing && rejected(`threads[${index}] asks for nothing.`, "Pass reply or resolved.");
}

async function findThread(github: GitHub, id: string) {
  const { node } = await github.query(FindThreadDocument, { id });
  return node?.__typename === "PullRequestReviewThread" ? node : undefined;
}

/** The writes that the thread still lacks. `posted` is the reply, if it is there already. */
function plan(github: GitHub, thread: Thread, { reply: body = "", resolved }: Answer) {
  const { id } = thread;
  const earlier = nodesOf(thread.comments);
  const isOurReply = (comment: (typeof earlier)[number]) =>
    isViewers(github, comment) && sameText(comment.body, body);
  const posted = earlier.slice(-1).find(isOurReply);

  const reply = mutation(
    ReplyToThreadDocument,
    { id, body },
    {
      read: (data) => data.addPullRequestReviewThreadReply?.comment,
      readBack: async () =>
        nodesOf((await findThread(github, id))?.comments).find(
          (comment) => isOurReply(comment) && !earlier.some((old) => old.id === comment.id),
        ),
    },
  );
  const operation: Resolving = resolved ? ResolveThreadDocument : UnresolveThreadDocument;
  const ifDone = (now?: { isResolved: boolean } | null) =>
    now?.isResolved === resolved ? {} : undefined;
  const resolve: Write<{ url?: string }> = mutation(
    operation,
    { id },
    {
      read: (data) => ifDone(Object.values(data)[0]?.thread),
      readBack: async () => ifDone(await findThread(github, id)),
    },
  );
  return {
    thread,
    posted,
    reply: body.trim() && !posted ? reply : undefined,
    resolve: resolved === !thread.isResolved ? resolve : undefined,
  };
}
