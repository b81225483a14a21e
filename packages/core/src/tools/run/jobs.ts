import * as z from "zod";
import { ToolError } from "../../errors.ts";
import { slugOf } from "../../github/references.ts";
import type { RestData } from "../../github/rest.ts";
import { findByName, listChoices, quote } from "../../names.ts";
import { nameOrNumberArg } from "../../tool/args.ts";
import { type RepoScope, repoParameters } from "../../tool/context.ts";
import {
  idOf,
  orMissingRun,
  orNotFound,
  parseActionsUrl,
  type RunScope,
  runParameters,
} from "./lookup.ts";
import { PAGE_SIZE, readPages } from "./pages.ts";

export type Job = RestData<"GET /repos/{owner}/{repo}/actions/jobs/{job_id}">;

export const jobArg = nameOrNumberArg.meta({ help: "A job's ID or URL, or with run its name." });

export function hasFailed({ conclusion }: { conclusion: string | null }): boolean {
  return conclusion === "failure" || conclusion === "timed_out";
}

export function failedSteps({ steps = [] }: Job): string[] {
  return steps.filter(hasFailed).map(({ name }) => name);
}

/** Every job of the attempt, however large its matrix. */
export async function listJobs(scope: RunScope): Promise<Job[]> {
  const { github, attempt } = scope;
  const pages = readPages(async (page) => {
    const parameters = { ...runParameters(scope), per_page: PAGE_SIZE, page };
    const { total_count, jobs } = attempt
      ? await github.restIfChanged(
          "GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/jobs",
          { ...parameters, attempt_number: attempt },
        )
      : await github.restIfChanged(
          "GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs",
          parameters,
        );
    return { total: total_count, items: jobs };
  });
  return (await orMissingRun(scope, pages)).items;
}

export function findJob(scope: RepoScope, id: number): Promise<Job> {
  return orNotFound(
    scope.github.rest("GET /repos/{owner}/{repo}/actions/jobs/{job_id}", {
      ...repoParameters(scope),
      job_id: id,
    }),
    `${slugOf(scope.repo)} has no job ${id}.`,
    "github_run_read view gives a run's jobs with their IDs.",
  );
}

function jobIdIn(text: string): number | undefined {
  return idOf(text) ?? parseActionsUrl(text)?.job;
}

function matchJob(jobs: readonly Job[], wanted: string): Job | undefined {
  const id = jobIdIn(wanted);
  return jobs.find((each) => each.id === id) ?? findByName(jobs, wanted, ({ name }) => name);
}

/** GitHub lists a job, and gives it an ID, only once the jobs that it needs have ended. */
export function mayComeLater(jobs: readonly Job[], wanted: string): boolean {
  return !jobIdIn(wanted) && !matchJob(jobs, wanted);
}

/** The one of a run's jobs that an ID, a URL or a name means. */
export function pickJob(jobs: readonly Job[], wanted: string): Job {
  const job = matchJob(jobs, wanted);
  if (job) return job;
  const names = jobs.map(({ name }) => name);
  throw new ToolError("not_found", `The run has no job ${quote(wanted)}.`, {
    hint: listChoices("jobs", wanted, names),
  });
}

export const jobResult = z.object({
  id: z.number(),
  name: z.string(),
  status: z.string(),
  conclusion: z.string().nullable(),
  started_at: z.string().nullable(),
  completed_at: z.string().nullable(),
  url: z.string(),
  failed_steps: z.array(z.string()),
});

export function describeJob(job: Job): z.output<typeof jobResult> {
  const { name, status, conclusion, started_at, completed_at } = job;
  const [id, url] = [Number(job.id), job.html_url ?? job.url];
  return {
    id,
    name,
    status,
    conclusion,
    started_at,
    completed_at,
    url,
    failed_steps: failedSteps(job),
  };
}
