// Edits of issues: checked whole first, then written in one batch as the changes that each lacks.
import * as z from "zod";
import { checkAll, ToolError } from "../../errors.ts";
import {
  IssueParticipantsDocument,
  UpdateIssueDocument,
} from "../../github/operations.generated.ts";
import { nodesOf } from "../../github/paging.ts";
import { fieldsArg, loginsArg, nameArg, namesArg, titleArg } from "../../tool/args.ts";
import type { NumberedScope } from "../../tool/context.ts";
import { asksForChange, atMostOne, disjoint, enforce, inBoth } from "../../tool/rules.ts";
import { resolveLabels } from "../label/lookup.ts";
import { type Milestone, resolveMilestone } from "../milestone/lookup.ts";
import { resolveAssignees } from "../people/lookup.ts";
import { bodyEditArgs, bodyRules, editBody, sameText } from "./body.ts";
import type { Details } from "./creation.ts";
import { type Changes, EditReport, writeChanges } from "./edit-report.ts";
import { resolveFields, setFields } from "./fields.ts";
import { resolveKind, setKindLabel, setType } from "./kinds.ts";
import { issueVariables } from "./lookup.ts";
import {
  addAssignees,
  addLabels,
  type Change,
  change,
  type Expectations,
  type IssueState,
  type KnownIssue,
  readIssueState,
  removeAssignees,
  removeLabels,
} from "./metadata.ts";
import { Supplies } from "./supplies.ts";

export const editArgs = {
  title: titleArg.optional(),
  ...bodyEditArgs,
  kind: nameArg.optional().meta({ help: "An issue type, or else the label type:<kind>." }),
  add_labels: namesArg.optional(),
  remove_labels: namesArg.optional(),
  add_assignees: loginsArg.optional(),
  remove_assignees: loginsArg.optional(),
  milestone: nameArg.optional().meta({ help: "Its title." }),
  remove_milestone: z.boolean().optional(),
  create_milestone: z.boolean().optional().meta({ help: "Create the milestone if it is missing." }),
  issue_fields: fieldsArg.optional().meta({ help: "The organization's issue fields, by name." }),
  clear_issue_fields: namesArg.optional(),
};

export type EditArgs = z.output<z.ZodObject<typeof editArgs>>;
export type PreparedEdit = Awaited<ReturnType<typeof prepareEdit>>;

export const CHANGE_NAMES = Object.keys(editArgs).filter(
  (name) => name !== "create_milestone",
) as (keyof EditArgs)[];

export async function prepareEdit(scope: NumberedScope, args: EditArgs) {
  enforce(
    ...bodyRules(args),
    atMostOne(args, "milestone", "remove_milestone"),
    disjoint(args, "add_labels", "remove_labels"),
    disjoint(args, "add_assignees", "remove_assignees"),
    disjoint(args, "issue_fields", "clear_issue_fields"),
    asksForChange({ ...args, append_body: args.append_body || undefined }, CHANGE_NAMES),
  );
  const reading = readIssueState(scope);
  const [state, text, kind, labelsIn, labelsOut, peopleIn, peopleOut, milestone, fields] =
    await checkAll([
      reading,
      reading.then(({ body }) => editBody(body, args)),
      args.kind ? resolveKind(scope, args.kind) : undefined,
      resolveLabels(scope, args.add_labels),
      resolveLabels(scope, args.remove_labels),
      resolveAssignees(scope, args.add_assignees, () => readParticipants(scope)),
      resolveAssignees(scope, args.remove_assignees, async () =>
        nodesOf((await reading).assignees),
      ),
      args.milestone
        ? resolveMilestone(scope, args.milestone, args.create_milestone ?? false)
        : undefined,
      resolveFields(scope, args.issue_fields, args.clear_issue_fields),
    ]);
  // Two spellings, such as @me and a login, may have led to the same one.
  const label = labelsIn.find(({ id }) => labelsOut.some((other) => other.id === id));
  const person = peopleIn.find(({ id }) => peopleOut.some((other) => other.id === id));
  enforce(
    label && inBoth(label.name, "add_labels", "remove_labels"),
    person && inBoth(person.login, "add_assignees", "remove_assignees"),
  );
  const issue: KnownIssue = { scope, state };
  return { issue, args, text, kind, labelsIn, labelsOut, peopleIn, peopleOut, milestone, fields };
}

