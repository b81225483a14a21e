import * as z from "zod";
import { rejected, ToolError } from "../../errors.ts";
import type { PartialReply } from "../../github/client.ts";
import { FindPullDocument } from "../../github/operations.generated.ts";
import { slugOf, wrongKind } from "../../github/references.ts";
import { sameName } from "../../names.ts";
import { issueArg } from "../../tool/args.ts";
import {
  type Context,
  type NumberedScope,
  openNumbered,
  repoParameters,
} from "../../tool/context.ts";
import { lower, writeResult } from "../../tool/results.ts";
import { eventSubject } from "../../tool/workflow-event.ts";
import { issueVariables } from "../issue/lookup.ts";
import { type Repository, required } from "../repo/lookup.ts";

export const prArg = issueArg;
export const eventPrArg = issueArg.optional().meta({
  help: "12, #12, owner/repo#12 or a URL. Needed, except in GitHub Actions, where it defaults to the event's.",
});

interface PullArgs {
  pr?: string;
  repo?: string;
}

export async function openPull({ pr, repo }: PullArgs, context: Context): Promise<NumberedScope> {
  const text = pr ?? (await eventSubject(context, "pr"));
  if (!text) throw rejected("pr is needed.", "Give the pull request's number or URL.");
  return openNumbered(context, { text, argument: "pr", kind: "pr", repo });
}

export async function pullTargets(args: PullArgs, context: Context): Promise<string[]> {
  return [slugOf((await openPull(args, context)).repo)];
}

/** The parameters that its REST routes start with. */
export function pullParameters(scope: NumberedScope) {
  return { ...repoParameters(scope), pull_number: scope.number };
}

/** Unwraps `repository.issueOrPullRequest`, which tells a missing pull request from an issue. */
export function requiredPull<Node extends { __typename: string }>(
  scope: NumberedScope,
  repository: { issueOrPullRequest: Node | null } | null,
): Extract<Node, { __typename: "PullRequest" }> {
  const node = required(scope, repository).issueOrPullRequest;
  const name = `${slugOf(scope.repo)}#${scope.number}`;
  if (!node) {
    throw new ToolError("not_found", `Pull request ${name} was not found.`, {
      hint: "Check the number and the repository.",
    });
  }
  if (node.__typename !== "PullRequest") throw wrongKind(name, "pr");
  return node as Extract<Node, { __typename: "PullRequest" }>;
}

/** Like `requiredPull`, for a query of which the token may be refused a part. */
export function partialPull<Node extends { __typename: string }>(
  scope: NumberedScope,
  { data, errorAt }: PartialReply<{ repository: { issueOrPullRequest: Node | null } | null }>,
): Extract<Node, { __typename: "PullRequest" }> {
  const error = errorAt("");
  if (error && (error.code !== "forbidden" || !data.repository?.issueOrPullRequest)) throw error;
  return requiredPull(scope, data.repository);
}

export type Pull = Awaited<ReturnType<typeof findPull>>;

export async function findPull(scope: NumberedScope) {
  const { repository } = await scope.github.query(FindPullDocument, issueVariables(scope));
  return { ...requiredPull(scope, repository), repo: required(scope, repository).nameWithOwner };
}

export function headMoved(subject: string, actual: string, expected: string): ToolError {
  return new ToolError("stale", `The head of ${subject} is ${actual}, not ${expected}.`, {
    hint: "Look at what changed, then call again with the new SHA.",
    details: { head_sha: actual },
  });
}

export function checkHead(pull: { number: number; headRefOid: string }, expected?: string): void {
  if (expected && !sameName(expected, pull.headRefOid)) {
    throw headMoved(`#${pull.number}`, pull.headRefOid, expected);
  }
}

/** `deed` continues "it cannot", as in "be approved". */
export function checkOpen(
  { number, state }: { number: number; state: string },
  deed: string,
): void {
  if (state === "OPEN") return;
  const hint = state === "CLOSED" ? "Reopen it first." : undefined;
  throw rejected(`#${number} is ${lower(state)}, so it cannot ${deed}.`, hint);
}

/** What every write to a pull request reports. */
export const pullWriteResult = { ...writeResult, pr: z.number() };

export function describeWrite({ slug, foreign }: Repository, pull: { number: number }) {
  return { repo: slug, pr: pull.number, foreign };
}
