// An issue's kind is its issue type where the organization has one, and else a `type:` label.
import * as z from "zod";
import { attempt, rejected, ToolError } from "../../errors.ts";
import { mutation } from "../../github/batch.ts";
import {
  CreateKindLabelDocument,
  type IssueKindFragment,
  IssueTypesDocument,
  SetIssueTypeDocument,
} from "../../github/operations.generated.ts";
import { type Connection, nodesOf } from "../../github/paging.ts";
import { findByName, quote } from "../../names.ts";
import { fitsIn } from "../../tool/args.ts";
import { type RepoScope, repoVariables } from "../../tool/context.ts";
import { findLabel, type Label } from "../label/lookup.ts";
import { required } from "../repo/lookup.ts";
import {
  addLabels,
  type Change,
  change,
  holds,
  type IssueState,
  type KnownIssue,
  removeLabels,
} from "./metadata.ts";

const PREFIX = "type:";
const LONGEST_LABEL = 50;
const LABEL_COLOR = "ededed";

export interface Kind {
  name: string;
  type: { id: string; name: string } | undefined;
  /** The `type:` label, if it exists already. */
  label: Label | null;
  repositoryId: string;
  /** The names of all enabled types. */
  types: string[];
}

export const kindResult = z.object({ name: z.string(), via: z.enum(["type", "label"]) });

function isKindLabel({ name }: { name: string }): boolean {
  return name.toLowerCase().startsWith(PREFIX);
}

function kindIn(label: { name: string }): string {
  return label.name.slice(PREFIX.length).trim();
}

/** The kind that an argument means, which may be written like its label. */
export function kindName(given: string): string {
  return isKindLabel({ name: given }) ? kindIn({ name: given }) : given;
}

/** The labels that reads show as this kind, in the order in which they are preferred. */
export function kindLabelNames(given: string): string[] {
  const name = kindName(given);
  const asGiven = isKindLabel({ name: given }) ? [given] : [];
  return [...new Set([...asGiven, PREFIX + name, `${PREFIX} ${name}`])];
}

export function kindOf(
  issue: IssueKindFragment & { labels: Connection<{ name: string }> | null },
): string | null {
  const label = nodesOf(issue.labels).find(isKindLabel);
  return issue.issueType?.name ?? (label ? kindIn(label) : null);
}

export async function resolveKind(scope: RepoScope, given: string): Promise<Kind> {
  const name = kindName(given);
  const [{ repository }, ...labels] = await Promise.all([
    scope.github.query(IssueTypesDocument, repoVariables(scope)),
    ...kindLabelNames(given).map((spelling) => findLabel(scope, spelling)),
  ]);
  const label = labels.find(Boolean) ?? null;
  const { id, issueTypes } = required(scope, repository);
  const types = nodesOf(issueTypes).filter(({ isEnabled }) => isEnabled);
  const type = findByName(types, name, (each) => each.name);
  if (!type && (!name || !fitsIn(PREFIX + name, LONGEST_LABEL))) {
    throw rejected(`kind ${quote(given)} cannot be a label.`, "Use 1 to 45 characters.");
  }
  return { name, type, label, repositoryId: id, types: types.map((each) => each.name) };
}

/** How an issue came to hold the kind, or null if it does not. */
export function describeKind(
  { type, label }: Kind,
  issue: IssueState,
): z.output<typeof kindResult> | null {
  if (type && issue.issueType?.name === type.name) return { name: type.name, via: "type" };
  return label && holds(issue.labels, label) ? { name: kindIn(label), via: "label" } : null;
}

export async function createKindLabel(scope: RepoScope, kind: Kind): Promise<Label> {
  const name = PREFIX + kind.name;
  const input = { repositoryId: kind.repositoryId, name, color: LABEL_COLOR };
  const readBack = () => findLabel(scope, name);
  const made = await attempt(
    scope.github.apply(
      mutation(
        CreateKindLabelDocument,
        { input },
        { read: (data) => data.createLabel?.label, readBack },
      ),
    ),
  );
  // Another call may have made it since the lookup.
  const isTaken = made instanceof ToolError && made.code === "invalid_argument";
  const label = isTaken ? ((await readBack()) ?? made) : made;
  if (label instanceof ToolError) throw label;
  return label;
}

/** Sets the issue type, or with `null` clears it. */
export function setType(
  issue: KnownIssue,
  type: { id: string; name: string } | null,
): Change | undefined {
  const lacking = (state: IssueState) =>
    state.issueType?.name === type?.name ? [] : [type?.name ?? "clearing the type"];
  if (lacking(issue.state).length === 0) return undefined;
  const input = { issueId: issue.state.id, issueTypeId: type?.id ?? null };
  return change(
    issue,
    SetIssueTypeDocument,
    { input },
    (data) => data.updateIssueIssueType?.issue,
    { kind: lacking },
  );
}

/** Makes `label` the issue's only kind: other `type:` labels go, and so does a type, which would outrank it. */
export function setKindLabel(issue: KnownIssue, label: Label): (Change | undefined)[] {
  const others = nodesOf(issue.state.labels).filter(
    (other) => isKindLabel(other) && other.id !== label.id,
  );
  return [
    addLabels(issue, "kind", [label]),
    removeLabels(issue, "kind", others),
    setType(issue, null),
  ];
}
