// What became of a merge, layer by layer.
import { attempt, ToolError } from "../../errors.ts";
import type { NumberedScope } from "../../tool/context.ts";
import { stepErrors } from "../../tool/results.ts";
import type { Repository } from "../repo/lookup.ts";
import { checkHead } from "./lookup.ts";
import { type Layer, listNumbers, readStacked } from "./mergeability.ts";
import { deleteBranches, inspectBranch } from "./merged-branches.ts";
import type { MergeOutcome } from "./merging.ts";

export const NOTES = {
  enqueued: "It is in the merge queue, and not merged yet.",
  pending: "GitHub is still merging. Repeat the call to follow it.",
  auto: "Auto-merge is on: GitHub merges it once its requirements are met.",
  autoOff: "Auto-merge is off, and nothing was merged. To merge now, leave auto out.",
};

export function describeMerged({ number, mergeCommit }: Layer) {
  return { number, state: "merged", merge_commit: mergeCommit?.oid ?? null };
}

export function keptUnmerged({ headRefName }: Layer) {
  return { name: headRefName, result: "kept" as const, reason: "it is not merged yet" };
}

/** Reads what really happened to each layer, and deletes the branches of those that are merged. */
export async function conclude(
  scope: NumberedScope,
  repository: Repository,
  layers: Layer[],
  outcome: MergeOutcome,
  shouldDelete: boolean,
) {
  const [after, obstacles] = await Promise.all([
    outcome.mergedStack ?? attempt(readStacked(scope)),
    Promise.all(layers.map((layer) => shouldDelete && inspectBranch(scope, layer))),
  ]);
  const readError = after instanceof ToolError ? after : undefined;
  const known = after instanceof ToolError ? [] : [after, ...(after.stack?.layers ?? [])];
  const now = (layer: Layer) => known.find(({ id }) => id === layer.id) ?? layer;
  // The read may trail GitHub's own word, or be ahead of a request that still counts as pending.
  const isMerged = (layer: Layer) => outcome.status === "merged" || now(layer).state === "MERGED";
  const merged = layers.filter(isMerged);
  const status = merged.length === layers.length ? "merged" : outcome.status;

  const said = outcome.message ?? "it gave no reason";
  const refusal = new ToolError(
    "upstream_error",
    `GitHub did not merge: ${said.replace(/\.?$/, ".")}`,
    {
      hint: "github_pr_read, method view, says what blocks it.",
    },
  );
  if (status === "failed" && merged.length === 0) {
    for (const layer of layers) checkHead(now(layer), layer.headRefOid);
    throw refusal;
  }

  const fates = layers.map((layer, index) =>
    isMerged(layer) ? obstacles[index] || undefined : keptUnmerged(layer),
  );
  // GitHub pins only the top layer, so a lower one can move in the last moment.
  const moved = merged.filter((layer) => now(layer).headRefOid !== layer.headRefOid);
  const branches = shouldDelete ? await deleteBranches(scope, repository.id, layers, fates) : [];
  const undeleted = branches.find(({ result }) => result === "not_deleted")?.reason;
  return {
    status,
    merged: merged.map((layer) => {
      const row = describeMerged(now(layer));
      return layer === layers.at(-1)
        ? { ...row, merge_commit: outcome.sha ?? row.merge_commit }
        : row;
    }),
    request: outcome.uuid ?? null,
    branches,
    notes: [
      ...(status === "enqueued" || status === "pending" ? [NOTES[status]] : []),
      ...(moved.length > 0
        ? [`${listNumbers(moved)} merged with another head than was read.`]
        : []),
    ],
    errors: {
      ...stepErrors({
        merge: status === "failed" ? refusal : undefined,
        poll: outcome.pollError,
        read: readError,
      }),
      ...(undeleted && { delete_branch: undeleted }),
    },
  };
}
