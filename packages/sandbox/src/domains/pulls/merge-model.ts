// What stops a merge and what it does, by whichever route it is asked for.
import type { Viewer } from "../../viewer.ts";
import { type Commit, createCommit, type Ref } from "../git/model.ts";
import { deleteBranch } from "./branch-deletion.ts";
import { mergeFiles } from "./changes.ts";
import { baseOf, findBranch, headOf, type PullRequest, ruleOf } from "./model.ts";
import { brokenRule, hasConflicts } from "./readiness.ts";
import { closingIssues, pullAt } from "./reading.ts";

export interface MergeOptions {
  sha?: string;
  merge_method?: "merge" | "squash" | "rebase";
  commit_title?: string;
  commit_message?: string;
}

export const HEAD_MOVED = "Head branch was modified. Review and try the merge again.";

/** The pull request that a REST route would merge. */
export function pullToMerge(viewer: Viewer, input: Parameters<typeof pullAt>[0]): PullRequest {
  const pull = pullAt(input, viewer);
  viewer.needWrite(pull.repository, "contents", "WRITE", "MergePullRequest");
  return pull;
}

/** It and the open layers beneath it, lowest first. */
export function layersUpTo(pull: PullRequest): PullRequest[] {
  const layers = pull.stack?.layers ?? [pull];
  return layers.slice(0, layers.indexOf(pull) + 1).filter(({ state }) => state === "OPEN");
}

export function obstacle(pull: PullRequest, { sha, merge_method = "merge" }: MergeOptions) {
  const { mergeCommitAllowed, squashMergeAllowed, rebaseMergeAllowed } = pull.repository;
  const allowed = {
    merge: mergeCommitAllowed,
    squash: squashMergeAllowed,
    rebase: rebaseMergeAllowed,
  };
  if (sha && sha !== headOf(pull).oid) return HEAD_MOVED;
  if (!allowed[merge_method] && !ruleOf(pull).hasMergeQueue) {
    return `The ${merge_method} method is not allowed on this repository.`;
  }
  const layers = layersUpTo(pull);
  if (pull.state !== "OPEN" || layers.some((layer) => layer.isDraft || hasConflicts(layer))) {
    return "Pull Request is not mergeable";
  }
  return layers.map(brokenRule).find(Boolean);
}

function mergeLayer(viewer: Viewer, pull: PullRequest, base: Ref, options: MergeOptions): void {
  const { world, account } = viewer;
  const { merge_method = "merge", commit_title, commit_message } = options;
  const head = headOf(pull);
  baseOf(pull);
  const title = commit_title ?? `${pull.title} (#${pull.number})`;
  base.target = createCommit(world, pull.repository, {
    files: mergeFiles(base.target, head) ?? head.files,
    parentCommits: merge_method === "merge" ? [base.target, head] : [base.target],
    message:
      merge_method === "rebase"
        ? head.message
        : [title, commit_message].filter(Boolean).join("\n\n"),
    by: account,
  });
  const now = world.timestamp();
  const merged = { state: "MERGED", mergeCommit: base.target, mergedAt: now, closedAt: now };
  Object.assign(pull, merged, {
    mergedBy: account,
    baseRefName: base.name,
    autoMergeRequest: null,
  });
  for (const issue of closingIssues(pull, viewer)) {
    Object.assign(issue, { state: "CLOSED", stateReason: "COMPLETED", closedAt: now });
  }
}

/** The layers above are rebased, so their heads change. */
function restack({ world, account }: Viewer, above: PullRequest[], base: Ref): void {
  let beneath = base;
  for (const layer of above) {
    const branch = findBranch(layer.repository, layer.headRefName) as Ref;
    const head = headOf(layer);
    layer.baseRefName = beneath.name;
    branch.target = createCommit(world, layer.repository, {
      files: mergeFiles(beneath.target, head) ?? head.files,
      parentCommits: [beneath.target],
      message: head.message,
      by: account,
    });
    beneath = branch;
  }
}

/** Merging a layer takes every open one beneath it along, unasked. */
export function merge(viewer: Viewer, pull: PullRequest, options: MergeOptions): Commit {
  const { repository, stack } = pull;
  const base = findBranch(repository, stack?.baseRefName ?? pull.baseRefName) as Ref;
  const layers = layersUpTo(pull);
  const { merge_method } = options;
  for (const layer of layers) {
    mergeLayer(viewer, layer, base, layer === pull ? options : { merge_method });
  }
  restack(viewer, stack?.layers.filter(({ state }) => state === "OPEN") ?? [], base);
  for (const { headRefName, headRepository } of repository.deleteBranchOnMerge ? layers : []) {
    if (headRepository === repository) deleteBranch(repository, headRefName);
  }
  return base.target;
}
