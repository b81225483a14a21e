// Single comments, as a job that reports its progress reads and edits them.

import { type Domain, type Input, route } from "../../domain.ts";
import { notFound, unprocessable } from "../../refusal.ts";
import type { Viewer } from "../../viewer.ts";
import { checkText, editable } from "../issues/access.ts";
import { type Comment, type Numbered, numberedOf } from "../issues/model.ts";
import { pullRequestsOf, type ReviewComment } from "../pulls/model.ts";
import { restReviewComment } from "../pulls/reviews.ts";
import { restIssueComment } from "../rest-views/issue-shapes.ts";

/** Anyone who can push may edit anyone's comment. */
function edit(comment: Comment | ReviewComment, subject: Numbered, body: string, viewer: Viewer) {
  editable(
    viewer,
    subject.id,
    "UpdateComment",
    comment.author === viewer.account ? "READ" : "WRITE",
  );
  if (!body.trim()) unprocessable("Body can't be blank");
  checkText(undefined, body);
  return Object.assign(comment, { body, updatedAt: viewer.world.timestamp() });
}

export const comments: Domain = {
  resolvers: {
    Mutation: {
      updateIssueComment(_, { input }: Input<{ id: string; body: string }>, viewer) {
        const comment = viewer.node<Comment>(input.id, "IssueComment");
        return { issueComment: edit(comment, comment.subject, input.body, viewer) };
      },
      updatePullRequestReviewComment(
        _,
        { input }: Input<{ pullRequestReviewCommentId: string; body: string }>,
        viewer,
      ) {
        const id = input.pullRequestReviewCommentId;
        const comment = viewer.node<ReviewComment>(id, "PullRequestReviewComment");
        return {
          pullRequestReviewComment: edit(comment, comment.thread.pullRequest, input.body, viewer),
        };
      },
    },
  },
  routes: [
    route(
      "GET /repos/{owner}/{repo}/issues/comments/{comment_id}",
      ({ owner, repo, comment_id }, viewer) => {
        const repository = viewer.repository(owner, repo);
        const all = numberedOf(repository).flatMap((subject) => subject.comments);
        const comment = all.find(({ databaseId }) => databaseId === comment_id) ?? notFound();
        const { subject } = comment;
        viewer.needPermission(subject.type === "Issue" ? "issues" : "pull_requests", "read");
        return { status: 200, json: restIssueComment(comment, viewer) };
      },
    ),
    route(
      "GET /repos/{owner}/{repo}/pulls/comments/{comment_id}",
      ({ owner, repo, comment_id }, viewer) => {
        const repository = viewer.repository(owner, repo);
        viewer.needPermission("pull_requests", "read");
        const threads = pullRequestsOf(repository).flatMap(({ reviewThreads }) => reviewThreads);
        const all = threads.flatMap((thread) => thread.comments);
        const comment = all.find(({ databaseId }) => databaseId === comment_id) ?? notFound();
        return { status: 200, json: restReviewComment(viewer.world, comment) };
      },
    ),
  ],
};
