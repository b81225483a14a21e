// Merging at once, by a queue, or once the requirements are met.
import { type Domain, type Input, route } from "../../domain.ts";
import { Refusal, unprocessable } from "../../refusal.ts";
import type { Viewer } from "../../viewer.ts";
import type { Repository } from "../repos/model.ts";
import { editablePull } from "./lifecycle.ts";
import { HEAD_MOVED, merge, obstacle, pullToMerge } from "./merge-model.ts";
import { branchRule, headOf, type MergeMethod, type PullRequest, ruleOf } from "./model.ts";
import { mergeState } from "./readiness.ts";

type HeadInput<Fields = object> = Input<
  Fields & { pullRequestId: string; expectedHeadOid?: string }
>;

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
    },
  },
  routes: [
    route("PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge", (input, viewer) => {
      const pull = pullToMerge(viewer, input);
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
  ],
};
