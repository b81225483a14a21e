import { type Domain, route, type SandboxReply, type SandboxRequest } from "../../domain.ts";
import { notFound, Refusal } from "../../refusal.ts";
import { restPage } from "../../rest/router.ts";
import type { Viewer } from "../../viewer.ts";
import type { World } from "../../world.ts";
import { slugOf } from "../repos/model.ts";
import { createJob, type Job, newestAttempt, type Run, runUrl, startAttempt } from "./model.ts";
import {
  jobAt,
  jobsOf,
  needControl,
  readable,
  restJob,
  restRun,
  runAt,
  runsIn,
  workflowAt,
} from "./rest.ts";

type Filter = Partial<Record<"branch" | "event" | "status" | "head_sha", string>>;

const MOST_FILTERED_RUNS = 1000;

function listRuns(world: World, all: Run[], filter: Filter, request: SandboxRequest): SandboxReply {
  const { branch, event, status, head_sha } = filter;
  const runs = all.toReversed().filter((run) => {
    const states: unknown[] = [newestAttempt(run).status, newestAttempt(run).conclusion];
    return (
      (!branch || run.branch === branch) &&
      (!event || run.event === event) &&
      (!head_sha || run.checkSuite.commit.oid === head_sha) &&
      (!status || states.includes(status.toUpperCase()))
    );
  });
  const listed = branch || event || status || head_sha ? runs.slice(0, MOST_FILTERED_RUNS) : runs;
  return restPage(listed, request, (page) => ({
    total_count: runs.length,
    workflow_runs: page.map((run) => restRun(world, run, newestAttempt(run), request)),
  }));
}

function listJobs(jobs: Job[], request: SandboxRequest): SandboxReply {
  return restPage(jobs, request, (page) => ({
    total_count: jobs.length,
    jobs: page.map((job) => restJob(job, request)),
  }));
}

/** Jobs that do not run again are copied into the new attempt, under new IDs. */
function rerun(run: Run, viewer: Viewer, isRepeated: (job: Job) => boolean, debug?: boolean) {
  needControl(run.workflow, viewer);
  const { status, jobs } = newestAttempt(run);
  if (status !== "COMPLETED") throw new Refusal("FORBIDDEN", "This workflow is already running");
  if (!jobs.some(isRepeated)) throw new Refusal("FORBIDDEN", "This workflow run cannot be retried");
  startAttempt(viewer.world, run, "QUEUED", debug);
  for (const job of jobs) {
    const { name, conclusion, log, steps, notes } = job;
    const fields = isRepeated(job)
      ? ({ status: "QUEUED" } as const)
      : { conclusion, log, steps, notes };
    createJob(viewer.world, run, { name, ...fields });
  }
  return { status: 201, json: {} };
}

export const runs: Domain = {
  resolvers: { WorkflowRun: { url: (run: Run, _, { world }) => runUrl(world, run) } },
  routes: [
    route("GET /repos/{owner}/{repo}/actions/runs", (input, viewer, request) =>
      listRuns(viewer.world, runsIn(viewer.world, readable(input, viewer)), input, request),
    ),
    route(
      "GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs",
      (input, viewer, request) => {
        const workflow = workflowAt(input, viewer);
        const own = runsIn(viewer.world, workflow.repository).filter(
          (run) => run.workflow === workflow,
        );
        return listRuns(viewer.world, own, input, request);
      },
    ),
    route("GET /repos/{owner}/{repo}/actions/runs/{run_id}", (input, viewer, request) => {
      const run = runAt(input, viewer);
      return { status: 200, json: restRun(viewer.world, run, newestAttempt(run), request) };
    }),
    route(
      "GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}",
      (input, viewer, request) => {
        const run = runAt(input, viewer);
        const attempt = run.attempts[input.attempt_number - 1] ?? notFound();
        return { status: 200, json: restRun(viewer.world, run, attempt, request) };
      },
    ),
    route("GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs", (input, viewer, request) => {
      const run = runAt(input, viewer);
      return listJobs(input.filter === "all" ? jobsOf(run) : newestAttempt(run).jobs, request);
    }),
    route(
      "GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/jobs",
      (input, viewer, request) => {
        const attempt = runAt(input, viewer).attempts[input.attempt_number - 1] ?? notFound();
        return listJobs(attempt.jobs, request);
      },
    ),
    route("GET /repos/{owner}/{repo}/actions/jobs/{job_id}", (input, viewer, request) => ({
      status: 200,
      json: restJob(jobAt(input, viewer), request),
    })),
    route(
      "GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations",
      (input, viewer, request) => {
        const { world } = viewer;
        const job = jobAt({ ...input, job_id: input.check_run_id }, viewer, "checks");
        const { repository } = job.run.workflow;
        return restPage(job.notes, request, (page) =>
          page.map(({ level, message, path = ".github", line = 1 }) => ({
            path,
            blob_href: world.url(`${slugOf(repository)}/blob/${job.checkSuite.commit.oid}/${path}`),
            start_line: line,
            end_line: line,
            start_column: null,
            end_column: null,
            annotation_level: level,
            title: "",
            message,
            raw_details: "",
          })),
        );
      },
    ),
    route("POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun", (input, viewer) =>
      rerun(runAt(input, viewer), viewer, () => true, input.enable_debug_logging),
    ),
    route("POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs", (input, viewer) => {
      const hasFailed = ({ conclusion }: Job) =>
        conclusion !== "SUCCESS" && conclusion !== "SKIPPED";
      return rerun(runAt(input, viewer), viewer, hasFailed, input.enable_debug_logging);
    }),
    route("POST /repos/{owner}/{repo}/actions/jobs/{job_id}/rerun", (input, viewer) => {
      const job = jobAt(input, viewer);
      return rerun(job.run, viewer, (other) => other === job, input.enable_debug_logging);
    }),
    route("POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel", (input, viewer) => {
      const run = runAt(input, viewer);
      needControl(run.workflow, viewer);
      if (newestAttempt(run).status === "COMPLETED") {
        throw new Refusal("CONFLICT", "Cannot cancel a workflow run that is completed.", {
          status: 409,
        });
      }
      run.isCancelling = true;
      return { status: 202, json: {} };
    }),
  ],
};
