// Finds the comment to keep up to date. Anyone can paste a marker, so it must be the viewer's own.
import { attempt, rejected, ToolError } from "../../errors.ts";
import {
  ProgressCommentDocument,
  ProgressSubjectDocument,
} from "../../github/operations.generated.ts";
import { nodesOf } from "../../github/paging.ts";
import { slugOf } from "../../github/references.ts";
import { sameName } from "../../names.ts";
import {
  type NumberedScope,
  type RepoScope,
  repoParameters,
  repoVariables,
} from "../../tool/context.ts";
import { loginOf } from "../../tool/results.ts";
import { findViewer, isViewers, required } from "../repo/lookup.ts";
import { markerIn } from "./marker.ts";

export interface OwnComment {
  nodeId: string;
  id: number;
  url: string;
  body: string;
  /** The issue or pull request that it is on. */
  on: number;
  isReviewComment: boolean;
}

/** The newest comment with that marker, however far back, and the ID of what it is on. */
export async function findMarked(
  scope: NumberedScope,
  marker: string,
): Promise<{ subjectId: string; comment?: OwnComment }> {
  const { github, number } = scope;
  // The viewer's login tells an App's own comments.
  const [newest] = await Promise.all([readComments(scope, null), attempt(findViewer(github))]);
  const subjectId = newest.id;
  let { comments } = newest;
  for (;;) {
    const found = nodesOf(comments).findLast(
      (comment) => markerIn(comment.body) === marker && isViewers(github, comment),
    );
    if (found) {
      const { id: nodeId, fullDatabaseId, url, body } = found;
      const id = Number(fullDatabaseId);
      return { subjectId, comment: { nodeId, id, url, body, on: number, isReviewComment: false } };
    }
    const { hasPreviousPage, startCursor } = comments.pageInfo;
    if (!hasPreviousPage || !startCursor) return { subjectId };
    ({ comments } = await readComments(scope, startCursor));
  }
}

async function readComments(scope: NumberedScope, before: string | null) {
  const { github, repo, number } = scope;
  const data = await github.query(ProgressSubjectDocument, {
    ...repoVariables(scope),
    number,
    before,
  });
  const subject = required(scope, data.repository).issueOrPullRequest;
  if (subject) return subject;
  throw new ToolError("not_found", `${slugOf(repo)} has no issue or pull request ${number}.`, {
    hint: "Check the number.",
  });
}

/** The viewer's own comment with that ID, on `on` if that is given. */
export async function findById(
  scope: RepoScope,
  id: number,
  on: number | undefined,
): Promise<OwnComment> {
  const [viewer, candidates] = await Promise.all([
    attempt(findViewer(scope.github)),
    commentsWithId(scope, id, on),
  ]);
  const own: OwnComment[] = [];
  for (const { author, ...comment } of candidates) {
    const isOwn =
      viewer instanceof ToolError
        ? (await readComment(scope, comment.nodeId))?.viewerDidAuthor
        : sameName(author, viewer.login);
    if (isOwn) own.push(comment);
  }
  if (own.length > 1) {
    throw rejected(`Two of your comments have the ID ${id}.`, "Pass on to say which is meant.");
  }
  if (own[0]) return own[0];
  throw new ToolError("forbidden", `Comment ${id} is by ${candidates[0]?.author}, not by you.`, {
    hint: "Only your own comments are edited. Leave comment_id out to start one.",
  });
}

/** Conversation and review comments are numbered apart, so an ID can mean either, or both. */
async function commentsWithId(scope: RepoScope, id: number, on: number | undefined) {
  const { github, repo } = scope;
  const parameters = { ...repoParameters(scope), comment_id: id };
  const answers = await Promise.all([
    attempt(github.rest("GET /repos/{owner}/{repo}/issues/comments/{comment_id}", parameters)),
    attempt(github.rest("GET /repos/{owner}/{repo}/pulls/comments/{comment_id}", parameters)),
  ]);
  const comments = answers
    .flatMap((answer) => (answer instanceof ToolError ? [] : [answer]))
    .map((comment) => {
      const isReviewComment = "pull_request_url" in comment;
      const subjectUrl = isReviewComment ? comment.pull_request_url : comment.issue_url;
      return {
        nodeId: comment.node_id,
        id,
        url: comment.html_url,
        body: comment.body ?? "",
        on: Number(subjectUrl.split("/").at(-1)),
        isReviewComment,
        author: loginOf(comment.user),
      };
    })
    .filter((comment) => on === undefined || comment.on === on);
  if (comments.length > 0) return comments;

  const refusal = answers.find(
    (answer) => answer instanceof ToolError && answer.code !== "not_found",
  );
  const place = `${slugOf(repo)}${on ? `#${on}` : ""}`;
  const hint = "Leave comment_id out to start a new comment.";
  throw refusal ?? new ToolError("not_found", `${place} has no comment ${id}.`, { hint });
}

export async function readComment({ github }: RepoScope, id: string) {
  const { node } = await github.query(ProgressCommentDocument, { id });
  return node && "body" in node ? node : undefined;
}
