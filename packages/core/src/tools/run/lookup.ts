// Finds the run or job that a call names.

import * as z from "zod";
import { rejected, ToolError } from "../../errors.ts";
import {
  parseRepo,
  type RepoReference,
  repoAt,
  sameRepo,
  slugOf,
  splitLocation,
} from "../../github/references.ts";
import type { RestData } from "../../github/rest.ts";
import { quote } from "../../names.ts";
import { nameOrNumberArg } from "../../tool/args.ts";
import { type Context, type RepoScope, repoParameters } from "../../tool/context.ts";
import { openForRest } from "../repo/rest-scope.ts";

export type Run = RestData<"GET /repos/{owner}/{repo}/actions/runs/{run_id}">;

export interface RunScope extends RepoScope {
  id: number;
  /** Set when the run was named by the URL of one attempt. */
  attempt?: number;
}

export const runArg = nameOrNumberArg.meta({
  help: "A run's ID, or the URL of a run or of one of its jobs.",
});

interface ActionsUrl {
  repo: RepoReference;
  run?: number;
  attempt?: number;
  job?: number;
}

/** The ID that a text is, if it is one. */
export function idOf(text: string): number | undefined {
  return /^#?[1-9]\d{0,14}$/.test(text) ? Number(text.replace("#", "")) : undefined;
}

/** Reads `…/actions/runs/1`, with `/attempts/2` or `/job/3`, and a check's `…/runs/3`. */
export function parseActionsUrl(text: string): ActionsUrl | undefined {
  const { host, path } = splitLocation(text);
  const repo = repoAt(host, path);
  const after = (word: string) => {
    const index = path.indexOf(word, 2);
    return index < 0 ? undefined : idOf(path[index + 1] ?? "");
  };
  if (!repo || !after("runs")) return undefined;
  // The number in an old `/jobs/3` address is no job ID.
  return path[2] === "actions"
    ? { repo, run: after("runs"), attempt: after("attempts"), job: after("job") }
    : { repo, job: after("runs") };
}

/** The repository of a call whose `argument` may be a URL. */
export function openRepositoryOf(
  context: Context,
  argument: string,
  url: ActionsUrl | undefined,
  repo: string | undefined,
): Promise<RepoScope> {
  const given = repo ? parseRepo(repo) : undefined;
  if (given && url && !sameRepo(given, url.repo)) {
    throw rejected(
      `${argument} is in ${slugOf(url.repo)}, not in repo ${slugOf(given)}.`,
      "Leave repo out, or make the two agree.",
    );
  }
  return openForRest(context, url ? { ...given, ...url.repo } : given);
}

export async function openRun(
  { run, repo }: { run: string; repo?: string },
  context: Context,
): Promise<RunScope> {
  const url = parseActionsUrl(run);
  const id = idOf(run) ?? url?.run;
  if (!id) {
    throw rejected(
      `run ${quote(run)} is not a run.`,
      "Use its ID, or a URL with /actions/runs/ in it.",
    );
  }
  return { ...(await openRepositoryOf(context, "run", url, repo)), id, attempt: url?.attempt };
}

export async function runTargets(
  args: { run: string; repo?: string },
  context: Context,
): Promise<string[]> {
  return [slugOf((await openRun(args, context)).repo)];
}

export function runParameters(scope: RunScope) {
  return { ...repoParameters(scope), run_id: scope.id };
}

/** Puts a name to GitHub's bare 404. */
export async function orNotFound<Result>(
  request: Promise<Result>,
  message: string,
  hint: string,
): Promise<Result> {
  try {
    return await request;
  } catch (error) {
    const isMissing = error instanceof ToolError && error.details?.status === 404;
    throw isMissing ? new ToolError("not_found", message, { hint }) : error;
  }
}

export function orMissingRun<Result>(
  { repo, id, attempt }: RunScope,
  request: Promise<Result>,
): Promise<Result> {
  return orNotFound(
    request,
    `${slugOf(repo)} has no run ${id}${attempt ? ` with an attempt ${attempt}` : ""}.`,
    "Use the run's ID, not its number or a job's ID: github_run_read list gives it.",
  );
}

export function findRun(scope: RunScope): Promise<Run> {
  const { github, attempt } = scope;
  const request = attempt
    ? github.restIfChanged(
        "GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}",
        { ...runParameters(scope), attempt_number: attempt },
      )
    : github.restIfChanged("GET /repos/{owner}/{repo}/actions/runs/{run_id}", runParameters(scope));
  return orMissingRun(scope, request);
}

export const runResult = z.object({
  id: z.number(),
  workflow: z.string().nullable(),
  workflow_id: z.number(),
  title: z.string(),
  number: z.number(),
  attempt: z.number(),
  status: z.string().nullable(),
  conclusion: z.string().nullable(),
  event: z.string(),
  branch: z.string().nullable(),
  head_sha: z.string(),
  created_at: z.string(),
  started_at: z.string().nullable(),
  updated_at: z.string(),
  url: z.string(),
});

export function describeRun(run: Run): z.output<typeof runResult> {
  return {
    id: Number(run.id),
    workflow: run.name ?? null,
    workflow_id: run.workflow_id,
    title: run.display_title,
    number: run.run_number,
    attempt: run.run_attempt ?? 1,
    status: run.status,
    conclusion: run.conclusion,
    event: run.event,
    branch: run.head_branch,
    head_sha: run.head_sha,
    created_at: run.created_at,
    started_at: run.run_started_at ?? null,
    updated_at: run.updated_at,
    url: run.html_url,
  };
}

/** One word for a run or a job: how it ended, or else where it stands. */
export function stateOf(item: { status: string | null; conclusion: string | null }): string {
  return item.conclusion ?? item.status ?? "unknown";
}
