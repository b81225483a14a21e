import * as z from "zod";
import { checkAll, ToolError } from "../../errors.ts";
import { mutation } from "../../github/batch.ts";
import {
  CreatePullDocument,
  type CreatePullRequestInput,
} from "../../github/operations.generated.ts";
import { slugOf } from "../../github/references.ts";
import {
  bodyArg,
  headShaArg,
  issuesArg,
  loginsArg,
  nameArg,
  namesArg,
  repoArg,
  titleArg,
} from "../../tool/args.ts";
import type { Context, RepoScope } from "../../tool/context.ts";
import { defineTool } from "../../tool/define.ts";
import { errorsResult, stepErrors, writeResult } from "../../tool/results.ts";
import { attachedResult, attachmentsArg, prepareAttachments } from "../attachment/attachments.ts";
import { checkLength, sameText } from "../issue/body.ts";
import { EditReport } from "../issue/edit-report.ts";
import { relatedIssueResult } from "../issue/lookup.ts";
import { addAssignees, addLabels, type KnownIssue } from "../issue/metadata.ts";
import { resolveLabels } from "../label/lookup.ts";
import { resolveMilestone } from "../milestone/lookup.ts";
import { resolveAssignees } from "../people/lookup.ts";
import {
  briefPlacement,
  place,
  placementArgs,
  placementResult,
  placementTargets,
  preparePlacement,
} from "../project/placement.ts";
import { findRepository, isViewers } from "../repo/lookup.ts";
import { addClosingLines, appendAboveClosing, describeClosing, resolveClosed } from "./closing.ts";
import { knownPull, readEditable, updatePull } from "./editing.ts";
import { headMoved } from "./lookup.ts";
import { checkPair, openPullsFrom } from "./pair.ts";
import { changeReviewers, checkNotAuthor, resolveReviewers, reviewersArg } from "./reviewers.ts";

const input = z.strictObject({
  head: nameArg,
  base: nameArg.optional().meta({ help: "Default: the default branch." }),
  title: titleArg,
  body: bodyArg.optional(),
  draft: z.boolean().optional(),
  head_sha: headShaArg,
  repo: repoArg,
  labels: namesArg.optional(),
  assignees: loginsArg.optional(),
  reviewers: reviewersArg.optional().describe("Or org/team"),
  milestone: nameArg.optional().meta({ help: "Its title. It must exist." }),
  closes: issuesArg.optional(),
  ...placementArgs,
  attachments: attachmentsArg,
});

const FOUND_AFTER_FAILURE = "GitHub reported a failure, but the pull request exists.";

