// Every check of a pull request's head, and the verdict on them.
import * as z from "zod";
import { attempt, ToolError } from "../../errors.ts";
import {
  PullChecksDocument,
  type PullChecksQuery,
  PullRulesDocument,
} from "../../github/operations.generated.ts";
import { continuation, nodesOf } from "../../github/paging.ts";
import { type NumberedScope, repoParameters } from "../../tool/context.ts";
import { lower } from "../../tool/results.ts";
import { issueVariables } from "../issue/lookup.ts";
import { required } from "../repo/lookup.ts";
import type { FailedJob } from "../run/failed-logs.ts";
import { hasFailed, listJobs } from "../run/jobs.ts";
import { partialPull } from "./lookup.ts";

/** In the order in which they are listed. */
const BUCKETS = ["fail", "pending", "pass", "skipping"] as const;
type Bucket = (typeof BUCKETS)[number];

const PENDING = /^(pending|expected|queued|in_progress|waiting|requested|stale)$/;

export const verdictResult = z.object({
  overall: z.enum(["none", "fail", "pending", "pass"]),
  pass: z.number(),
  fail: z.number(),
  pending: z.number(),
  skipping: z.number(),
  required_fail: z.number(),
  required_pending: z.number(),
  /** Some checks are hidden from the token, so the counts lack them. */
  truncated: z.boolean(),
});
export type Verdict = z.output<typeof verdictResult>;

export const checkRunResult = z.object({
  name: z.string(),
  workflow: z.string().nullable(),
  bucket: z.enum(BUCKETS),
  required: z.boolean(),
  state: z.string(),
  url: z.string().nullable(),
});

export interface Check extends z.output<typeof checkRunResult> {
  /** Of a check run; for Actions, that is the job's. A newer run has a higher one. */
  id?: number;
  /** Keeps namesakes apart: what started its workflow, or its App, or its suite if those are hidden. */
  event?: string;
}

export type Checks = Awaited<ReturnType<typeof readChecks>>;

type PullNode = Extract<
  NonNullable<PullChecksQuery["repository"]>["issueOrPullRequest"],
  { __typename: "PullRequest" }
>;
type ContextNode = NonNullable<
  NonNullable<NonNullable<PullNode["statusCheckRollup"]>["contexts"]["nodes"]>[number]
>;

function inState(word: string): { state: string; bucket: Bucket } {
  const state = lower(word);
  if (state === "success") return { state, bucket: "pass" };
  if (state === "skipped" || state === "neutral") return { state, bucket: "skipping" };
  return { state, bucket: PENDING.test(state) ? "pending" : "fail" };
}

function fromNode(node: ContextNode, mayHideWorkflow: boolean): Check {
  const required = node.isRequired;
  if (node.__typename === "StatusContext") {
    const { context: name, state, targetUrl: url } = node;
    return { name, workflow: null, ...inState(state), required, url };
  }
  const { workflowRun: run, app, id: suiteId } = node.checkSuite;
  return {
    name: node.name,
    workflow: run?.workflow.name ?? null,
    ...inState(node.status === "COMPLETED" ? (node.conclusion ?? "stale") : node.status),
    required,
    url: node.detailsUrl,
    id: node.databaseId ?? undefined,
    event: run?.event ?? (mayHideWorkflow ? suiteId : app?.slug),
  };
}

/** Drops the runs that a newer one has superseded, and puts failures first. */
function current(checks: Check[]): Check[] {
  const oldestFirst = checks.toSorted((a, b) => (a.id ?? 0) - (b.id ?? 0));
  const keyOf = ({ name, workflow, event, id }: Check) =>
    JSON.stringify([name, workflow, event, id === undefined]);
  const newest = new Map(oldestFirst.map((check) => [keyOf(check), check]));
  return BUCKETS.flatMap((bucket) => [...newest.values()].filter((each) => each.bucket === bucket));
}

async function readRollup(scope: NumberedScope, after?: string) {
  const { data, errorAt } = await scope.github.queryPartial(PullChecksDocument, {
    ...issueVariables(scope),
    after,
  });
  const pull = partialPull(scope, { data, errorAt });
  const contexts = pull.statusCheckRollup?.contexts;
  const isHidden = !contexts || contexts.nodes?.includes(null);
  return {
    pull: { ...pull, repo: required(scope, data.repository).nameWithOwner },
    checks: nodesOf(contexts).map((node) => fromNode(node, Boolean(errorAt("")))),
    refusal: isHidden ? errorAt("") : undefined,
    cursor: continuation(contexts).cursor,
  };
}

async function readWholeRollup(scope: NumberedScope) {
  let whole = await readRollup(scope);
  while (whole.cursor) {
    const page = await readRollup(scope, whole.cursor);
    const checks = [...whole.checks, ...page.checks];
    // After a push, the pages so far are about another commit.
    whole =
      page.pull.headRefOid === whole.pull.headRefOid
        ? { ...page, checks, refusal: whole.refusal ?? page.refusal }
        : await readRollup(scope);
  }
  return whole;
}

