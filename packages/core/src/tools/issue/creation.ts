// New issues: every name resolved first, then for each one mutation that carries all it can.
import * as z from "zod";
import { checkAll, rejected, ToolError } from "../../errors.ts";
import { mutation, type Write } from "../../github/batch.ts";
import {
  type CreatedIssueFragment,
  CreateIssueDocument,
  NewestIssueNumberDocument,
  NewestIssuesDocument,
} from "../../github/operations.generated.ts";
import { nodesOf } from "../../github/paging.ts";
import { distinctById } from "../../names.ts";
import {
  bodyArg,
  fieldsArg,
  issueArg,
  issuesArg,
  loginsArg,
  nameArg,
  namesArg,
  titleArg,
} from "../../tool/args.ts";
import { type RepoScope, repoVariables } from "../../tool/context.ts";
import { resolveLabels } from "../label/lookup.ts";
import { type EnsuredMilestone, resolveMilestone } from "../milestone/lookup.ts";
import { resolveAssignees } from "../people/lookup.ts";
import { findRepository, isViewers } from "../repo/lookup.ts";
import { sameText } from "./body.ts";
import type { Failures } from "./bulk.ts";
import { pendingFields, resolveFields } from "./fields.ts";
import { describeKind, type Kind, resolveKind } from "./kinds.ts";
import { addLabels, dropped, missingFrom } from "./metadata.ts";
import { Supplies } from "./supplies.ts";

export const draftArgs = {
  title: titleArg,
  body: bodyArg.optional(),
  kind: nameArg.optional().describe("Issue type, else a type: label"),
  labels: namesArg.optional(),
  assignees: loginsArg.optional(),
  milestone: nameArg.optional().meta({ help: "Its title." }),
  create_milestone: z.boolean().optional().meta({ help: "Create the milestone if it is missing." }),
  parent: issueArg.optional(),
  blocked_by: issuesArg.optional(),
  issue_fields: fieldsArg.optional().meta({ help: "The organization's issue fields, by name." }),
};

type DraftArgs = z.output<z.ZodObject<typeof draftArgs>>;
export type Details = Awaited<ReturnType<typeof resolveDetails>>;
export type Tracker = Awaited<ReturnType<typeof findIssueTracker>>;

export interface Draft extends Details {
  title: string;
  body?: string;
  parent?: { id: string; number: number };
}

/** A new issue, and for each part that GitHub left out, why it is missing. */
export interface Created {
  issue: CreatedIssueFragment;
  milestone: EnsuredMilestone | undefined;
  failures: Failures;
}

/** One draft on its way. */
interface Creation {
  draft: Draft;
  milestone?: EnsuredMilestone;
  /** Undefined once the kind is to be a label. */
  type: Kind["type"];
  kindError?: ToolError;
  result?: CreatedIssueFragment | ToolError;
}

/** A repository that takes issues. `newestNumber` tells our new issues from older ones after a lost reply. */
export async function findIssueTracker(scope: RepoScope) {
  const [repository, newest] = await Promise.all([
    findRepository(scope),
    scope.github.query(NewestIssueNumberDocument, repoVariables(scope)),
  ]);
  if (!repository.hasIssues) {
    throw rejected(
      `${repository.slug} has issues switched off.`,
      "Switch them on in its settings, or pass another repo.",
    );
  }
  return { ...repository, scope, newestNumber: nodesOf(newest.repository?.issues)[0]?.number ?? 0 };
}

/** `create_milestone` is undefined for tools that lack the argument. */
export async function resolveDetails(scope: RepoScope, args: Partial<DraftArgs>) {
  const [kind, labels, people, milestone, fields] = await checkAll([
    args.kind ? resolveKind(scope, args.kind) : undefined,
    resolveLabels(scope, args.labels),
    resolveAssignees(scope, args.assignees),
    args.milestone ? resolveMilestone(scope, args.milestone, args.create_milestone) : undefined,
    resolveFields(scope, args.issue_fields),
  ]);
  return { kind, labels, people, milestone, fields };
}

/** Creates the issues in one batch, and gives for each the issue or why there is none. */
export async function createIssues(
  tracker: Tracker,
  drafts: readonly Draft[],
  supplies = new Supplies(),
): Promise<(Created | ToolError)[]> {
  const creations = await Promise.all(drafts.map((draft) => supply(tracker, draft, supplies)));
  await send(
    tracker,
    creations.filter(({ result }) => !result),
  );

  const refusedTypes = creations.filter(
    ({ type, result }) =>
      type &&
      result instanceof ToolError &&
      result.code !== "outcome_unknown" &&
      /issue.?type/i.test(result.message),
  );
  await Promise.all(refusedTypes.map((creation) => useLabel(tracker, creation, supplies)));
  await send(tracker, refusedTypes);
  await labelDroppedTypes(tracker, creations, supplies);
  return creations.map(conclude);
}

