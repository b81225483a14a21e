// What is reported on a commit: check runs, in suites, and statuses.
import { collection, type Entity, type World } from "../../world.ts";
import type { Commit } from "../git/model.ts";
import { slugOf } from "../repos/model.ts";

export type CheckStatus = "QUEUED" | "IN_PROGRESS" | "WAITING" | "COMPLETED";
export type Conclusion =
  | "SUCCESS"
  | "FAILURE"
  | "CANCELLED"
  | "SKIPPED"
  | "NEUTRAL"
  | "TIMED_OUT"
  | "ACTION_REQUIRED"
  | "STARTUP_FAILURE"
  | "STALE";

export interface CheckSuite extends Entity {
  type: "CheckSuite";
  commit: Commit;
  /** Null for the checks of an App other than Actions. */
  workflowRun: object | null;
  app: { slug: string } | null;
  checkRuns: CheckRun[];
}

export interface CheckStep {
  number: number;
  name: string;
  status: CheckStatus;
  conclusion: Conclusion | null;
}

export interface CheckRun extends Entity {
  type: "CheckRun";
  checkSuite: CheckSuite;
  name: string;
  status: CheckStatus;
  conclusion: Conclusion | null;
  startedAt: string | null;
  completedAt: string | null;
  detailsUrl: string;
  title: string | null;
  steps: CheckStep[];
}

export interface StatusContext extends Entity {
  type: "StatusContext";
  commit: Commit;
  context: string;
  state: "SUCCESS" | "FAILURE" | "ERROR" | "PENDING" | "EXPECTED";
  description: string | null;
  targetUrl: string | null;
  createdAt: string;
}

const checkSuitesOf = collection<Commit, CheckSuite>("checkSuites");
export const statusesOf = collection<Commit, StatusContext>("statuses");

export function createCheckSuite(
  world: World,
  commit: Commit,
  workflowRun: object | null = null,
): CheckSuite {
  const suite = world.add<CheckSuite>("CS", {
    type: "CheckSuite",
    commit,
    workflowRun,
    app: workflowRun && { slug: "github-actions" },
    checkRuns: [],
  });
  checkSuitesOf(commit).push(suite);
  return suite;
}

/** With a `conclusion` it has completed; without one it is in progress. */
export function createCheckRun(
  world: World,
  checkSuite: CheckSuite,
  fields: Pick<CheckRun, "name"> & Partial<CheckRun>,
): CheckRun {
  const now = world.timestamp();
  const run = world.add<CheckRun>("CR", {
    type: "CheckRun",
    checkSuite,
    status: fields.conclusion ? "COMPLETED" : "IN_PROGRESS",
    conclusion: null,
    startedAt: now,
    completedAt: fields.conclusion ? now : null,
    detailsUrl: "",
    title: null,
    steps: [],
    ...fields,
  });
  run.detailsUrl ||= world.url(`${slugOf(checkSuite.commit.repository)}/runs/${run.databaseId}`);
  checkSuite.checkRuns.push(run);
  return run;
}

/** A context has one status: a new one takes the place of the old. */
export function setStatus(
  world: World,
  commit: Commit,
  fields: Pick<StatusContext, "context" | "state"> & Partial<StatusContext>,
): StatusContext {
  const known = statusesOf(commit).find(({ context }) => context === fields.context);
  if (known) return Object.assign(known, fields);
  const status = world.add<StatusContext>("SC", {
    type: "StatusContext",
    commit,
    description: null,
    targetUrl: null,
    createdAt: world.timestamp(),
    ...fields,
  });
  statusesOf(commit).push(status);
  return status;
}

/** Superseded runs are among them, as on GitHub. */
export function checksOf(commit: Commit): (CheckRun | StatusContext)[] {
  return [...checkSuitesOf(commit).flatMap(({ checkRuns }) => checkRuns), ...statusesOf(commit)];
}

export type CheckState = "SUCCESS" | "FAILURE" | "PENDING";

function stateOf(check: CheckRun | StatusContext): CheckState {
  const word = check.type === "CheckRun" ? (check.conclusion ?? "PENDING") : check.state;
  if (word === "PENDING" || word === "EXPECTED") return "PENDING";
  return ["SUCCESS", "SKIPPED", "NEUTRAL"].includes(word) ? "SUCCESS" : "FAILURE";
}

export function nameOf(check: CheckRun | StatusContext): string {
  return check.type === "CheckRun" ? check.name : check.context;
}

/** By name, the state of the newest report. */
export function checkStates(commit: Commit): Map<string, CheckState> {
  return new Map(checksOf(commit).map((check) => [nameOf(check), stateOf(check)]));
}
