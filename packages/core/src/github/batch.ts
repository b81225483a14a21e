import { attempt, ToolError } from "../errors.ts";
import { fromGraphql, isBreakdown, outcomeUnknown } from "./api-errors.ts";
import type { Connection } from "./connection.ts";
import { type Mutation, type Part, type PartReply, sendDocument } from "./documents.ts";

/** GitHub's own clients stay at this size; larger documents meet its resource limits. */
const MOST_MUTATIONS_PER_DOCUMENT = 20;
/** Making an issue is far slower than setting a field, and GitHub gives up on a request after 10 s. */
const MOST_CREATIONS_PER_DOCUMENT = 8;
/** Left for the last document and its answer. */
const FINISHING_TIME = 5000;

/** One mutation, with how to tell that it was applied. */
export interface Write<Result> extends Part {
  read(data: never): Result | null | undefined;
  readBack?(): Promise<Result | null | undefined | false>;
}

export type Outcome<Result> =
  | { status: "applied"; result: Result; error?: undefined }
  | { status: "refused" | "unknown"; result?: undefined; error: ToolError };

export type Outcomes<Writes extends readonly (Write<unknown> | undefined)[]> = {
  -readonly [K in keyof Writes]: OutcomeOf<Writes[K]>;
};
type OutcomeOf<W> = W extends Write<infer Result> ? Outcome<Result> : undefined;

/**
 * Describes a mutation for `github.batch` or `github.apply`.
 * `read` picks the result from the reply; GitHub reports some failures only by leaving it null.
 * `readBack` runs when the reply was lost, and finds the same result by listing, never by search.
 */
export function mutation<Data, Variables extends object, Result>(
  operation: Mutation<Data, Variables>,
  variables: NoInfer<Variables>,
  verdict: {
    read(data: Data): Result | null | undefined;
    readBack?(): Promise<NoInfer<Result> | null | undefined | false>;
  },
): Write<Result> {
  return { operation, variables, ...verdict };
}

/** Sends writes in order, in as few documents as is safe. It never throws: each gets an outcome. */
export async function sendBatch(
  connection: Connection,
  writes: readonly Write<unknown>[],
): Promise<Outcome<unknown>[]> {
  const { call } = connection;
  const outcomes: Outcome<unknown>[] = [];
  let obstacle: ToolError | undefined;

  while (outcomes.length < writes.length && !obstacle) {
    const group = nextGroup(writes, outcomes.length);
    const replies = await attempt(sendDocument(connection, group));
    const failure = replies instanceof ToolError ? replies : undefined;
    const judged = await Promise.all(
      group.map((write, index) =>
        settle(write, failure ?? judge(write, (replies as PartReply[])[index])),
      ),
    );
    outcomes.push(...judged);
    if (group.length < writes.length) {
      call.progress({ message: "Writing", done: outcomes.length, total: writes.length });
    }
    // Later writes may depend on these, and would meet the same outage or limit.
    const halting = judged.find(
      ({ status, error }) => status === "unknown" || error?.code === "rate_limited",
    );
    if (halting?.status === "unknown") {
      obstacle = notSent("the outcome of an earlier write is unknown");
    } else if (halting ?? (failure && failure.code !== "outcome_unknown")) {
      obstacle = halting?.error ?? failure;
    } else if (call.clock.now() > call.finishBy - FINISHING_TIME) {
      obstacle = notSent("the call ran out of time");
    }
  }
  const unsent = writes.slice(outcomes.length);
  return [
    ...outcomes,
    ...unsent.map(() => ({ status: "refused" as const, error: obstacle as ToolError })),
  ];
}

function nextGroup(writes: readonly Write<unknown>[], start: number): Write<unknown>[] {
  const group: Write<unknown>[] = [];
  let creations = 0;
  for (const write of writes.slice(start, start + MOST_MUTATIONS_PER_DOCUMENT)) {
    creations += write.operation.creations ?? 0;
    if (creations > MOST_CREATIONS_PER_DOCUMENT && group.length > 0) break;
    group.push(write);
  }
  return group;
}

function notSent(reason: string): ToolError {
  return new ToolError("upstream_error", `Not sent, because ${reason}.`, {
    hint: "Call again to go on.",
    details: { not_sent: true },
  });
}

function judge(write: Write<unknown>, reply: PartReply | undefined): unknown {
  const payloads = Object.values(reply?.data ?? {});
  const result =
    reply?.data && payloads.some(Boolean) ? write.read(reply.data as never) : undefined;
  if (result !== undefined && result !== null) return result;

  const [problem] = reply?.problems ?? [];
  if (!problem) {
    return new ToolError("upstream_error", "GitHub did not apply the change, and gave no reason.", {
      hint: "Check that the token may make it.",
    });
  }
  // An error below the payload means that the mutation ran and only its answer failed.
  const ran = (problem.path?.length ?? 0) > 1;
  return ran || isBreakdown(problem)
    ? outcomeUnknown(`GitHub's answer is incomplete: ${problem.message}`)
    : fromGraphql(problem, write.operation.permission);
}

async function settle(write: Write<unknown>, verdict: unknown): Promise<Outcome<unknown>> {
  const result = verdict instanceof ToolError ? await recover(verdict, write.readBack) : verdict;
  if (!(result instanceof ToolError)) return { status: "applied", result };
  return { status: result.code === "outcome_unknown" ? "unknown" : "refused", error: result };
}

/**
 * What a write made, if its reply was lost and reading back finds it; otherwise the error.
 * Finding nothing settles nothing, because the write may still be under way.
 */
async function recover<Result>(
  error: ToolError,
  readBack?: () => Promise<Result | null | undefined | false>,
): Promise<Result | ToolError> {
  if (error.code !== "outcome_unknown" || !readBack) return error;
  const found = await attempt(readBack());
  return !found || found instanceof ToolError ? error : found;
}

/** Awaits a write that is no part of a batch. After a lost reply, `readBack` may still find its result. */
export async function settled<Result>(
  write: Promise<Result>,
  readBack?: () => Promise<NoInfer<Result> | null | undefined | false>,
): Promise<Result> {
  const answer = await attempt(write);
  const result = answer instanceof ToolError ? await recover(answer, readBack) : answer;
  if (result instanceof ToolError) throw result;
  return result;
}
