// A plan's entries with every name resolved, and for each what exists of it already.
import type * as z from "zod";
import { checkAll, throwProblems } from "../../errors.ts";
import type { RelatedIssueFragment } from "../../github/operations.generated.ts";
import { issuesArg, nameOrNumberArg } from "../../tool/args.ts";
import { type Context, numberedBeside, type RepoScope } from "../../tool/context.ts";
import type { Board } from "../project/board.ts";
import { findItemShowing } from "../project/holding.ts";
import { cellsOn, findNamedBoard } from "../project/placement.ts";
import { boardFieldsArg, type Cell, type Item } from "../project/values.ts";
import type { Failures } from "./bulk.ts";
import {
  type Details,
  draftArgs,
  findIssueTracker,
  resolveDetails,
  type Tracker,
} from "./creation.ts";
import { describeRelated, findRelated, shortReference } from "./lookup.ts";
import { type KnownIssue, readIssueState } from "./metadata.ts";
import { levelOf, type PlanNode, readPlan, repeatedTitles } from "./plan-graph.ts";
import { type Candidate, findReusable, readCandidates, readSubIssues } from "./plan-reuse.ts";
import { type Links, readLinks } from "./relations.ts";

const { title, body, labels, assignees, milestone, issue_fields } = draftArgs;
export const planEntryArgs = {
  key: nameOrNumberArg,
  title,
  body,
  kind: nameOrNumberArg.optional(),
  labels,
  assignees,
  milestone,
  issue_fields,
  fields: boardFieldsArg,
  parent: nameOrNumberArg.optional(),
  blocked_by: issuesArg.optional(),
};
type Entry = z.output<z.ZodObject<typeof planEntryArgs>>;

/** A parent or blocker: a step of the plan, or an issue outside it. `name` is a key, or as `#12`. */
export interface Target {
  name: string;
  /** Undefined while it is still to be created. */
  issue?: RelatedIssueFragment;
}

export interface Step extends Target {
  entry: Entry;
  level: number;
  details: Details;
  cells: Cell[];
  parent?: Target;
  blockers: Target[];
  /** What an earlier run left. */
  reused?: Links & { known: KnownIssue; item: Item | undefined };
  failures: Failures;
}

export interface Plan {
  tracker: Tracker;
  board: Board | undefined;
  nodes: PlanNode<Entry>[];
  steps: Step[];
}

/** Reports every problem of shape and every bad name at once. */
export async function preparePlan(
  context: Context,
  scope: RepoScope,
  { issues, project }: { issues: Entry[]; project?: string },
): Promise<Plan> {
  const { nodes, problems } = readPlan(issues);
  const parents = outsiders(nodes.map(({ parent }) => parent));
  const texts = outsiders([...parents, ...nodes.flatMap(({ blockers }) => blockers)]);
  const topTitles = issues.filter(({ parent }) => !parent).map((entry) => entry.title);
  const finding = checkAll(texts.map((text) => findRelated(scope, text, "parent or blocked_by")));
  // Two spellings, such as 12 and #12, may be one parent.
  const checkTitles = (found: RelatedIssueFragment[] = []) =>
    throwProblems([
      ...problems,
      ...repeatedTitles(nodes, ({ parent, entry }) =>
        typeof parent === "object"
          ? parent
          : (found[texts.indexOf(parent ?? "")]?.id ?? entry.parent),
      ),
    ]);

  const findingBoard = findNamedBoard(context, scope, project);
  const resolve = (entry: Entry) =>
    checkAll([
      resolveDetails(scope, entry),
      findingBoard.then((board) => cellsOn(context, board, entry.fields)),
    ]);

  const [, tracker, found, board, resolved, ...candidates] = await checkAll([
    finding.then(checkTitles, () => checkTitles()),
    findIssueTracker(scope),
    finding,
    findingBoard,
    checkAll(issues.map(resolve)),
    readCandidates(scope, topTitles),
    ...parents.map(async (text) =>
      readSubIssues(numberedBeside(scope, text, "parent or blocked_by", "issue")),
    ),
  ]);

  const steps = nodes.map((node, index) => toStep(node, ...(resolved[index] as [Details, Cell[]])));
  const targetOf = (target: PlanNode<Entry> | string): Target =>
    typeof target === "object"
      ? (steps[nodes.indexOf(target)] as Step)
      : outsider(found[texts.indexOf(target)] as RelatedIssueFragment, tracker);
  for (const [index, { parent, blockers }] of nodes.entries()) {
    const step = steps[index] as Step;
    step.parent = parent ? targetOf(parent) : undefined;
    step.blockers = blockers.map(targetOf);
  }

  const plan = { tracker, board, nodes, steps };
  await findEarlierRun(plan, candidates.flat());
  return plan;
}

/** Its parent and blockers are filled in once every step exists. */
function toStep(node: PlanNode<Entry>, details: Details, cells: Cell[]): Step {
  const { entry } = node;
  return {
    name: entry.key,
    entry,
    level: levelOf(node),
    details,
    cells,
    blockers: [],
    failures: {},
  };
}

function outsiders(targets: readonly (PlanNode | string | undefined)[]): string[] {
  return [...new Set(targets.filter((target) => typeof target === "string"))];
}

function outsider(issue: RelatedIssueFragment, { slug }: Tracker): Target {
  return { name: shortReference(describeRelated(issue), slug), issue };
}

/** A fresh plan costs no request here. Each round reads what was matched, and those issues' children. */
async function findEarlierRun(plan: Plan, candidates: Candidate[]): Promise<void> {
  const fromTheTop = plan.steps.toSorted((a, b) => a.level - b.level);
  const taken = new Set<string>();
  for (;;) {
    const matched: Step[] = [];
    for (const step of fromTheTop) {
      if (step.issue || (step.parent && !step.parent.issue)) continue;
      const free = candidates.filter(({ id }) => !taken.has(id));
      step.issue = findReusable(plan.tracker, free, step.entry.title, step.parent?.issue);
      if (!step.issue) continue;
      taken.add(step.issue.id);
      matched.push(step);
    }
    if (matched.length === 0) return;
    candidates.push(...(await Promise.all(matched.map((step) => readReused(plan, step)))).flat());
  }
}

/** Gives its sub-issues, if the plan has entries under it. */
async function readReused({ tracker, board, steps }: Plan, step: Step): Promise<Candidate[]> {
  const scope = { ...tracker.scope, number: step.issue?.number ?? 0 };
  const [state, links, item, children] = await Promise.all([
    readIssueState(scope),
    readLinks(scope),
    board && findItemShowing(scope, board),
    steps.some(({ parent }) => parent === step) ? readSubIssues(scope) : [],
  ]);
  step.reused = { ...links, known: { scope, state }, item };
  return children;
}
