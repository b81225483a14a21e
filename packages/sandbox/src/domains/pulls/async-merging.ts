// The merge that is asked for, and then polled. Only it can merge a stack.
import { randomUUID } from "node:crypto";
import { type Domain, route } from "../../domain.ts";
import { notFound } from "../../refusal.ts";
import type { Viewer } from "../../viewer.ts";
import { collection } from "../../world.ts";
import { layersUpTo, type MergeOptions, merge, obstacle, pullToMerge } from "./merge-model.ts";
import { headOf, type PullRequest, ruleOf } from "./model.ts";
import { pullAt } from "./reading.ts";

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

/** When a request that nobody polls has been carried out all the same. */
const MERGE_TIME = 1000;
export const mergeRequestsOf = collection<PullRequest, MergeRequest>("mergeRequests");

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

export const asyncMerging: Domain = {
  resolvers: {
    PullRequest: {
      state(pull: PullRequest, _, { world }) {
        const running = mergeRequestsOf(pull).find(({ result }) => !result);
        if (running && pull.pendingPolls === 0 && world.now() >= running.at + MERGE_TIME) {
          running.result = carryOut(running.by, pull, running);
        }
        return pull.state;
      },
    },
  },
  routes: [
    route("PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge-async", (input, viewer) => {
      const pull = pullToMerge(viewer, input);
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
