import { type Domain, type Input, route } from "../../domain.ts";
import { Refusal, unprocessable } from "../../refusal.ts";
import type { Viewer } from "../../viewer.ts";
import type { World } from "../../world.ts";
import { type Commit, findCommit } from "../git/model.ts";
import { urlOf } from "../issues/model.ts";
import { API, restUser } from "../people/rest.ts";
import { slugOf } from "../repos/model.ts";
import {
  addReply,
  addReview,
  addThread,
  headOf,
  type PullRequest,
  type Review,
  type ReviewComment,
  type Side,
  type Thread,
} from "./model.ts";
import { filesOf, latestReviews, reviewDecision } from "./readiness.ts";
import { pullAt } from "./reading.ts";

export const STATES = {
  APPROVE: "APPROVED",
  REQUEST_CHANGES: "CHANGES_REQUESTED",
  COMMENT: "COMMENTED",
} as const;

interface LineInput {
  path: string;
  body: string;
  line?: number;
  start_line?: number;
  side?: string;
}

/** GitHub lists these reasons as plain strings, and never says which comment is meant. */
function refuse(reason: string): never {
  throw new Refusal("UNPROCESSABLE", "Unprocessable Entity", { errors: [reason] });
}

function hunkHolding(pull: PullRequest, path: string, side: string, line: number) {
  const file = filesOf(pull).find((each) => each.path === path);
  return file?.hunks.find(({ oldStart, oldLines, newStart, newLines }) => {
    const [start, count] = side === "LEFT" ? [oldStart, oldLines] : [newStart, newLines];
    return line >= start && line < start + count;
  });
}

export function checkPlace(
  pull: PullRequest,
  { path, line, start_line, side = "RIGHT" }: LineInput,
) {
  if (!filesOf(pull).some((file) => file.path === path)) refuse("Path could not be resolved");
  if (line === undefined) return;
  const hunk = hunkHolding(pull, path, side, line);
  if (!hunk || hunkHolding(pull, path, side, start_line ?? line) !== hunk) {
    refuse("Line could not be resolved");
  }
}

export function startReview(
  viewer: Viewer,
  pull: PullRequest,
  fields: Pick<Review, "state"> & { body?: string; oid?: string },
): Review {
  const { account, world } = viewer;
  viewer.needWrite(pull.repository, "pull_requests", "READ", "AddPullRequestReview");
  if (pull.reviews.some(({ author, state }) => author === account && state === "PENDING")) {
    refuse("User can only have one pending review per pull request");
  }
  // An older commit is accepted: this is no guard.
  const commit = fields.oid ? findCommit(pull.headRepository, fields.oid) : headOf(pull);
  if (!commit) refuse("The commitOID is not part of the pull request");
  const { state, body = "" } = fields;
  return addReview(world, pull, { author: account, state, body, commit });
}

function startThread(world: World, review: Review, { start_line, side, ...input }: LineInput) {
  const { path, body, line } = input;
  return addThread(world, review, { path, body, line, startLine: start_line, side: side as Side });
}

function isOutdated({ pullRequest, commit, path, originalLine, diffSide }: Thread): boolean {
  if (originalLine === null || diffSide === "LEFT") return false;
  const lineIn = ({ files }: Commit) =>
    String(files.get(path)?.content).split("\n")[originalLine - 1];
  return lineIn(commit) !== lineIn(headOf(pullRequest));
}

/** From the start of the hunk down to the commented line. */
function diffHunk({ thread }: ReviewComment): string {
  const { pullRequest, path, diffSide, originalLine, commit } = thread;
  const then = { ...pullRequest, state: "CLOSED" as const, lastHead: commit };
  const hunk = originalLine && hunkHolding(then, path, diffSide, originalLine);
  if (!hunk) return "";
  const { oldStart, oldLines, newStart, newLines } = hunk;
  const otherSide = diffSide === "LEFT" ? "+" : "-";
  let left = originalLine - (diffSide === "LEFT" ? oldStart : newStart) + 1;
  const last = hunk.lines.findIndex((line) => !line.startsWith(otherSide) && --left === 0);
  const header = `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`;
  return [header, ...hunk.lines.slice(0, last + 1)].join("\n");
}

export function reviewUrl(world: World, { pullRequest, databaseId }: Review): string {
  return `${urlOf(world, pullRequest)}#pullrequestreview-${databaseId}`;
}

function commentUrl(world: World, { thread, databaseId }: ReviewComment): string {
  return `${urlOf(world, thread.pullRequest)}#discussion_r${databaseId}`;
}

/** What REST says of reviews and their comments alike. */
function restRemark(review: Review, remark: Review | ReviewComment, href: string) {
  const { repository, number } = review.pullRequest;
  const pullUrl = `${API}/repos/${slugOf(repository)}/pulls/${number}`;
  return {
    id: remark.databaseId,
    node_id: remark.id,
    user: remark.author && restUser(remark.author),
    body: remark.body,
    commit_id: review.commit.oid,
    html_url: href,
    pull_request_url: pullUrl,
    author_association: "NONE",
    _links: { self: { href }, html: { href }, pull_request: { href: pullUrl } },
  };
}

