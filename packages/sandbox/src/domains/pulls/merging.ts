import { randomUUID } from "node:crypto";
import { type Domain, type Input, route } from "../../domain.ts";
import { notFound, Refusal, unprocessable } from "../../refusal.ts";
import type { Viewer } from "../../viewer.ts";
import { collection, remove } from "../../world.ts";
import { type Commit, createCommit, findRef, type Ref, refsOf } from "../git/model.ts";
import type { Repository } from "../repos/model.ts";
import { mergeFiles } from "./changes.ts";
import { editablePull } from "./lifecycle.ts";
import {
  baseOf,
  branchRule,
  findBranch,
  headOf,
  type MergeMethod,
  type PullRequest,
  pullRequestsOf,
  ruleOf,
} from "./model.ts";
import { brokenRule, hasConflicts, mergeState } from "./readiness.ts";
import { closingIssues, pullAt } from "./reading.ts";

interface MergeOptions {
  sha?: string;
  merge_method?: "merge" | "squash" | "rebase";
  commit_title?: string;
  commit_message?: string;
}

interface MergeResult {
  status: "merged" | "enqueued" | "failed";
  details: { message: string; sha?: string };
}

interface MergeRequest extends MergeOptions {
  uuid: string;
  sha: string;
  by: Viewer;
  at: number;
  result?: MergeResult;
}

type HeadInput<Fields = object> = Input<
  Fields & { pullRequestId: string; expectedHeadOid?: string }
>;

const HEAD_MOVED = "Head branch was modified. Review and try the merge again.";
/** When a request that nobody polls has been carried out all the same. */
const MERGE_TIME = 1000;
const NO_COMMIT = "0".repeat(40);
export const mergeRequestsOf = collection<PullRequest, MergeRequest>("mergeRequests");

/** It and the open layers beneath it, lowest first. */
function layersUpTo(pull: PullRequest): PullRequest[] {
  const layers = pull.stack?.layers ?? [pull];
  return layers.slice(0, layers.indexOf(pull) + 1).filter(({ state }) => state === "OPEN");
}

