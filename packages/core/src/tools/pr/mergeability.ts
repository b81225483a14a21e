// A pull request as a thing to merge: its state and its stack.
import { rejected } from "../../errors.ts";
import { type LayerFragment, PullInStackDocument } from "../../github/operations.generated.ts";
import { nodesOf } from "../../github/paging.ts";
import type { NumberedScope } from "../../tool/context.ts";
import { issueVariables } from "../issue/lookup.ts";
import { required } from "../repo/lookup.ts";
import { partialPull } from "./lookup.ts";

export type Layer = LayerFragment;
export type StackedPull = Awaited<ReturnType<typeof readStacked>>;

export const MERGE_METHODS = ["merge", "squash", "rebase"] as const;
export type MergeMethod = (typeof MERGE_METHODS)[number];

export async function readStacked(scope: NumberedScope) {
  const { data, errorAt } = await scope.github.queryPartial(
    PullInStackDocument,
    issueVariables(scope),
  );
  const { stack, ...pull } = partialPull(scope, { data, errorAt });
  const repository = required(scope, data.repository);
  const allowed = {
    merge: repository.mergeCommitAllowed,
    squash: repository.squashMergeAllowed,
    rebase: repository.rebaseMergeAllowed,
  };
  const layers = nodesOf(stack?.entries)
    .sort((a, b) => a.position - b.position)
    .flatMap(({ pullRequest }) => pullRequest ?? []);
  // A layer that went unseen would be merged unasked.
  const stackError =
    layers.length !== stack?.size && errorAt("repository.issueOrPullRequest.stack");
  if (stackError) throw stackError;
  const below = layers.findIndex(({ number }) => number === pull.number);
  return {
    ...pull,
    repo: repository.nameWithOwner,
    methods: MERGE_METHODS.filter((method) => allowed[method]),
    stack: stack
      ? { number: stack.number, base: stack.baseRefName, size: stack.size, layers }
      : null,
    position: below + 1,
    /** The open layers that a merge would take along, lowest first. */
    beneath: layers.slice(0, Math.max(0, below)).filter(({ state }) => state === "OPEN"),
  };
}

export function listNumbers(pulls: readonly { number: number }[]): string {
  return pulls.map(({ number }) => `#${number}`).join(", ");
}

export function checkNoConflict({ number, mergeable, baseRefName }: Layer): void {
  if (mergeable !== "CONFLICTING") return;
  throw rejected(`#${number} conflicts with ${baseRefName}.`, "Resolve that in a clone, and push.");
}