export function restReviewComment(world: World, comment: ReviewComment) {
  const { pullRequestReview: review, thread, databaseId } = comment;
  return {
    ...restRemark(review, comment, commentUrl(world, comment)),
    url: `${API}/repos/${slugOf(repositoryOf(comment))}/pulls/comments/${databaseId}`,
    pull_request_review_id: review.databaseId,
    diff_hunk: diffHunk(comment),
    path: thread.path,
    original_commit_id: thread.commit.oid,
    created_at: comment.createdAt,
    updated_at: comment.updatedAt,
  };
}

function repositoryOf(remark: Review | ReviewComment) {
  return ("thread" in remark ? remark.thread : remark).pullRequest.repository;
}

function setResolved(isResolved: boolean) {
  return (_: unknown, { input }: Input<{ threadId: string }>, viewer: Viewer) => {
    const thread = viewer.node<Thread>(input.threadId, "PullRequestReviewThread");
    const { repository, author } = thread.pullRequest;
    const least = author === viewer.account ? "READ" : "WRITE";
    viewer.needWrite(repository, "pull_requests", least, "ResolveReviewThread");
    return { thread: Object.assign(thread, { isResolved }) };
  };
}

export const reviews: Domain = {
  resolvers: {
    PullRequest: {
      reviewDecision,
      // Only its author sees a pending review. Clients rely on finding it first.
      reviews: (pull: PullRequest, wanted: { states?: string[]; author?: string }, viewer) =>
        pull.reviews
          .filter(({ state, author }) => state !== "PENDING" || author === viewer.account)
          .filter(({ state }) => wanted.states?.includes(state) ?? true)
          .filter(({ author }) => !wanted.author || author?.login === wanted.author)
          .sort((a, b) => Number(b.state === "PENDING") - Number(a.state === "PENDING")),
      latestReviews: (pull: PullRequest) =>
        latestReviews(pull, ["APPROVED", "CHANGES_REQUESTED", "COMMENTED", "DISMISSED"]),
      latestOpinionatedReviews: (pull: PullRequest) =>
        latestReviews(pull, ["APPROVED", "CHANGES_REQUESTED"]),
    },
    PullRequestReview: {
      url: (review: Review, _, { world }) => reviewUrl(world, review),
      comments: (review: Review) =>
        review.pullRequest.reviewThreads
          .flatMap(({ comments }) => comments)
          .filter(({ pullRequestReview }) => pullRequestReview === review),
    },
    PullRequestReviewThread: {
      isOutdated,
      repository: ({ pullRequest }: Thread) => pullRequest.repository,
      line: (thread: Thread) => (isOutdated(thread) ? null : thread.originalLine),
      startLine: (thread: Thread) => (isOutdated(thread) ? null : thread.originalStartLine),
    },
    PullRequestReviewComment: {
      url: (comment: ReviewComment, _, { world }) => commentUrl(world, comment),
      path: ({ thread }: ReviewComment) => thread.path,
      diffHunk,
    },
    "PullRequestReview|PullRequestReviewComment": {
      viewerDidAuthor: ({ author }: Review, _, viewer) => author === viewer.account,
      authorAssociation(remark: Review | ReviewComment) {
        return remark.author && repositoryOf(remark).owner.members.has(remark.author)
          ? "MEMBER"
          : "NONE";
      },
      repository: repositoryOf,
      reactionGroups: () => [],
    },
    Mutation: {
      addPullRequestReviewThreadReply(
        _,
        { input }: Input<{ pullRequestReviewThreadId: string; body: string }>,
        viewer,
      ) {
        const id = input.pullRequestReviewThreadId;
        const thread = viewer.node<Thread>(id, "PullRequestReviewThread");
        if (!input.body.trim()) unprocessable("Body can't be blank");
        const review = startReview(viewer, thread.pullRequest, { state: "COMMENTED" });
        return { comment: addReply(viewer.world, thread, review, input.body) };
      },
      resolveReviewThread: setResolved(true),
      unresolveReviewThread: setResolved(false),
    },
  },
  routes: [
    route("POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews", (input, viewer) => {
      const { event, body, comments = [] } = input;
      const pull = pullAt(input, viewer);
      if (event && event !== "COMMENT" && pull.author === viewer.account) {
        refuse("Review Can not approve your own pull request");
      }
      if (!body && (event === "REQUEST_CHANGES" || (event === "COMMENT" && !comments.length))) {
        refuse("Review body is required");
      }
      for (const comment of comments) checkPlace(pull, comment);
      const state = event ? STATES[event] : "PENDING";
      const review = startReview(viewer, pull, { state, body, oid: input.commit_id });
      for (const comment of comments) startThread(viewer.world, review, comment);
      const href = reviewUrl(viewer.world, review);
      return { status: 200, json: { ...restRemark(review, review, href), state } };
    }),
    route("POST /repos/{owner}/{repo}/pulls/{pull_number}/comments", (input, viewer) => {
      const pull = pullAt(input, viewer);
      if (input.line === undefined && input.subject_type !== "file") refuse("line is missing");
      checkPlace(pull, input);
      const review = startReview(viewer, pull, { state: "COMMENTED", oid: input.commit_id });
      const comment = startThread(viewer.world, review, input).comments[0] as ReviewComment;
      return { status: 201, json: restReviewComment(viewer.world, comment) };
    }),
  ],
};