export const tool = defineTool({
  id: "github_pr_create",
  title: "Open a pull request",
  description:
    "Open a pull request from a pushed branch. head: branch, or owner:branch for a fork.",
  help: "Nothing is pushed. Both branches and every name are checked first, and a bad one writes nothing.",
  toolset: "pull_requests",
  effect: "add",
  input,
  output: z.object({
    ...writeResult,
    pr: z.object({ number: z.number(), url: z.string(), title: z.string() }),
    base: z.string(),
    head: z.string(),
    head_sha: z.string(),
    draft: z.boolean(),
    closing_issues: z.array(relatedIssueResult),
    project: placementResult,
    ...attachedResult,
    errors: errorsResult,
  }),
  examples: [
    { head: "feature", title: "Add coupons", labels: ["ui"], reviewers: ["hubot"], closes: [6] },
  ],
  subject: "head",

  async targets(args, context) {
    const scope = await context.repository(args.repo);
    return [slugOf(scope.repo), ...(await placementTargets(context, scope, args))];
  },
  brief: (result) => ({ ...result, project: briefPlacement(result.project) }),

  async run(args, context) {
    const home = await context.repository(args.repo);
    const plan = await prepare(home, args, context);
    const { repository, pair, closes, attach } = plan;
    const { slug: repo, foreign } = repository;
    const attached = await attach(
      checkLength(addClosingLines(args.body ?? "", closes, repo)),
      appendAboveClosing,
    );

    const { pull, wasLost } = await createPull(home, {
      repositoryId: repository.id,
      baseRefName: pair.base,
      headRefName: pair.head,
      title: args.title,
      body: attached.body,
      draft: args.draft,
    });

    const scope = { ...home, number: pull.number };
    const [placed, metadataError] = await Promise.all([
      place(context, plan.placement, { id: pull.id, scope }),
      setMetadata(knownPull(scope, pull), plan),
    ]);

    const closing = describeClosing(pull, { repo, defaultBranch: pair.defaultBranch }, closes);
    const hasMoved = args.head_sha && pull.headRefOid !== pair.headOid;
    return {
      repo,
      pr: { number: pull.number, url: pull.url, title: pull.title },
      base: pair.base,
      head: pair.head,
      head_sha: pull.headRefOid,
      draft: pull.isDraft,
      closing_issues: closing.issues,
      project: placed.project,
      attachments: attached.report.attachments,
      notes: [...closing.notes, ...attached.report.notes],
      foreign,
      errors: stepErrors({
        create: wasLost ? new ToolError("upstream_error", FOUND_AFTER_FAILURE) : undefined,
        attachments: attached.error,
        metadata: metadataError,
        head_sha: hasMoved ? headMoved(pair.head, pull.headRefOid, pair.headOid) : undefined,
        ...placed.failures,
      }),
    };
  },
});

/** Both branches and every name are checked here, in one round trip. */
async function prepare(home: RepoScope, args: z.output<typeof input>, context: Context) {
  const [repository, pair, labels, people, reviewers, milestone, closes, placement, attach] =
    await checkAll([
      findRepository(home),
      checkPair(home, args),
      resolveLabels(home, args.labels),
      resolveAssignees(home, args.assignees),
      resolveReviewers(home, args.reviewers),
      args.milestone ? resolveMilestone(home, args.milestone) : undefined,
      resolveClosed(home, args.closes, "closes"),
      preparePlacement(context, home, args),
      prepareAttachments(context, home, args.attachments),
    ]);
  checkNotAuthor(reviewers, home.github.host.viewerLogin);
  return { repository, pair, labels, people, reviewers, milestone, closes, placement, attach };
}

/** Only one open pull request can join a pair, and there was none, so the viewer's is this one. */
function createPull(scope: RepoScope, wanted: CreatePullRequestInput) {
  return scope.github.apply(
    mutation(
      CreatePullDocument,
      { input: wanted },
      {
        read({ createPullRequest: payload }) {
          return payload?.pullRequest && { pull: payload.pullRequest, wasLost: false };
        },
        async readBack() {
          const open = await openPullsFrom(scope, wanted.headRefName);
          const made = open.find(({ baseRefName }) => baseRefName === wanted.baseRefName);
          const pull = made && (await readEditable({ ...scope, number: made.number }));
          const isOurs =
            pull && isViewers(scope.github, pull) && sameText(pull.title, wanted.title);
          return isOurs && { pull, wasLost: true };
        },
      },
    ),
  );
}

/** Neither API takes any of these with the pull request itself. Gives what failed, as one error. */
async function setMetadata(
  pull: KnownIssue,
  { labels, people, reviewers, milestone }: Awaited<ReturnType<typeof prepare>>,
): Promise<ToolError | undefined> {
  const report = new EditReport(pull);
  await Promise.all([
    changeReviewers(report, "reviewers", "POST", reviewers),
    report.write([
      addLabels(pull, "labels", labels),
      addAssignees(pull, "assignees", people),
      updatePull(pull, { milestone: milestone?.existing }),
    ]),
  ]);
  const failures = new Map([...report.refused, ...report.ignored]);
  const [first] = failures.values();
  return first?.adding(`Not set: ${[...failures.keys()].join(", ")}.`);
}
