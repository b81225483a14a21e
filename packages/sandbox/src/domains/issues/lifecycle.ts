import type { Domain, Input } from "../../domain.ts";
import type { Viewer } from "../../viewer.ts";
import type { Account } from "../people/model.ts";
import type { Label, Milestone, Repository } from "../repos/model.ts";
import { checkText, editableIssue, needIssueTracker } from "./access.ts";
import { type FieldInput, readFieldInputs } from "./fields.ts";
import { isAssignable } from "./metadata.ts";
import { createIssue, type Issue, type IssueType } from "./model.ts";
import { checkRoomUnder, setParent } from "./relations.ts";

interface Details {
  title?: string;
  body?: string | null;
  labelIds?: string[] | null;
  assigneeIds?: string[] | null;
  milestoneId?: string | null;
  issueTypeId?: string | null;
}

/** Without triage access, GitHub takes the text and silently drops the rest. */
function readDetails(viewer: Viewer, repository: Repository, input: Details): Partial<Issue> {
  const { title, body, labelIds, assigneeIds, milestoneId, issueTypeId } = input;
  checkText(title, body);
  const text = { title: title?.trim(), body: body ?? undefined };
  const metadata = {
    labels: labelIds?.map((id) => viewer.node<Label>(id, "Label")),
    assignees: assigneeIds
      ?.map((id) => viewer.node<Account>(id, "User"))
      .filter((user) => isAssignable(repository, user)),
    milestone: milestoneId && viewer.node<Milestone>(milestoneId, "Milestone"),
    issueType: issueTypeId && viewer.node<IssueType>(issueTypeId, "IssueType"),
  };
  const details = viewer.hasRole(repository, "TRIAGE") ? { ...text, ...metadata } : text;
  return Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined));
}

type CreateInput = Details & {
  repositoryId: string;
  title: string;
  parentIssueId?: string;
  issueFields?: FieldInput[];
};

export const lifecycle: Domain = {
  resolvers: {
    Mutation: {
      createIssue(_, { input }: Input<CreateInput>, viewer) {
        const repository = viewer.node<Repository>(input.repositoryId, "Repository");
        needIssueTracker(viewer, repository, "CreateIssue");
        const details = readDetails(viewer, repository, input);
        const fieldValues = readFieldInputs(viewer, input.issueFields ?? []);
        const parent = input.parentIssueId
          ? viewer.node<Issue>(input.parentIssueId, "Issue")
          : undefined;
        if (parent) checkRoomUnder(parent, repository);

        const issue = createIssue(viewer.world, repository, {
          title: input.title,
          author: viewer.account,
          ...details,
        });
        if (viewer.hasRole(repository, "TRIAGE")) {
          for (const [field, value] of fieldValues) {
            if (value !== undefined) issue.fieldValues.set(field, value);
          }
          if (parent) setParent(issue, parent);
        }
        return { issue };
      },
      updateIssue(_, { input }: Input<Details & { id: string }>, viewer) {
        const issue = editableIssue(viewer, input.id, "UpdateIssue", "AUTHOR");
        return { issue: Object.assign(issue, readDetails(viewer, issue.repository, input)) };
      },
      updateIssueIssueType(
        _,
        { input }: Input<{ issueId: string; issueTypeId?: string | null }>,
        viewer,
      ) {
        const issue = editableIssue(viewer, input.issueId, "UpdateIssueIssueType", "TRIAGE");
        return {
          issue: Object.assign(
            issue,
            readDetails(viewer, issue.repository, { issueTypeId: input.issueTypeId ?? null }),
          ),
        };
      },
      closeIssue(
        _,
        { input }: Input<{ issueId: string; stateReason?: string; duplicateIssueId?: string }>,
        viewer,
      ) {
        const issue = editableIssue(viewer, input.issueId, "CloseIssue", "AUTHOR");
        issue.duplicateOf = input.duplicateIssueId
          ? viewer.node<Issue>(input.duplicateIssueId, "Issue")
          : null;
        issue.state = "CLOSED";
        issue.stateReason = input.stateReason ?? "COMPLETED";
        issue.closedAt = issue.updatedAt;
        return { issue };
      },
      reopenIssue(_, { input }: Input<{ issueId: string }>, viewer) {
        const issue = editableIssue(viewer, input.issueId, "ReopenIssue", "AUTHOR");
        return {
          issue: Object.assign(issue, {
            state: "OPEN",
            stateReason: "REOPENED",
            closedAt: null,
            duplicateOf: null,
          }),
        };
      },
    },
  },
  since: {
    "CreateIssueInput.issueFields": "3.23",
    "Issue.duplicateOf": "3.19",
    "CloseIssueInput.duplicateIssueId": "3.19",
  },
};
