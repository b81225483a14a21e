// Why jobs failed: the `failed_logs` of a run, and of a pull request's checks.

import * as z from "zod";
import { attempt, ToolError } from "../../errors.ts";
import type { Call } from "../../github/call.ts";
import { intArg } from "../../tool/args.ts";
import type { RepoScope } from "../../tool/context.ts";
import { cutResult, unavailableParts, unavailableResult } from "../../tool/results.ts";
import { annotationResult, fitAnnotations, readAnnotations } from "./annotations.ts";
import { openLog, scanLog } from "./download.ts";
import type { Line } from "./excerpt/pool.ts";
import { fingerprintOf, selectLines } from "./excerpt/select.ts";
import { compilePatterns } from "./excerpt/signals.ts";
import { Survey } from "./excerpt/survey.ts";
import { failedSteps, findJob } from "./jobs.ts";
import { clip, Recent } from "./lines.ts";

export interface FailedJob {
  id: number;
  name: string;
  url: string;
  /** The step that failed. Left undefined, it is looked up. */
  step?: string | null;
}

interface Reading {
  call: Call;
  logLines: number;
}

export const logLinesArg = intArg(0, 500, 0)
  .describe("Also each failed log's last lines, 0-500")
  .meta({ help: "The cause is in the excerpt even without them." });

const failedLogResult = z.object({
  name: z.string(),
  job: z.number(),
  url: z.string(),
  step: z.string().nullable(),
  /** Other jobs that failed in the same way. */
  alike: z.array(z.string()),
  excerpt: z.string().nullable(),
  tail: z.string().nullable(),
  annotations: z.array(annotationResult),
  error: z.string().nullable(),
  cut: cutResult.optional(),
  unavailable: unavailableResult.optional(),
});
export const failedLogsResult = z.array(failedLogResult);
type FailedLog = z.output<typeof failedLogResult>;

const WHOLE_RESULT = 6000;
/** The rest of a result may be longer as JSON, but its text is kept within this. */
const MOST_ROOM_BESIDE = 1800;
const LEAST_EXCERPT = 2500;
const MOST_REPORTED = 3;
const MOST_READ = 12;
const LONGEST_TAIL_LINE = 1000;
/** Milliseconds after which the logs are asked for, and there is nothing to do but wait. */
const REQUESTS_ARE_OUT = 20;
/** Jobs that only wait for the others, and fail when one of those does. */
const ROLL_UP =
  /^(?:all[\s_-]+(?:\w+[\s_-]+)?(?:checks|jobs|tests|green|good|pass\w*)(?:[\s_-]+\w+)?|alls?[\s_-]?green|(?:ci|checks?|tests?|build|required|merge)[\s_-]+(?:success\w*|ok|pass\w*|status|results?|complete\w*|gate|done)|required[\s_-]+checks|conclusion)$/i;
const WAY_BACK = "Read around line L… with github_run_read: method log, job, from_line.";

/** `beside` is the rest of the result, for which the excerpts leave room. */
export async function readFailedLogs(
  scope: RepoScope,
  jobs: readonly FailedJob[],
  { beside, ...reading }: Reading & { beside: object },
): Promise<{ failed_logs: FailedLog[]; hints: string[] }> {
  const real = jobs.filter(({ name }) => !ROLL_UP.test(name.split(" / ").at(-1) ?? name));
  const ordered = mostVariedFirst(real.length > 0 ? real : jobs);
  if (jobs.length > 0) setTimeout(compilePatterns, REQUESTS_ARE_OUT).unref();
  const examined = await Promise.all(
    ordered.slice(0, MOST_READ).map((job) => examine(scope, job, reading)),
  );
  const groups = groupBy(examined, ({ job, lines }) => fingerprintOf(lines) || job.id);
  // A log that says something goes before one that could not be read.
  const reported = groups
    .sort(([a], [b]) => Number(b.lines.length > 0) - Number(a.lines.length > 0))
    .slice(0, MOST_REPORTED);

  const covered = new Set(reported.flat().map(({ job }) => job.id));
  const hints = [
    ...(examined.some(({ lines }) => lines.length > 0) ? [WAY_BACK] : []),
    ...leftOut(ordered.filter(({ id }) => !covered.has(id))),
  ];
  const room =
    WHOLE_RESULT -
    Math.min(jsonLength(beside), MOST_ROOM_BESIDE) -
    jsonLength({ failed_logs: [], hints });
  return { failed_logs: reported.map((group) => describe(group, room)), hints };
}