/** Whoever has commented on an issue can be assigned to it, even without access to the repository. */
async function readParticipants(scope: NumberedScope) {
  const { repository } = await scope.github.query(IssueParticipantsDocument, issueVariables(scope));
  return nodesOf(repository?.issue?.participants);
}

/** The edit that gives an issue these details, and takes nothing away. */
export function editGiving(issue: KnownIssue, details: Details, body?: string): PreparedEdit {
  const { kind, labels, people, milestone, fields } = details;
  const text = editBody(issue.state.body ?? "", { body });
  const additions = { kind, labelsIn: labels, peopleIn: people, milestone, fields };
  return { issue, args: {}, text, labelsOut: [], peopleOut: [], ...additions };
}

export async function applyEdit(edit: PreparedEdit): Promise<EditReport> {
  const [report] = await applyEdits([edit]);
  return report as EditReport;
}

/** Gives a report for each edit, in order. It never throws. */
export async function applyEdits(edits: readonly PreparedEdit[], supplies = new Supplies()) {
  const entries = edits.map((edit) => ({ edit, report: new EditReport(edit.issue) }));
  for (const changesOf of [wantedChanges, kindAsLabel]) {
    const groups = entries.map(async ({ edit, report }) => ({
      report,
      changes: await changesOf(edit, report, supplies),
    }));
    await writeChanges(await Promise.all(groups));
  }
  return entries.map(({ report }) => report);
}

async function wantedChanges(
  edit: PreparedEdit,
  report: EditReport,
  supplies: Supplies,
): Promise<Changes> {
  const { issue, kind } = edit;
  const [milestone, label] = await Promise.all([
    edit.milestone && supplies.milestone(issue.scope, edit.milestone),
    kind && !kind.type ? supplies.kindLabel(issue.scope, kind) : undefined,
  ]);
  if (milestone instanceof ToolError) {
    report.refused.set("milestone", milestone);
  } else {
    report.milestone = milestone;
  }
  if (label instanceof ToolError) report.refused.set("kind", label);

  const hasLabel = label && !(label instanceof ToolError);
  return [
    updateIssue(edit, edit.args.remove_milestone ? null : report.milestone),
    ...(hasLabel ? setKindLabel(issue, label) : [kind?.type && setType(issue, kind.type)]),
    addLabels(issue, "add_labels", edit.labelsIn),
    removeLabels(issue, "remove_labels", edit.labelsOut),
    // An issue holds ten people at most, so room is made first.
    removeAssignees(issue, "remove_assignees", edit.peopleOut),
    addAssignees(issue, "add_assignees", edit.peopleIn),
    setFields(issue, edit.fields),
  ];
}

/** When GitHub would not set the issue type, the kind becomes a label. */
async function kindAsLabel(
  { kind }: PreparedEdit,
  report: EditReport,
  supplies: Supplies,
): Promise<Changes> {
  const failure = kind?.type && report.failures.kind;
  if (!failure || !["forbidden", "invalid_argument"].includes(failure.code)) return [];
  const label = await supplies.kindLabel(report.issue.scope, kind);
  if (label instanceof ToolError) return [];
  report.refused.delete("kind");
  report.ignored.delete("kind");
  return setKindLabel(report.issue, label);
}

/** `milestone` is null to remove it. */
function updateIssue(
  { issue, args, text }: PreparedEdit,
  milestone: Milestone | null | undefined,
): Change | undefined {
  const expects: Expectations = {};
  const expect = (argument: string, isApplied: (state: IssueState) => boolean) => {
    expects[argument] = (state) => (isApplied(state) ? [] : [argument]);
  };
  const { title } = args;
  const hasTitle = (state: IssueState) => title === undefined || sameText(state.title, title);
  const hasMilestone = (state: IssueState) =>
    milestone === undefined || state.milestone?.id === milestone?.id;
  if (!hasTitle(issue.state)) expect("title", hasTitle);
  if (!hasMilestone(issue.state)) {
    expect(milestone ? "milestone" : "remove_milestone", hasMilestone);
  }
  for (const argument of text.changedBy) {
    expect(argument, (state) => sameText(state.body ?? "", text.body));
  }
  if (Object.keys(expects).length === 0) return undefined;

  const input = {
    id: issue.state.id,
    title: expects.title && title,
    body: text.changedBy.length > 0 ? text.body : undefined,
    milestoneId: hasMilestone(issue.state) ? undefined : (milestone?.id ?? null),
  };
  return change(issue, UpdateIssueDocument, { input }, (data) => data.updateIssue?.issue, expects);
}
