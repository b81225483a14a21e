import * as z from "zod";
import { ViewPullDocument } from "../../github/operations.generated.ts";
import { cutLists, nodesOf } from "../../github/paging.ts";
import { cursorArg, intArg, repoArg } from "../../tool/args.ts";
import type { Context, NumberedScope } from "../../tool/context.ts";
import { defineMethod } from "../../tool/define.ts";
import { poll } from "../../tool/poll.ts";
import {
  cutResult,
  loginOf,
  lower,
  pageResult,
  unavailableParts,
  unavailableResult,
} from "../../tool/results.ts";
import { boardsResult, briefBoards, readBoards } from "../issue/boards.ts";
import { commentResult, describeComments, olderComments } from "../issue/comments.ts";
import { describeRelated, issueVariables, relatedIssueResult } from "../issue/lookup.ts";
import { mergeBlockers } from "./blockers.ts";
import { briefVerdict, readChecks, verdictResult } from "./check-runs.ts";
import { eventPrArg, openPull, partialPull } from "./lookup.ts";
import { readStacked, type StackedPull } from "./mergeability.ts";
import { readRequested } from "./reviewers.ts";
import { summarize, summaryResult } from "./summary.ts";

const MOST_FAILED_NAMES = 10;
const optionalText = z.string().nullable();

const pullResult = summaryResult.extend({
  id: z.string(),
  head_sha: z.string(),
  head_repo: optionalText,
  cross_repository: z.boolean(),
  mergeable: z.enum(["mergeable", "conflicting", "unknown"]),
  merge_state: z.string(),
  merge_blockers: z.array(z.string()),
  auto_merge: z.object({ method: z.string(), enabled_by: z.string() }).nullable(),
  stack: z.object({ number: z.number(), position: z.number(), size: z.number() }).nullable(),
  checks: verdictResult.nullable(),
  /** The names of the first ten. */
  failed_checks: z.array(z.string()),
  size: z.object({
    additions: z.number(),
    deletions: z.number(),
    changed_files: z.number(),
    commits: z.number(),
  }),
  milestone: z.object({ number: z.number(), title: z.string(), due_on: optionalText }).nullable(),
  created_at: z.string(),
  merged_at: optionalText,
  closed_at: optionalText,
  body: z.string(),
  closing_issues: z.array(relatedIssueResult).nullable(),
  projects: boardsResult,
  review_requests: z.array(z.string()),
  reviews: z.array(
    z.object({
      author: z.string(),
      state: z.string(),
      body: z.string(),
      submitted_at: optionalText,
    }),
  ),
  unresolved_threads: z.array(
    z.object({
      id: z.string(),
      path: z.string(),
      line: z.number().nullable(),
      outdated: z.boolean(),
      author: z.string(),
      replies: z.number(),
      body: z.string(),
      url: optionalText,
    }),
  ),
  unresolved_threads_truncated: z.boolean(),
  comment_count: z.number(),
  comments: z.array(commentResult),
  unavailable: unavailableResult,
  cut: cutResult,
});

type Conversation = Awaited<ReturnType<typeof readConversation>>["pull"];