function obstacle(pull: PullRequest, { sha, merge_method = "merge" }: MergeOptions) {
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
function merge(viewer: Viewer, pull: PullRequest, options: MergeOptions): Commit {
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

/** The open pull requests from it or into it are closed. */
function deleteBranch(repository: Repository, name: string): void {
  for (const pull of pullRequestsOf(repository)) {
    const isFrom = pull.headRepository === repository && pull.headRefName === name;
    if (pull.state === "OPEN" && (isFrom || pull.baseRefName === name)) pull.state = "CLOSED";
  }
  remove(refsOf(repository), findBranch(repository, name) as Ref);
}

function carryOut(viewer: Viewer, pull: PullRequest, request: MergeRequest): MergeResult {
  const message = obstacle(pull, request);
  if (message) return { status: "failed", details: { message } };
  if (ruleOf(pull).hasMergeQueue) {
    for (const layer of layersUpTo(pull)) layer.isInMergeQueue = true;
    return { status: "enqueued", details: { message: "Pull request is in the merge queue." } };
  }
  const sha = merge(viewer, pull, request).oid;
  return { status: "merged", details: { message: "Pull request was merged.", sha } };
}

function pending({ uuid, sha, merge_method = "merge" }: MergeRequest, message: string) {
  const details = { message, uuid, merge_method, merge_action: "default", expected_head_sha: sha };
  return { status: "pending", details };
}

function mergeable(viewer: Viewer, input: Parameters<typeof pullAt>[0]): PullRequest {
  const pull = pullAt(input, viewer);
  viewer.needWrite(pull.repository, "contents", "WRITE", "MergePullRequest");
  return pull;
}

function guarded(viewer: Viewer, { input }: HeadInput, action: string): PullRequest {
  const pull = editablePull(viewer, input, action, "WRITE");
  if ((input.expectedHeadOid ?? headOf(pull).oid) !== headOf(pull).oid) unprocessable(HEAD_MOVED);
  return pull;
}

export const merging: Domain = {
  resolvers: {
    Repository: {
      mergeQueue(
        repository: Repository,
        { branch = repository.defaultBranch }: { branch?: string },
      ) {
        const { hasMergeQueue } = branchRule(repository, branch);
        return hasMergeQueue ? { id: `MQ_${repository.databaseId}_${branch}` } : null;
      },
      viewerDefaultMergeMethod({ mergeCommitAllowed, squashMergeAllowed }: Repository) {
        if (mergeCommitAllowed) return "MERGE";
        return squashMergeAllowed ? "SQUASH" : "REBASE";
      },
    },
    PullRequest: {
      state(pull: PullRequest, _, { world }) {
        const running = mergeRequestsOf(pull).find(({ result }) => !result);
        if (running && pull.pendingPolls === 0 && world.now() >= running.at + MERGE_TIME) {
          running.result = carryOut(running.by, pull, running);
        }
        return pull.state;
      },
    },
    Mutation: {
      mergePullRequest(_, args: HeadInput<{ mergeMethod?: MergeMethod }>, viewer) {
        const pull = guarded(viewer, args, "MergePullRequest");
        viewer.needPermission("contents", "write");
        const options = { merge_method: args.input.mergeMethod?.toLowerCase() as "merge" };
        const message = pull.stack ? "Stacks merge asynchronously." : obstacle(pull, options);
        if (message) unprocessable(message);
        merge(viewer, pull, options);
        return { pullRequest: pull };
      },
      enqueuePullRequest(_, args: HeadInput, viewer) {
        const pull = guarded(viewer, args, "EnqueuePullRequest");
        const message = ruleOf(pull).hasMergeQueue ? obstacle(pull, {}) : "No merge queue";
        if (message) unprocessable(message);
        pull.isInMergeQueue = true;
        return { mergeQueueEntry: { position: 1, pullRequest: pull } };
      },
      enablePullRequestAutoMerge(_, args: HeadInput<{ mergeMethod?: MergeMethod }>, viewer) {
        const pull = guarded(viewer, args, "EnablePullRequestAutoMerge");
        const state = mergeState(pull).toLowerCase();
        if (!pull.repository.autoMergeAllowed) {
          unprocessable("Pull request Auto merge is not allowed for this repository");
        }
        if (state === "clean" || state === "unstable") {
          unprocessable(`Pull request Pull request is in ${state} status`);
        }
        pull.autoMergeRequest = {
          mergeMethod: args.input.mergeMethod ?? "MERGE",
          enabledBy: viewer.account,
          enabledAt: viewer.world.timestamp(),
        };
        return { pullRequest: pull };
      },
      disablePullRequestAutoMerge(_, args: HeadInput, viewer) {
        const pull = guarded(viewer, args, "DisablePullRequestAutoMerge");
        return { pullRequest: Object.assign(pull, { autoMergeRequest: null }) };
      },
      updateRefs(
        _,
        {
          input,
        }: Input<{
          repositoryId: string;
          refUpdates: { name: string; beforeOid?: string; afterOid: string }[];
        }>,
        viewer,
      ) {
        const repository = viewer.node<Repository>(input.repositoryId, "Repository");
        viewer.needWrite(repository, "contents", "WRITE", "UpdateRefs");
        const refs = input.refUpdates.map(({ name, beforeOid, afterOid }) => {
          if (afterOid !== NO_COMMIT) throw new Error("The sandbox's updateRefs only deletes.");
          const ref = findRef(repository, name);
          const isExpected = ref && (beforeOid ?? ref.target.oid) === ref.target.oid;
          return isExpected ? ref : unprocessable(`Cannot update ${name}: it is not as expected.`);
        });
        for (const { name } of refs) deleteBranch(repository, name);
        return {};
      },
    },
  },
  routes: [
    route("PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge", (input, viewer) => {
      const pull = mergeable(viewer, input);
      const isPlain = !pull.stack && !ruleOf(pull).hasMergeQueue;
      const message = isPlain ? obstacle(pull, input) : "Use the asynchronous merge.";
      if (message) {
        throw new Refusal("UNPROCESSABLE", message, { status: message === HEAD_MOVED ? 409 : 405 });
      }
      const sha = merge(viewer, pull, input).oid;
      return {
        status: 200,
        json: { sha, merged: true, message: "Pull Request successfully merged" },
      };
    }),
    route("PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge-async", (input, viewer) => {
      const pull = mergeable(viewer, input);
      const already = (status: string, sha?: string) => ({
        status: 200,
        json: { status, details: { message: `Pull request is already ${status}.`, sha } },
      });
      if (pull.state === "MERGED") return already("merged", pull.mergeCommit?.oid);
      if (pull.isInMergeQueue) return already("enqueued");
      if (pull.state === "CLOSED" || pull.isDraft) {
        const details = { message: "Pull request is closed or a draft." };
        return { status: 400, json: { status: "failed", details } };
      }
      const running = mergeRequestsOf(pull).find(({ result }) => !result);
      if (running) return { status: 409, json: pending(running, "A merge is already running.") };
      const request = {
        ...input,
        sha: input.sha ?? headOf(pull).oid,
        uuid: randomUUID(),
        by: viewer,
        at: viewer.world.now(),
      };
      mergeRequestsOf(pull).push(request);
      return { status: 202, json: pending(request, "Merge request enqueued.") };
    }),
    route("GET /repos/{owner}/{repo}/pulls/{pull_number}/merge-async/{uuid}", (input, viewer) => {
      const pull = pullAt(input, viewer);
      const request = mergeRequestsOf(pull).find(({ uuid }) => uuid === input.uuid) ?? notFound();
      if (pull.pendingPolls > 0) {
        pull.pendingPolls--;
      } else {
        request.result ??= carryOut(viewer, pull, request);
      }
      return { status: 200, json: request.result ?? pending(request, "Merge is in progress.") };
    }),
  ],
};