/** What the base branch demands, by its protection or by rulesets, as far as the token can see. */
async function readRules(scope: NumberedScope) {
  const { data } = await scope.github.queryPartial(PullRulesDocument, issueVariables(scope));
  const { refUpdateRule: protection, rules } = data.repository?.pullRequest?.baseRef ?? {};
  const requiredChecks = (protection?.requiredStatusCheckContexts ?? []).filter(
    (name) => name !== null,
  );
  let requiresResolvedThreads = protection?.requiresConversationResolution ?? false;
  for (const { parameters } of nodesOf(rules)) {
    if (parameters?.__typename === "RequiredStatusChecksParameters") {
      requiredChecks.push(...parameters.requiredStatusChecks.map(({ context }) => context));
    }
    if (parameters?.__typename === "PullRequestParameters") {
      requiresResolvedThreads ||= parameters.requiredReviewThreadResolution;
    }
  }
  return { requiredChecks, requiresResolvedThreads };
}

/** Fine-grained tokens cannot read check runs, but can read the same jobs through Actions. */
async function readJobs(scope: NumberedScope, head_sha: string, requiredNames: string[]) {
  const { github } = scope;
  const parameters = { ...repoParameters(scope), per_page: 100 };
  const runs = [];
  const route = "GET /repos/{owner}/{repo}/actions/runs";
  for await (const { data } of github.restPages(route, { ...parameters, head_sha })) {
    runs.push(...data.workflow_runs);
  }

  const jobsOfRuns = runs.map(async ({ id: runId, name: workflow = null, event }) => {
    const jobs = await listJobs({ ...scope, id: Number(runId) });
    return jobs.map(({ id, name, status, conclusion, html_url: url }): Check => {
      const required = requiredNames.includes(name);
      return {
        name,
        workflow,
        ...inState(conclusion ?? status),
        required,
        url,
        id: Number(id),
        event,
      };
    });
  });
  return (await Promise.all(jobsOfRuns)).flat();
}

/** `hiddenState` is GitHub's own verdict, which also counts what the token cannot see. */
function judge(checks: Check[], isPartial: boolean, hiddenState: string | undefined): Verdict {
  const count = (bucket: Bucket, among = checks) =>
    among.filter((check) => check.bucket === bucket).length;
  const requiredChecks = checks.filter((check) => check.required);
  const buckets = [...checks, ...(hiddenState ? [inState(hiddenState)] : [])].map(
    ({ bucket }) => bucket,
  );
  const worst = (["fail", "pending"] as const).find((bucket) => buckets.includes(bucket));
  return {
    overall: worst ?? (buckets.length > 0 ? "pass" : "none"),
    pass: count("pass"),
    fail: count("fail"),
    pending: count("pending"),
    skipping: count("skipping"),
    required_fail: count("fail", requiredChecks),
    required_pending: count("pending", requiredChecks),
    truncated: isPartial,
  };
}

/** A required check that has not reported is missing from the list, and must not pass for done. */
function unreported(requiredNames: string[], checks: Check[]): Check[] {
  return requiredNames
    .filter((name) => !checks.some((check) => check.name === name))
    .map((name) => ({ name, workflow: null, ...inState("expected"), required: true, url: null }));
}

/** `verdict` is null when the token sees nothing of the checks; `error` says what it misses. */
export async function readChecks(scope: NumberedScope) {
  const [{ pull, checks, refusal }, rules] = await Promise.all([
    readWholeRollup(scope),
    readRules(scope),
  ]);
  if (!refusal) {
    const expected = pull.state === "OPEN" ? unreported(rules.requiredChecks, checks) : [];
    const runs = current([...checks, ...expected]);
    return { pull, rules, runs, verdict: judge(runs, false, undefined), error: undefined };
  }

  const jobs = await attempt(readJobs(scope, pull.headRefOid, rules.requiredChecks));
  const hasJobs = !(jobs instanceof ToolError);
  const runs = current([...checks, ...(hasJobs ? jobs : [])]);
  const state = pull.statusCheckRollup?.state;
  const counted = hasJobs ? "only statuses and Actions jobs are listed" : "they are not listed";
  const error = new ToolError("forbidden", `The token cannot read check runs, so ${counted}.`, {
    hint: "Use a classic token or an App with Checks: read. Actions: read shows the jobs.",
  });
  return { pull, rules, runs, verdict: state || hasJobs ? judge(runs, true, state) : null, error };
}

/** The checks that have a log to explain them. A check run of Actions has the ID of its job. */
export function failedJobs(checks: readonly Check[]): FailedJob[] {
  return checks.flatMap(({ id, name, url, workflow, state }) =>
    id && url && workflow && hasFailed({ conclusion: state }) ? [{ id, name, url }] : [],
  );
}

/** Zeros go without saying. */
export function briefVerdict(verdict: Verdict | null) {
  return verdict && Object.fromEntries(Object.entries(verdict).filter(([, value]) => value));
}
