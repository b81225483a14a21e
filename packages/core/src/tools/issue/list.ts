import * as z from "zod";
import { rejected } from "../../errors.ts";
import { ListSubIssuesDocument } from "../../github/operations.generated.ts";
import { continuation, cutLists, nodesOf } from "../../github/paging.ts";
import { cursorArg, intArg, issueArg, nameArg, repoArg } from "../../tool/args.ts";
import { type Context, openNumbered } from "../../tool/context.ts";
import { defineMethod } from "../../tool/define.ts";
import { cutResult, lower, pageResult } from "../../tool/results.ts";
import { slicePage } from "../repo/pages.ts";
import { type Filter, type Listing, listIssues } from "./listing.ts";
import {
  describeRelated,
  issueVariables,
  type RelatedIssue,
  relatedIssueResult,
  requiredIssue,
  shortReference,
} from "./lookup.ts";
import { briefProgress, summarize, summaryResult } from "./summary.ts";

export const list = defineMethod({
  title: "List issues",
  input: z.strictObject({
    repo: repoArg,
    state: z.enum(["open", "closed", "all"]).optional().describe("Default open"),
    kind: nameArg.optional(),
    milestone: nameArg.optional().describe("Title or none"),
    label: nameArg.optional(),
    assignee: nameArg.optional().describe("Login or none"),
    parent: issueArg
      .optional()
      .meta({ help: "List this issue's sub-issues. Only state and limit go with it." }),
    query: nameArg.optional().describe("GitHub search syntax"),
    limit: intArg(1, 100, 30),
    cursor: cursorArg,
  }),
  output: z.object({
    repo: z.string(),
    query: z.string().nullable(),
    parent: relatedIssueResult.nullable(),
    issues: z.array(
      summaryResult.extend({
        milestone: z.string().nullable(),
        /** Only on a sub-issue that lives in another repository. */
        repo: z.string().optional(),
        cut: cutResult.optional(),
      }),
    ),
    cut: cutResult.optional(),
    ...pageResult,
  }),
  rows: "issues",
  examples: [
    { label: "bug", limit: 10 },
    { parent: 1 },
    { query: "checkout in:title", state: "all" },
  ],

  brief: (result) => ({
    ...result,
    issues: result.issues.map((issue) => ({
      ...issue,
      parent: issue.parent && !result.parent ? shortReference(issue.parent, result.repo) : null,
      sub_issue_progress: briefProgress(issue),
      updated_at: issue.updated_at.slice(0, 10),
    })),
  }),

  async run({ repo: given, parent: parentText, ...filter }, context) {
    const { repo, page, query, beyondReach, parent } = parentText
      ? await listSubIssues(parentText, given, filter, context)
      : { ...(await listIssues(await context.repository(given), filter)), parent: null };

    const issues = nodesOf(page).map((issue) => {
      const cut = cutLists({ labels: issue.labels, assignees: issue.assignees });
      const home = issue.repository.nameWithOwner;
      return {
        ...summarize(issue),
        milestone: issue.milestone?.title ?? null,
        ...(home !== repo && { repo: home }),
        ...(Object.keys(cut).length > 0 && { cut }),
      };
    });
    const cut = beyondReach
      ? { issues: `search gives 1000 of ${beyondReach}; narrow the query` }
      : undefined;
    return {
      repo,
      query: query ?? null,
      parent,
      issues,
      ...(cut && { cut }),
      ...continuation(page),
    };
  },
});

/** An issue has at most 100 sub-issues and GitHub cannot filter them, so the cursor is an offset. */
async function listSubIssues(
  text: string,
  repo: string | undefined,
  { state = "open", limit, cursor, ...others }: Filter,
  context: Context,
): Promise<Listing & { repo: string; parent: RelatedIssue }> {
  const extra = Object.keys(others);
  if (extra.length > 0) {
    throw rejected(`parent does not go with ${extra.join(" or ")}.`, "Only state and limit do.");
  }

  const scope = await openNumbered(context, { text, argument: "parent", kind: "issue", repo });
  const { repository } = await scope.github.query(ListSubIssuesDocument, issueVariables(scope));
  const parent = requiredIssue(scope, repository);
  const matching = nodesOf(parent.subIssues).filter(
    (issue) => state === "all" || lower(issue.state) === state,
  );
  const { rows, truncated, cursor: endCursor = null } = slicePage(matching, { limit, cursor });
  return {
    repo: parent.repository.nameWithOwner,
    parent: describeRelated(parent),
    page: { nodes: rows, pageInfo: { hasNextPage: truncated, endCursor } },
  };
}
