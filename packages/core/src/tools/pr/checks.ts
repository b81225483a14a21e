import * as z from "zod";
import { badCursor } from "../../github/paging.ts";
import { cursorArg, intArg, repoArg } from "../../tool/args.ts";
import { defineMethod } from "../../tool/define.ts";
import { poll } from "../../tool/poll.ts";
import { lower, pageResult, unavailableParts, unavailableResult } from "../../tool/results.ts";
import {
  briefFailedLogs,
  failedLogsResult,
  logLinesArg,
  readFailedLogs,
} from "../run/failed-logs.ts";
import { fitting, ROW_BUDGET, sizeOf } from "./budget.ts";
import {
  briefVerdict,
  type Checks,
  checkRunResult,
  failedJobs,
  readChecks,
  type Verdict,
  verdictResult,
} from "./check-runs.ts";
import { eventPrArg, openPull } from "./lookup.ts";

const LEAST_ROOM_FOR_ROWS = 1500;

type Ending = "not_waiting" | "settled" | "failed" | "timeout";

export const checks = defineMethod({
  title: "Read or wait for the checks of a pull request",
  input: z.strictObject({
    pr: eventPrArg,
    repo: repoArg,
    wait: intArg(0, 600, 45).describe("Seconds, 0-600, default 45"),
    fail_fast: z
      .boolean()
      .default(true)
      .describe("Default true")
      .meta({ help: "Stop waiting at the first failure." }),
    log_lines: logLinesArg,
    cursor: cursorArg,
  }),
  output: z.object({
    repo: z.string(),
    pr: z.object({ number: z.number(), state: z.string(), head_sha: z.string() }),
    checks: verdictResult,
    failed_logs: failedLogsResult,
    check_runs: z.array(checkRunResult),
    waited: z.object({
      seconds: z.number(),
      polls: z.number(),
      ended_by: z.enum(["not_waiting", "settled", "failed", "timeout"]),
    }),
    hints: z.array(z.string()),
    unavailable: unavailableResult,
    ...pageResult,
  }),
  rows: "check_runs",
  examples: [{ pr: 121 }, { pr: 122, wait: 0 }],

  brief: ({ checks, failed_logs, check_runs, waited, hints, ...result }) => ({
    ...result,
    checks: briefVerdict(checks),
    waited: waited.polls > 1 ? waited : null,
    failed_logs: briefFailedLogs(failed_logs),
    // Beside the cause of a failure, the count of what passed is enough.
    check_runs: check_runs
      .filter(({ bucket }) => failed_logs.length === 0 || ["fail", "pending"].includes(bucket))
      .map(({ bucket, required, url, ...run }) => ({
        ...run,
        required: required || null,
        url: bucket === "fail" && !failed_logs.some((log) => log.url === url) ? url : null,
      })),
    hints,
  }),

  async run({ wait, fail_fast, log_lines, cursor, ...subject }, context) {
    if (cursor && !/^\d+$/.test(cursor)) throw badCursor(cursor);
    const scope = await openPull(subject, context);
    const seconds = cursor ? 0 : wait;
    const endingOf = ({ pull, verdict }: Checks): Ending => {
      if (seconds === 0 || pull.state !== "OPEN" || !verdict) return "not_waiting";
      if (verdict.overall === "fail" && fail_fast) return "failed";
      const isRunning = verdict.pending > 0 || ["none", "pending"].includes(verdict.overall);
      return isRunning ? "timeout" : "settled";
    };
    const polled = await poll(context, {
      seconds,
      read: () => readChecks(scope),
      waitingFor: (state) => (endingOf(state) === "timeout" ? progressOf(state) : undefined),
    });
    const { pull, runs, verdict, error } = polled.state;
    if (!verdict) throw error;

    const ended_by = endingOf(polled.state);
    const summary = {
      repo: pull.repo,
      pr: { number: pull.number, state: lower(pull.state), head_sha: pull.headRefOid },
      checks: verdict,
      waited: { seconds: polled.seconds, polls: polled.polls, ended_by },
      hints: hintsFor(polled.state, verdict, ended_by),
      unavailable: unavailableParts({ checks: error }),
    };
    const skipped = Number(cursor ?? 0);
    const rest = runs.slice(skipped).map(({ id: _, event: __, ...row }) => row);
    const logs = await readFailedLogs(scope, cursor ? [] : failedJobs(runs), {
      call: context,
      logLines: log_lines,
      beside: { ...summary, check_runs: rest },
    });
    const check_runs = fitting(
      rest,
      Math.max(LEAST_ROOM_FOR_ROWS, ROW_BUDGET - sizeOf([summary, logs])),
    );
    const truncated = check_runs.length < rest.length;
    return {
      ...summary,
      failed_logs: logs.failed_logs,
      hints: [...summary.hints, ...logs.hints],
      check_runs,
      truncated,
      ...(truncated && { cursor: String(skipped + check_runs.length) }),
    };
  },
});

function progressOf({ runs, verdict }: Checks): string {
  return runs.length > 0
    ? `Waiting for ${verdict?.pending} of ${runs.length} checks`
    : "Waiting for the first check";
}

function hintsFor({ pull }: Checks, { overall }: Verdict, ending: Ending): string[] {
  if (overall === "none") {
    return ["No check has reported: they may not have started, await approval, or not exist."];
  }
  if (ending === "timeout") return ["Checks are still running. Call again to wait longer."];
  if (overall === "pass" && pull.mergeStateStatus === "BLOCKED") {
    return ["The merge is still blocked, by a review or a rule. Method view says more."];
  }
  return [];
}
