import * as z from "zod";
import { quote } from "../../names.ts";
import { intArg, repoArg } from "../../tool/args.ts";
import { defineMethod } from "../../tool/define.ts";
import { poll } from "../../tool/poll.ts";
import { briefFailedLogs, failedLogsResult, logLinesArg, readFailedLogs } from "./failed-logs.ts";
import {
  describeJob,
  hasFailed,
  type Job,
  jobArg,
  jobResult,
  listJobs,
  mayComeLater,
  pickJob,
} from "./jobs.ts";
import { clip } from "./lines.ts";
import {
  describeRun,
  findRun,
  openRun,
  type Run,
  type RunScope,
  runArg,
  runResult,
  stateOf,
} from "./lookup.ts";

type JobRow = z.output<typeof jobResult>;

/** With more jobs than this, the text beside a failure's cause counts those that did not fail. */
const MOST_JOBS_BESIDE_CAUSE = 8;

export const view = defineMethod({
  title: "Read a run, with its jobs and why they failed",
  input: z.strictObject({
    run: runArg,
    repo: repoArg,
    attempt: z.int().min(1).optional().meta({ help: "Default: the newest." }),
    job: jobArg
      .optional()
      .meta({ help: "Wait for, and explain, only this job: an ID, URL or name." }),
    wait: intArg(0, 600, 45).describe("Seconds, 0-600, default 45"),
    log_lines: logLinesArg,
  }),
  output: z.object({
    repo: z.string(),
    run: runResult.extend({ jobs: z.array(jobResult) }),
    failed_logs: failedLogsResult,
    waited: z.object({
      seconds: z.number(),
      polls: z.number(),
      ended_by: z.enum(["not_waiting", "settled", "timeout"]),
    }),
    hints: z.array(z.string()),
  }),
  examples: [{ run: 30000000001 }, { run: 30000000001, job: "test", log_lines: 20 }],

  brief({ repo, run, failed_logs, waited, hints }) {
    const { id, workflow, title, attempt, event, branch, head_sha, started_at, jobs } = run;
    const isCounted = failed_logs.length > 0 && jobs.length > MOST_JOBS_BESIDE_CAUSE;
    const explained = new Set(failed_logs.flatMap(({ name, alike }) => [name, ...alike]));
    const listed = isCounted
      ? jobs.filter((job) => hasFailed(job) && !explained.has(job.name))
      : jobs;
    return {
      repo,
      run: { id, workflow, attempt, state: stateOf(run), event, branch, head_sha, started_at },
      title: clip(title, 200),
      failed_logs: briefFailedLogs(failed_logs),
      hints,
      waited: waited.polls > 1 ? waited : undefined,
      job_counts: isCounted ? countStates(jobs) : undefined,
      [isCounted ? "other_failed_jobs" : "jobs"]:
        listed.length > 0 ? listed.map(briefJob) : undefined,
    };
  },

  async run({ wait, log_lines, ...args }, context) {
    const opened = await openRun(args, context);
    const scope = { ...opened, attempt: args.attempt ?? opened.attempt };
    const { state, seconds, polls, timedOut } = await poll(context, {
      seconds: wait,
      read: () => readState(scope, args.job),
      waitingFor({ run, watched }) {
        const done = watched.filter(isCompleted).length;
        if (isCompleted(run) || awaitsApproval(run) || (args.job && done)) return undefined;
        return `The run is ${run.status}: ${done} of ${args.job ? 1 : watched.length} jobs are done`;
      },
    });

    const { run, jobs, watched } = state;
    const unlisted = args.job && watched.length === 0;
    const isWaiting = wait > 0 && !awaitsApproval(run);
    const result = {
      repo: run.repository.full_name,
      run: { ...describeRun(run), jobs: jobs.map(describeJob) },
      waited: {
        seconds,
        polls,
        ended_by: isWaiting ? (timedOut ? "timeout" : "settled") : "not_waiting",
      } as const,
      hints: [
        ...(unlisted ? [`No job ${quote(args.job)} is queued yet.`] : []),
        ...hintsOn(run, jobs),
      ],
    };
    // A job that ran out of time counts as cancelled, so one that is asked for is read too.
    const failed = watched
      .filter((job) => hasFailed(job) || (args.job && job.conclusion === "cancelled"))
      .map(describeJob)
      .map(({ id, name, url, failed_steps }) => ({ id, name, url, step: failed_steps[0] ?? null }));
    const logs = await readFailedLogs(scope, failed, {
      call: context,
      logLines: log_lines,
      beside: result,
    });
    return { ...result, failed_logs: logs.failed_logs, hints: [...result.hints, ...logs.hints] };
  },
});

/** `watched` are the jobs that the call is about: all, or the `wanted` one once it is listed. */
async function readState(scope: RunScope, wanted: string | undefined) {
  const [run, listed] = await Promise.all([findRun(scope), listJobs(scope)]);
  const isUnlisted = (jobs: Job[]) => wanted !== undefined && mayComeLater(jobs, wanted);
  // The run may have ended between the two reads.
  const isBehind = isCompleted(run) && (!listed.every(isCompleted) || isUnlisted(listed));
  const jobs = isBehind ? await listJobs(scope) : listed;
  if (!isCompleted(run) && isUnlisted(jobs)) return { run, jobs, watched: [] };
  return { run, jobs, watched: wanted ? [pickJob(jobs, wanted)] : jobs };
}

function isCompleted({ status }: Run | Job): boolean {
  return status === "completed";
}

function awaitsApproval(run: Run): boolean {
  return ["waiting", "action_required"].includes(stateOf(run));
}

function hintsOn(run: Run, jobs: Job[]): string[] {
  if (awaitsApproval(run)) return [`The run waits for a person to approve it at ${run.html_url}`];
  if (!isCompleted(run)) return ["The run is still going. Call again to wait for its end."];
  if (jobs.some(hasFailed)) return [];
  if (run.conclusion === "startup_failure" || hasFailed(run)) {
    return [`No job failed, so ${run.path} may be invalid. GitHub says why at ${run.html_url}`];
  }
  return jobs.some(({ conclusion }) => conclusion === "cancelled")
    ? ["A job that runs out of time also counts as cancelled. Pass it as job for its last words."]
    : [];
}

function briefJob(job: JobRow) {
  return { id: job.id, name: job.name, state: stateOf(job), failed_steps: job.failed_steps };
}

function countStates(jobs: JobRow[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const state of jobs.map(stateOf)) counts[state] = (counts[state] ?? 0) + 1;
  return counts;
}
