// Asks GitHub for a merge, by whichever route the server has, and follows it to its end.
import { attempt, ToolError } from "../../errors.ts";
import { mutation } from "../../github/batch.ts";
import { EnqueuePullDocument } from "../../github/operations.generated.ts";
import type { Context, NumberedScope } from "../../tool/context.ts";
import { poll } from "../../tool/poll.ts";
import { stackOptions } from "../stack/api.ts";
import { pullParameters } from "./lookup.ts";
import { type Layer, type MergeMethod, readStacked, type StackedPull } from "./mergeability.ts";

const ROUTE = "/repos/{owner}/{repo}/pulls/{pull_number}/merge";
const LONGEST_WAIT = 45;
/** Left for reading the outcome and deleting branches. */
const FINISHING_SECONDS = 3;
const GAPS = [300, 500, 1000, 1000, 1000, 2000];
const SECONDS_AFTER_LOST_REPLY = 10;

export interface MergeRequest {
  sha: string;
  merge_method: MergeMethod | undefined;
  commit_title: string | undefined;
  commit_message: string | undefined;
}

export interface MergeOutcome {
  status: "merged" | "enqueued" | "pending" | "failed";
  /** GitHub's words. */
  message?: string;
  /** The merge commit. */
  sha?: string;
  uuid?: string;
  /** Why the request could not be followed. */
  pollError?: ToolError;
  /** The stack, if it was already seen with every layer merged. */
  mergedStack?: StackedPull;
}

interface AsyncReply {
  status: MergeOutcome["status"];
  details?: {
    message?: string;
    sha?: string;
    uuid?: string;
    merge_method?: string;
    expected_head_sha?: string;
  };
}

export async function merge(
  scope: NumberedScope,
  pull: StackedPull,
  request: MergeRequest,
  context: Context,
): Promise<MergeOutcome> {
  const outcome = await attempt(mergeByBestRoute(scope, pull, request, context));
  if (!(outcome instanceof ToolError)) return outcome;
  const settled = outcome.code === "outcome_unknown" && (await watch(scope, context));
  if (!settled) throw outcome;
  return settled;
}

async function mergeByBestRoute(
  scope: NumberedScope,
  pull: StackedPull,
  request: MergeRequest,
  context: Context,
): Promise<MergeOutcome> {
  const { status, json } = await scope.github.restAnswer(
    `PUT ${ROUTE}-async`,
    { ...pullParameters(scope), ...request },
    // The older route cannot merge a stack, so for one a 404 is the answer.
    { ...stackOptions(scope), accept: [400, 409, ...(pull.stack ? [] : [404])] },
  );
  if (status === 404) {
    return pull.isMergeQueueEnabled ? enqueue(scope, pull) : mergeAtOnce(scope, request);
  }

  const reply = json as AsyncReply & { message?: string };
  // A 409 names the request that is under way. Without one it is a refusal, as for a moved head.
  if (status === 400 || (status === 409 && reply.status !== "pending")) {
    return { status: "failed", message: (reply.details ?? reply).message };
  }
  if (status === 409 && !isSameRequest(reply, request)) {
    throw new ToolError("stale", `Another merge of #${pull.number} is under way.`, {
      hint: "Wait for it, then view the pull request.",
    });
  }
  const uuid = reply.details?.uuid;
  return reply.status === "pending" && uuid ? follow(scope, pull, uuid, context) : outcomeOf(reply);
}

/** A repeat of a call that ended as pending meets its own request. */
function isSameRequest({ details }: AsyncReply, { sha, merge_method }: MergeRequest): boolean {
  return (
    details?.expected_head_sha === sha &&
    (merge_method ?? details.merge_method) === details.merge_method
  );
}

function outcomeOf({ status, details }: AsyncReply): MergeOutcome {
  return { status, message: details?.message, sha: details?.sha };
}

/** Broken rules and conflicts are only reported here. */
async function follow(
  scope: NumberedScope,
  pull: StackedPull,
  uuid: string,
  context: Context,
): Promise<MergeOutcome> {
  const secondsLeft = (context.finishBy - context.clock.now()) / 1000 - FINISHING_SECONDS;
  const parameters = { ...pullParameters(scope), uuid };
  const polled = await attempt(
    poll(context, {
      seconds: Math.min(LONGEST_WAIT, secondsLeft),
      gaps: GAPS,
      read: () =>
        Promise.all([
          scope.github.rest(`GET ${ROUTE}-async/{uuid}`, parameters, stackOptions(scope)),
          // The reply says nothing of lower layers, and reading them afterwards costs a round trip.
          pull.beneath.length > 0 ? findMergedStack(scope, pull) : undefined,
        ]),
      waitingFor: ([{ status }]) => (status === "pending" ? "Merging" : undefined),
    }),
  );
  if (polled instanceof ToolError) return { status: "pending", uuid, pollError: polled };
  const [reply, mergedStack] = polled.state;
  return { ...outcomeOf(reply), uuid, mergedStack };
}

/** A merge is final, so a read that shows all of it cannot be out of date. Any other read may be. */
async function findMergedStack(scope: NumberedScope, pull: StackedPull) {
  const now = await attempt(readStacked(scope));
  if (now instanceof ToolError) return undefined;
  const isMerged = ({ id }: Layer) =>
    now.stack?.layers.some(
      (layer) => layer.id === id && layer.state === "MERGED" && layer.mergeCommit,
    );
  return [...pull.beneath, pull].every(isMerged) ? now : undefined;
}

async function mergeAtOnce(scope: NumberedScope, request: MergeRequest): Promise<MergeOutcome> {
  const { status, json } = await scope.github.restAnswer(
    `PUT ${ROUTE}`,
    { ...pullParameters(scope), ...request },
    { accept: [405, 409] },
  );
  return { status: status === 200 ? "merged" : "failed", message: json.message, sha: json.sha };
}

function enqueue(
  { github }: NumberedScope,
  { id, headRefOid }: StackedPull,
): Promise<MergeOutcome> {
  return github.apply(
    mutation(
      EnqueuePullDocument,
      { id, head: headRefOid },
      {
        read: (data) => data.enqueuePullRequest?.mergeQueueEntry && { status: "enqueued" as const },
      },
    ),
  );
}

/** After a lost reply there is no request to follow, so the pull request itself is watched. */
async function watch(scope: NumberedScope, context: Context): Promise<MergeOutcome | undefined> {
  const polled = await attempt(
    poll(context, {
      seconds: SECONDS_AFTER_LOST_REPLY,
      read: () => readStacked(scope),
      waitingFor: (pull) => (pull.state === "OPEN" && !pull.isInMergeQueue ? "Merging" : undefined),
    }),
  );
  if (polled instanceof ToolError) return undefined;
  if (polled.state.state === "MERGED") return { status: "merged" };
  return polled.state.isInMergeQueue ? { status: "enqueued" } : undefined;
}