async function supply(tracker: Tracker, draft: Draft, supplies: Supplies): Promise<Creation> {
  const creation: Creation = { draft, type: draft.kind?.type };
  const [milestone] = await Promise.all([
    draft.milestone && supplies.milestone(tracker.scope, draft.milestone),
    !creation.type && useLabel(tracker, creation, supplies),
  ]);
  return milestone instanceof ToolError
    ? { ...creation, result: milestone }
    : { ...creation, milestone };
}

async function useLabel({ scope }: Tracker, creation: Creation, supplies: Supplies): Promise<void> {
  const { kind } = creation.draft;
  const label = kind && (await supplies.kindLabel(scope, kind));
  creation.type = undefined;
  creation.kindError = label instanceof ToolError ? label : undefined;
}

async function send(tracker: Tracker, creations: readonly Creation[]): Promise<void> {
  const isNamesake = (a: Creation, b: Creation) =>
    a !== b && sameText(a.draft.title, b.draft.title);
  const outcomes = await tracker.scope.github.batch(
    creations.map((creation) =>
      creationOf(
        tracker,
        creation,
        creations.some((other) => isNamesake(creation, other)),
      ),
    ),
  );
  for (const [index, creation] of creations.entries()) {
    const { result, error } = outcomes[index] ?? {};
    creation.result = result ?? error;
    tracker.newestNumber = Math.max(tracker.newestNumber, result?.number ?? 0);
  }
}

function creationOf(
  { id: repositoryId, scope, newestNumber }: Tracker,
  { draft, milestone, type }: Creation,
  hasNamesake: boolean,
): Write<CreatedIssueFragment> {
  const { kind } = draft;
  const idsOf = (nodes: { id: string }[]) =>
    nodes.length > 0 ? distinctById(nodes).map(({ id }) => id) : undefined;
  const input = {
    repositoryId,
    title: draft.title,
    body: draft.body,
    issueTypeId: type?.id,
    labelIds: idsOf(kind?.label && !type ? [...draft.labels, kind.label] : draft.labels),
    assigneeIds: idsOf(draft.people),
    milestoneId: milestone?.id,
    parentIssueId: draft.parent?.id,
    issueFields: draft.fields.length > 0 ? draft.fields.map((field) => field.input) : undefined,
  };
  return mutation(
    CreateIssueDocument,
    { input },
    {
      read: (data) => data.createIssue?.issue,
      async readBack() {
        const { repository } = await scope.github.query(NewestIssuesDocument, repoVariables(scope));
        // GitHub may have dropped the parent, but between namesakes only the parent tells.
        return nodesOf(repository?.issues).find(
          (issue) =>
            issue.number > newestNumber &&
            isViewers(scope.github, issue) &&
            sameText(issue.title, draft.title) &&
            (issue.parent?.id === draft.parent?.id || (!issue.parent && !hasNamesake)),
        );
      },
    },
  );
}

async function labelDroppedTypes(
  tracker: Tracker,
  creations: readonly Creation[],
  supplies: Supplies,
) {
  const untyped = creations.flatMap((creation) => {
    const { draft, type, result } = creation;
    if (!draft.kind || !type || !result || result instanceof ToolError) return [];
    return describeKind(draft.kind, result) ? [] : [{ creation, kind: draft.kind, state: result }];
  });
  await Promise.all(untyped.map(({ creation }) => useLabel(tracker, creation, supplies)));
  const outcomes = await tracker.scope.github.batch(
    untyped.map(({ kind: { label }, state }) => {
      const issue = { scope: { ...tracker.scope, number: state.number }, state };
      return addLabels(issue, "kind", label ? [label] : [])?.write;
    }),
  );
  for (const [index, { creation, state }] of untyped.entries()) {
    creation.result = { ...state, ...outcomes[index]?.result };
    creation.kindError ??= outcomes[index]?.error;
  }
}

function conclude({ draft, milestone, kindError, result }: Creation): Created | ToolError {
  const issue = result as CreatedIssueFragment | ToolError;
  if (issue instanceof ToolError) {
    return milestone?.created
      ? issue.adding(`The milestone ${milestone.title} was created.`)
      : issue;
  }
  const { kind, parent } = draft;
  const failures = {
    kind: kindError ?? dropped(kind && !describeKind(kind, issue) ? [kind.name] : []),
    labels: dropped(missingFrom(issue, "labels", draft.labels)),
    assignees: dropped(missingFrom(issue, "assignees", draft.people), "assignees"),
    milestone: dropped(milestone && issue.milestone?.id !== milestone.id ? [milestone.title] : []),
    parent: dropped(parent && issue.parent?.id !== parent.id ? [`#${parent.number}`] : []),
    issue_fields: dropped(pendingFields(issue, draft.fields).map(({ name }) => name)),
  };
  return { issue, milestone, failures };
}
