// Every line comment and reply makes a review, by which it is found after a lost reply.
import { rejected } from "../../errors.ts";
import { NewestReviewsDocument } from "../../github/operations.generated.ts";
import { nodesOf } from "../../github/paging.ts";
import type { NumberedScope } from "../../tool/context.ts";
import { issueVariables } from "../issue/lookup.ts";
import { isViewers } from "../repo/lookup.ts";

async function newestReviews(scope: NumberedScope, withText: boolean) {
  const variables = { ...issueVariables(scope), withText };
  return (await scope.github.query(NewestReviewsDocument, variables)).repository?.pullRequest;
}

/**
 * Start it with the lookup: it notes the reviews there are, and gives a way to list the viewer's
 * new ones after a lost reply.
 */
export async function prepareReview(scope: NumberedScope) {
  const before = await newestReviews(scope, false);
  if (before?.pending?.totalCount) {
    throw rejected(
      "This account has a pending review here, and GitHub takes no other review or reply until it ends.",
      "It may be a person's draft: submit or discard it on GitHub.",
    );
  }
  const earlier = new Set(nodesOf(before?.reviews).map(({ id }) => id));
  return async () =>
    nodesOf((await newestReviews(scope, true))?.reviews).filter(
      (review) => !earlier.has(review.id) && isViewers(scope.github, review),
    );
}
