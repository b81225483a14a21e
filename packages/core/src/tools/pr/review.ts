import * as z from "zod";
import { checkAll, rejected } from "../../errors.ts";
import { settled } from "../../github/batch.ts";
import { bodyArg, filledTextArg, headShaArg, repoArg } from "../../tool/args.ts";
import { defineTool } from "../../tool/define.ts";
import { lower } from "../../tool/results.ts";
import { sameText } from "../issue/body.ts";
import { findRepository, isViewers } from "../repo/lookup.ts";
import { checkPlaces, placeArgs, restPlace } from "./line-comments.ts";
import {
  checkHead,
  checkOpen,
  describeWrite,
  findPull,
  openPull,
  prArg,
  pullParameters,
  pullTargets,
  pullWriteResult,
} from "./lookup.ts";
import { prepareReview } from "./new-reviews.ts";

const MOST_COMMENTS = 50;
const EVENTS = {
  approve: { event: "APPROVE", state: "APPROVED" },
  request_changes: { event: "REQUEST_CHANGES", state: "CHANGES_REQUESTED" },
  comment: { event: "COMMENT", state: "COMMENTED" },
} as const;

export const tool = defineTool({
  id: "github_pr_review",
  title: "Review a pull request",
  description: "Submit a review, with line comments. head_sha: the commit you read.",
  help: "Every line is checked against the diff first, and a bad one posts nothing.",
  toolset: "pull_requests",
  effect: "add",
  input: z.strictObject({
    pr: prArg,
    repo: repoArg,
    event: z.enum(["approve", "request_changes", "comment"]),
    body: bodyArg.optional(),
    comments: z
      .array(z.strictObject({ ...placeArgs, body: filledTextArg() }))
      .max(MOST_COMMENTS)
      .optional(),
    head_sha: headShaArg,
  }),
  output: z.object({
    ...pullWriteResult,
    review: z.object({ id: z.number(), state: z.string(), url: z.string(), commit: z.string() }),
    comments: z.number(),
  }),
  examples: [
    { pr: 121, event: "approve" },
    {
      pr: 121,
      event: "comment",
      comments: [{ path: "src/cart.ts", start_line: 17, line: 19, body: "This needs a test." }],
    },
  ],
  targets: pullTargets,

  async run({ event, body = "", comments = [], head_sha, ...subject }, context) {
    if (!body.trim() && event === "request_changes") {
      throw rejected("request_changes needs a body.", "Say what must change.");
    }
    if (!body.trim() && event === "comment" && comments.length === 0) {
      throw rejected("A review with event comment needs a body or comments.");
    }

    const scope = await openPull(subject, context);
    const { github } = scope;
    const nameOf = (index: number) => `comments[${index}]: `;
    const [repository, pull, newReviews] = await checkAll([
      findRepository(scope),
      comments.length > 0 ? checkPlaces(scope, comments, { head_sha, nameOf }) : findPull(scope),
      prepareReview(scope),
    ]);
    checkHead(pull, head_sha);
    if (event !== "comment") {
      checkOpen(pull, "get a verdict");
      if (isViewers(github, pull)) {
        throw rejected(`You wrote #${pull.number}, so you cannot judge it.`, "Use event comment.");
      }
    }

    const { state } = EVENTS[event];
    const readBack = async () => {
      const found = (await newReviews()).findLast(
        (review) =>
          review.state === state &&
          sameText(review.body ?? "", body) &&
          review.comments?.totalCount === comments.length,
      );
      return found && { id: Number(found.fullDatabaseId), state, html_url: found.url };
    };
    const request = github.rest("POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews", {
      ...pullParameters(scope),
      commit_id: pull.headRefOid,
      event: EVENTS[event].event,
      body: body.trim() ? body : undefined,
      comments: comments.map((comment) => ({ ...restPlace(comment), body: comment.body })),
    });
    const review = await settled<{ id: number | bigint; state: string; html_url: string }>(
      request,
      readBack,
    );
    return {
      ...describeWrite(repository, pull),
      review: {
        id: Number(review.id),
        state: lower(review.state),
        url: review.html_url,
        commit: pull.headRefOid,
      },
      comments: comments.length,
    };
  },
});
