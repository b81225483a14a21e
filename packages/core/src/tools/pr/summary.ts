import * as z from "zod";
import type { PullSummaryFragment } from "../../github/operations.generated.ts";
import { nodesOf } from "../../github/paging.ts";
import { loginOf, lower } from "../../tool/results.ts";

export const summaryResult = z.object({
  number: z.number(),
  title: z.string(),
  url: z.string(),
  state: z.enum(["open", "closed", "merged"]),
  draft: z.boolean(),
  author: z.string(),
  base: z.string(),
  head: z.string(),
  review_decision: z.string().nullable(),
  labels: z.array(z.string()),
  assignees: z.array(z.string()),
  updated_at: z.string(),
});

export function summarize(pull: PullSummaryFragment): z.output<typeof summaryResult> {
  return {
    number: pull.number,
    title: pull.title,
    url: pull.url,
    state: lower(pull.state),
    draft: pull.isDraft,
    author: loginOf(pull.author),
    base: pull.baseRefName,
    head: pull.headRefName,
    review_decision: pull.reviewDecision && lower(pull.reviewDecision),
    labels: nodesOf(pull.labels).map(({ name }) => name),
    assignees: nodesOf(pull.assignees).map(({ login }) => login),
    updated_at: pull.updatedAt,
  };
}