/** For a tool's `brief`: the job's ID says all that its URL does. */
export function briefFailedLogs(logs: readonly FailedLog[]) {
  return logs.length > 0 ? logs.map(({ url: _, ...log }) => log) : undefined;
}

type Examined = Awaited<ReturnType<typeof examine>>;

async function examine(scope: RepoScope, job: FailedJob, reading: Reading) {
  const [log, annotations, details] = await Promise.all([
    surveyLog(scope, job.id, reading),
    attempt(readAnnotations(scope, job.id)),
    job.step === undefined ? attempt(findJob(scope, job.id)) : undefined,
  ]);
  const step = details && !(details instanceof ToolError) ? failedSteps(details)[0] : job.step;
  const stepError = details instanceof ToolError ? details : undefined;
  return { job: { ...job, step: step ?? null }, annotations, stepError, ...log };
}

async function surveyLog(
  scope: RepoScope,
  job: number,
  { call, logLines }: Reading,
): Promise<{ lines: Line[]; tail: string[]; error: ToolError | undefined }> {
  const log = await attempt(openLog(scope, job));
  if (log instanceof ToolError) {
    if (log.details?.cancelled) throw log;
    return { lines: [], tail: [], error: log };
  }
  const survey = new Survey();
  const tail = new Recent<string>(logLines);
  let lastInTail = 0;
  const error = await scanLog(log, call, (text, number) => {
    survey.add(text, number);
    if (logLines === 0 || text === "" || number === lastInTail) return;
    tail.push(clip(text, LONGEST_TAIL_LINE));
    lastInTail = number;
  });
  const lines = survey.finish();
  const empty = lines.length === 0 ? new ToolError("not_found", "The log is empty.") : undefined;
  return { lines, tail: tail.last(), error: error ?? empty };
}

function describe([first, ...others]: [Examined, ...Examined[]], room: number): FailedLog {
  const { job, lines, tail, annotations, error, stepError } = first;
  const isRefused = annotations instanceof ToolError;
  const log: FailedLog = {
    name: job.name,
    job: job.id,
    url: job.url,
    step: job.step,
    alike: others.map((other) => other.job.name),
    excerpt: null,
    tail: null,
    error: error?.summary ?? null,
    ...fitAnnotations(isRefused ? [] : annotations, lines.length > 0),
    ...((isRefused || stepError) && {
      unavailable: unavailableParts({
        annotations: isRefused ? annotations : undefined,
        step: stepError,
      }),
    }),
  };
  const excerpt = selectLines(lines, Math.max(LEAST_EXCERPT, room - jsonLength(log)));
  return { ...log, excerpt: excerpt || null, tail: tail.join("\n") || null };
}

function leftOut(jobs: FailedJob[]): string[] {
  if (jobs.length === 0) return [];
  const named = jobs.slice(0, 3).map(({ name, id }) => `${clip(name, 60)} (job ${id})`);
  return [
    `Failed jobs not covered here: ${jobs.length}, such as ${named.join(", ")}. For one's cause, pass its job to github_run_read view.`,
  ];
}

/** One job of each matrix and step in turn, so that a large matrix cannot crowd out another failure. */
function mostVariedFirst(jobs: readonly FailedJob[]): FailedJob[] {
  return groupBy(jobs, ({ name, step }) => `${name.split(" (")[0]}\n${step}`)
    .flatMap((group) => group.map((job, turn) => ({ job, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ job }) => job);
}

function groupBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => unknown,
): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) {
      group.push(item);
    } else {
      groups.set(key, [item]);
    }
  }
  return [...groups.values()];
}

function jsonLength(value: object): number {
  return JSON.stringify(value).length;
}
