import * as z from "zod";
import { checkAll, rejected } from "../../errors.ts";
import { settled } from "../../github/batch.ts";
import { nodesOf } from "../../github/paging.ts";
import { filledTextArg, headShaArg, repoArg } from "../../tool/args.ts";
import { defineTool } from "../../tool/define.ts";
import { sameText } from "../issue/body.ts";
import { findRepository } from "../repo/lookup.ts";
import { checkPlaces, lineArg, placeArgs, restPlace } from "./line-comments.ts";
import {
  describeWrite,
  eventPrArg,
  openPull,
  pullParameters,
  pullTargets,
  pullWriteResult,
} from "./lookup.ts";
import { prepareReview } from "./new-reviews.ts";

export const tool = defineTool({
  id: "github_pr_inline_comment",
  title: "Comment on a line of a pull request",
  description:
    "Comment on one diff line or range, or without line on a file. body may hold a ```suggestion.",
  help: "It cannot approve or request changes, so it is safe to allow in CI.",
  toolset: "pull_requests",
  effect: "add",
  input: z.strictObject({
    pr: eventPrArg,
    repo: repoArg,
    ...placeArgs,
    line: lineArg.optional().meta({ help: "As the diff numbers it. Without it, the whole file." }),
    body: filledTextArg(),
    head_sha: headShaArg,
  }),
  output: z.object({
    ...pullWriteResult,
    comment_id: z.number(),
    url: z.string(),
    commit: z.string(),
  }),
  examples: [
    {
      pr: 121,
      path: "src/cart.ts",
      line: 18,
      body: "```suggestion\n  const tax = taxRate * net;\n```",
    },
  ],
  targets: pullTargets,

  async run({ pr, repo, body, head_sha, ...place }, context) {
    if (place.start_line && !place.line) {
      throw rejected("start_line needs line.", "Give the last line of the range in line.");
    }
    const scope = await openPull({ pr, repo }, context);
    const [repository, pull, newReviews] = await checkAll([
      findRepository(scope),
      checkPlaces(scope, [place], { head_sha, nameOf: () => "Nothing was posted: " }),
      prepareReview(scope),
    ]);

    const where = restPlace(place);
    const readBack = async () => {
      const found = (await newReviews())
        .flatMap(({ comments }) => nodesOf(comments))
        .findLast((comment) => comment.path === where.path && sameText(comment.body, body));
      return found && { id: Number(found.fullDatabaseId), html_url: found.url };
    };
    const request = scope.github.rest("POST /repos/{owner}/{repo}/pulls/{pull_number}/comments", {
      ...pullParameters(scope),
      ...where,
      subject_type: place.line ? undefined : "file",
      commit_id: pull.headRefOid,
      body,
    });
    const comment = await settled<{ id: number | bigint; html_url: string }>(request, readBack);
    return {
      ...describeWrite(repository, pull),
      comment_id: Number(comment.id),
      url: comment.html_url,
      commit: pull.headRefOid,
    };
  },
});
