// Carries out a plan: creates what is missing, level by level, and gives reused issues what they lack.
import { ToolError } from "../../errors.ts";
import { distinctById } from "../../names.ts";
import type { Context } from "../../tool/context.ts";
import { withStartingStatus } from "../project/placement.ts";
import { type Cell, cellFor } from "../project/values.ts";
import { isPutOff } from "./bulk.ts";
import { createIssues } from "./creation.ts";
import { applyEdits, editGiving, type PreparedEdit } from "./editing.ts";
import { fieldValuesOf } from "./fields.ts";
import { kindOf } from "./kinds.ts";
import { holds } from "./metadata.ts";
import type { Plan, Step, Target } from "./plan-steps.ts";
import { Supplies } from "./supplies.ts";
import { Ties, tieIssues } from "./ties.ts";

export async function writePlan(context: Context, plan: Plan): Promise<void> {
  const supplies = new Supplies();
  await createMissing(context, plan, supplies);
  await completeReused(plan, supplies);

  const tied = plan.steps.flatMap((step) => {
    const { issue, reused } = step;
    if (!issue) return [];
    const parent = lacksParent(step) ? step.parent?.issue : undefined;
    const blockers = distinctById(lackingBlockers(step).flatMap((blocker) => blocker.issue ?? []));
    const cells = lackingCells(plan, step);
    return [{ step, ties: new Ties({ issue, parent, blockers, cells, item: reused?.item }) }];
  });
  const hasWork = ({ lacks: { blockers, cells = [], item } }: Ties) =>
    blockers.length > 0 || cells.length > 0 || (plan.board && !item);
  if (tied.some(({ ties }) => hasWork(ties))) {
    context.progress({ message: "Setting dependencies and board values" });
  }
  await tieIssues(
    context,
    plan.tracker.scope,
    plan.board,
    tied.map(({ ties }) => ties),
  );
  for (const { step, ties } of tied) {
    Object.assign(step.failures, ties.failures);
    const absent = step.blockers.find(({ issue }) => !issue);
    step.failures.blocked_by ??= absent && waitingFor(absent);
  }
}

async function createMissing(context: Context, { tracker, steps }: Plan, supplies: Supplies) {
  const missing = steps.filter(({ issue }) => !issue);
  // A rate limit or the end of the call's time holds for every later level too.
  let obstacle: ToolError | undefined;
  for (const level of new Set(missing.map((step) => step.level).sort())) {
    const ready: Step[] = [];
    for (const step of missing.filter((each) => each.level === level)) {
      const { parent } = step;
      step.failures.issue = obstacle ?? (parent && !parent.issue ? waitingFor(parent) : undefined);
      if (!step.failures.issue) ready.push(step);
    }
    if (ready.length === 0) continue;
    const done = missing.filter(({ issue }) => issue).length;
    context.progress({ message: "Creating issues", done, total: missing.length });
    const drafts = ready.map(({ entry: { title, body }, details, parent }) => ({
      ...details,
      title,
      body,
      parent: parent?.issue,
    }));
    const results = await createIssues(tracker, drafts, supplies);
    for (const [index, result] of results.entries()) {
      const outcome =
        result instanceof ToolError
          ? { failures: { issue: result } }
          : { issue: result.issue, failures: result.failures };
      Object.assign(ready[index] as Step, outcome);
    }
    obstacle = results.find(
      (result): result is ToolError => result instanceof ToolError && isPutOff(result),
    );
  }
}

function waitingFor({ name }: Target): ToolError {
  return new ToolError("upstream_error", `Not sent, because ${name} was not created.`, {
    details: { not_sent: true },
  });
}

async function completeReused({ steps }: Plan, supplies: Supplies): Promise<void> {
  const pending = steps.flatMap((step) => {
    const edit = lackingDetails(step);
    return edit ? [{ step, edit }] : [];
  });
  const reports = await applyEdits(
    pending.map(({ edit }) => edit),
    supplies,
  );
  for (const [index, { step }] of pending.entries()) {
    const { add_labels, add_assignees, ...others } = reports[index]?.failures ?? {};
    Object.assign(step.failures, others, { labels: add_labels, assignees: add_assignees });
  }
}

/** The edit that fills a reused issue's gaps, and overwrites nothing. */
function lackingDetails({ reused, details, entry }: Step): PreparedEdit | undefined {
  if (!reused) return undefined;
  const { state } = reused.known;
  const values = fieldValuesOf(state) ?? {};
  const gaps = {
    kind: kindOf(state) ? undefined : details.kind,
    labels: details.labels.filter((label) => !holds(state.labels, label)),
    people: details.people.filter((person) => !holds(state.assignees, person)),
    milestone: state.milestone ? undefined : details.milestone,
    fields: details.fields.filter(
      ({ name, value }) => value !== "" && !Object.hasOwn(values, name),
    ),
  };
  const needsBody = !state.body?.trim() && entry.body?.trim();
  return editGiving(reused.known, gaps, needsBody ? entry.body : undefined);
}

function lacksParent({ reused, parent }: Step): boolean {
  return Boolean(reused && parent && !reused.parent);
}

function lackingBlockers({ blockers, reused }: Step): Target[] {
  return blockers.filter(({ issue }) => !issue || !reused?.blockerIds.includes(issue.id));
}

function lackingCells({ board }: Plan, { issue, cells, blockers, reused }: Step): Cell[] {
  if (!board) return [];
  // A blocker that is still to be created will be open.
  const isBlocked = blockers.some((blocker) => blocker.issue?.state !== "CLOSED");
  const wanted = issue?.state === "CLOSED" ? cells : withStartingStatus(board, cells, isBlocked);
  return wanted.filter(({ field }) => !cellFor(reused?.item?.cells ?? [], field));
}

/** The names of what a reused issue lacks. */
export function gainsOf(plan: Plan, step: Step): string[] {
  const edit = lackingDetails(step);
  if (!edit) return [];
  const counts = {
    body: edit.text.changedBy.length,
    kind: edit.kind,
    labels: edit.labelsIn.length,
    assignees: edit.peopleIn.length,
    milestone: edit.milestone,
    issue_fields: edit.fields.length,
    parent: lacksParent(step),
    blocked_by: lackingBlockers(step).length,
    project: plan.board && !step.reused?.item,
  };
  return [
    ...Object.entries(counts).flatMap(([name, lacks]) => (lacks ? name : [])),
    ...lackingCells(plan, step).map(({ field }) => `fields.${field.name}`),
  ];
}