export const view = defineMethod({
  title: "View a pull request",
  input: z.strictObject({
    pr: eventPrArg,
    repo: repoArg,
    comments: intArg(0, 50, 5).meta({ help: "How many of the newest comments." }),
    cursor: cursorArg.meta({ help: "From a truncated result, for older comments." }),
  }),
  output: z.object({ repo: z.string(), pull_request: pullResult, ...pageResult }),
  examples: [{ pr: 121 }],

  brief: ({ pull_request: { id: _, cross_repository, ...pull }, ...result }) => ({
    ...result,
    pull_request: {
      ...pull,
      draft: pull.draft || null,
      head_repo: cross_repository ? pull.head_repo : null,
      mergeable: null,
      merge_state: pull.state === "open" ? pull.merge_state : null,
      merge_blockers: pull.state === "open" ? pull.merge_blockers.join(" ") || "none" : null,
      checks: briefVerdict(pull.checks),
      milestone: pull.milestone?.title,
      closed_at: pull.merged_at ? null : pull.closed_at,
      projects: briefBoards(pull.projects),
      unresolved_threads: pull.unresolved_threads.map(({ url: _, ...thread }) => ({
        ...thread,
        replies: thread.replies || null,
      })),
      comment_count: pull.comment_count || null,
      comments: pull.comments.map(({ url: _, ...comment }) => comment),
    },
  }),

  async run({ comments, cursor, ...subject }, context) {
    const scope = await openPull(subject, context);
    const [{ pull, closingError }, stacked, checks, requested, boards] = await Promise.all([
      readConversation(scope, comments, cursor),
      readSettled(scope, context),
      readChecks(scope),
      readRequested(scope),
      readBoards(scope),
    ]);
    const reviewing = describeReviews(pull);
    const closing = pull.closingIssuesReferences;
    const { milestone } = pull;
    const blockers = mergeBlockers(stacked, checks, {
      decision: pull.reviewDecision,
      objectors: nodesOf(pull.latestOpinionatedReviews)
        .filter(({ state }) => state === "CHANGES_REQUESTED")
        .map(({ author }) => loginOf(author)),
      hasUnresolvedThreads: reviewing.unresolved_threads.length > 0,
    });
    const failed = checks.runs.filter(({ bucket }) => bucket === "fail");

    return {
      repo: stacked.repo,
      pull_request: {
        ...summarize(pull),
        ...describeMergeability(stacked),
        head_repo: pull.headRepository?.nameWithOwner ?? null,
        merge_blockers: blockers,
        checks: checks.verdict,
        failed_checks: failed.slice(0, MOST_FAILED_NAMES).map(({ name }) => name),
        size: {
          additions: pull.additions,
          deletions: pull.deletions,
          changed_files: pull.changedFiles,
          commits: pull.commits.totalCount,
        },
        milestone: milestone && {
          number: milestone.number,
          title: milestone.title,
          due_on: milestone.dueOn,
        },
        created_at: pull.createdAt,
        merged_at: pull.mergedAt,
        closed_at: pull.closedAt,
        body: pull.body,
        closing_issues: closingError ? null : nodesOf(closing).map(describeRelated),
        projects: boards.projects,
        review_requests: requested.names,
        ...reviewing,
        comment_count: pull.allComments.totalCount,
        comments: pull.comments ? describeComments(pull.comments) : [],
        unavailable: unavailableParts({
          checks: checks.error,
          team_reviewers: requested.error,
          closing_issues: closingError,
          projects: boards.error,
        }),
        cut: cutLists({
          labels: pull.labels,
          assignees: pull.assignees,
          reviews: pull.reviews,
          threads: pull.reviewThreads,
          closing_issues: closingError ? null : closing,
          projects: boards.items,
        }),
      },
      ...(pull.comments ? olderComments(pull.comments) : { truncated: false }),
    };
  },
});

async function readConversation(scope: NumberedScope, comments: number, before?: string) {
  // A connection cannot be asked for no nodes.
  const { data, errorAt } = await scope.github.queryPartial(ViewPullDocument, {
    ...issueVariables(scope),
    comments: comments || 1,
    withComments: comments > 0,
    before,
  });
  return {
    pull: partialPull(scope, { data, errorAt }),
    closingError: errorAt("repository.issueOrPullRequest.closingIssuesReferences"),
  };
}

/** The first read after a push only starts GitHub's search for conflicts, which is soon done. */
async function readSettled(scope: NumberedScope, context: Context): Promise<StackedPull> {
  const { state } = await poll(context, {
    seconds: 2,
    gaps: [500, 1500],
    read: () => readStacked(scope),
    waitingFor: ({ state, mergeable }) =>
      state === "OPEN" && mergeable === "UNKNOWN" ? "Checking for conflicts" : undefined,
  });
  return state;
}

function describeMergeability({ autoMergeRequest: auto, stack, ...pull }: StackedPull) {
  return {
    id: pull.id,
    head_sha: pull.headRefOid,
    cross_repository: pull.isCrossRepository,
    mergeable: lower(pull.mergeable),
    merge_state: lower(pull.mergeStateStatus),
    auto_merge: auto && { method: lower(auto.mergeMethod), enabled_by: loginOf(auto.enabledBy) },
    stack: stack && { number: stack.number, position: pull.position, size: stack.size },
  };
}

function describeReviews({ reviews, reviewThreads }: Conversation) {
  const threads = nodesOf(reviewThreads);
  return {
    // Each reply to a thread leaves a review with no text.
    reviews: nodesOf(reviews)
      .filter(({ state, body }) => state !== "COMMENTED" || body)
      .map(({ author, state, body, submittedAt }) => ({
        author: loginOf(author),
        state: lower(state),
        body,
        submitted_at: submittedAt,
      })),
    unresolved_threads: threads
      .filter(({ isResolved }) => !isResolved)
      .map(({ id, path, line, originalLine, isOutdated, comments }) => {
        const [first] = nodesOf(comments);
        return {
          id,
          path,
          line: line ?? originalLine,
          outdated: isOutdated,
          author: loginOf(first?.author),
          replies: Math.max(0, comments.totalCount - 1),
          body: first?.body ?? "",
          url: first?.url ?? null,
        };
      }),
    unresolved_threads_truncated: reviewThreads.totalCount > threads.length,
  };
}
