// Writes to an existing issue, each checked against the issue that GitHub answers with.
import { ToolError } from "../../errors.ts";
import { mutation, type Write } from "../../github/batch.ts";
import type { Mutation } from "../../github/documents.ts";
import {
  AddAssigneesDocument,
  type AddAssigneesMutation,
  AddLabelsDocument,
  type AddLabelsMutation,
  type IssueMetadataFragment,
  IssueToEditDocument,
  RemoveAssigneesDocument,
  RemoveLabelsDocument,
} from "../../github/operations.generated.ts";
import { type Connection, nodesOf } from "../../github/paging.ts";
import type { NumberedScope } from "../../tool/context.ts";
import type { Label } from "../label/lookup.ts";
import type { Person } from "../people/lookup.ts";
import { issueVariables, requiredIssue } from "./lookup.ts";

export type IssueState = IssueMetadataFragment & { body?: string };

/** An issue as it was last read, and where to read it again. */
export interface KnownIssue {
  scope: NumberedScope;
  state: IssueState;
  /** For a pull request, which is read by another query. */
  reread?(): Promise<IssueState>;
}

/** For each argument that a write applies, what of it an issue lacks; nothing once it is applied. */
export type Expectations = Record<string, (issue: IssueState) => string[]>;

export interface Change {
  write: Write<IssueState>;
  expects: Expectations;
}

export async function readIssueState(scope: NumberedScope) {
  const { repository } = await scope.github.query(IssueToEditDocument, issueVariables(scope));
  return requiredIssue(scope, repository);
}

/** The same expectations tell what GitHub dropped, and whether a write with a lost reply landed. */
export function change<Data, Variables extends object>(
  { scope, reread }: KnownIssue,
  operation: Mutation<Data, Variables>,
  variables: NoInfer<Variables>,
  read: (data: Data) => IssueState | null | undefined,
  expects: Expectations,
): Change {
  const readBack = async () => {
    const issue = await (reread ? reread() : readIssueState(scope));
    return Object.values(expects).every((lacking) => lacking(issue).length === 0) && issue;
  };
  return { write: mutation(operation, variables, { read, readBack }), expects };
}

/** GitHub answers some writes with success and leaves out what the token may not set. */
export function dropped(names: string[], argument?: string): ToolError | undefined {
  if (names.length === 0) return undefined;
  const addsPeople = argument === "assignees" || argument === "add_assignees";
  const room = addsPeople ? ", and GitHub takes at most 10 assignees" : "";
  return new ToolError("forbidden", `GitHub did not apply: ${names.join(", ")}.`, {
    hint: `That needs triage or write access to the repository${room}.`,
  });
}

export function holds(list: Connection<{ id: string }> | null, { id }: { id: string }): boolean {
  return nodesOf(list).some((node) => node.id === id);
}

type List = "labels" | "assignees";
type Member = Label | Person;
type ListReply = AddLabelsMutation | AddAssigneesMutation;

const LIST_WRITES: Record<
  List,
  Record<"add" | "remove", Mutation<ListReply, { id: string; ids: string[] }>>
> = {
  labels: { add: AddLabelsDocument, remove: RemoveLabelsDocument },
  assignees: { add: AddAssigneesDocument, remove: RemoveAssigneesDocument },
};

function nameOf(member: Member): string {
  return "login" in member ? member.login : member.name;
}

/** The names of the labels or people that an issue lacks. */
export function missingFrom(issue: IssueState, list: List, members: readonly Member[]): string[] {
  return members.filter((member) => !holds(issue[list], member)).map(nameOf);
}

/** Labels and people are added and removed, never written back as a list: a bot may have just added one. */
function listChange<Named extends Member>(list: List, direction: "add" | "remove") {
  const isAdding = direction === "add";
  const pendingIn = (state: IssueState, members: readonly Named[]) =>
    members.filter((member) => holds(state[list], member) !== isAdding);
  const describe = (member: Named) => (isAdding ? nameOf(member) : `removing ${nameOf(member)}`);

  return (issue: KnownIssue, argument: string, members: readonly Named[]): Change | undefined => {
    const pending = pendingIn(issue.state, members);
    if (pending.length === 0) return undefined;
    const variables = { id: issue.state.id, ids: pending.map(({ id }) => id) };
    return change(issue, LIST_WRITES[list][direction], variables, subjectOf, {
      [argument]: (state) => pendingIn(state, pending).map(describe),
    });
  };
}

/** The schema also allows a discussion here, which these writes are never sent for. */
function subjectOf({ payload }: ListReply): IssueState | undefined {
  const subject = payload?.subject;
  return subject && "id" in subject ? subject : undefined;
}

export const addLabels = listChange<Label>("labels", "add");
export const removeLabels = listChange<Label>("labels", "remove");
export const addAssignees = listChange<Person>("assignees", "add");
export const removeAssignees = listChange<Person>("assignees", "remove");
