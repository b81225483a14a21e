// An organization's issue types and issue fields.
import type { Domain, Input } from "../../domain.ts";
import { unprocessable } from "../../refusal.ts";
import type { Viewer } from "../../viewer.ts";
import type { Account } from "../people/model.ts";
import type { Repository } from "../repos/model.ts";
import { editableIssue } from "./access.ts";
import {
  type FieldValue,
  type Issue,
  type IssueField,
  issueFieldsOf,
  issueTypesOf,
} from "./model.ts";

export interface FieldInput {
  fieldId: string;
  delete?: boolean;
  textValue?: string;
  numberValue?: number;
  dateValue?: string;
  singleSelectOptionId?: string;
  multiSelectOptionIds?: string[];
}

/** Checks every input before any is stored. An undefined value clears its field. */
export function readFieldInputs(
  viewer: Viewer,
  inputs: FieldInput[],
): [IssueField, FieldValue | undefined][] {
  return inputs.map((input) => {
    const field = viewer.node<IssueField>(input.fieldId);
    if (input.delete) return [field, undefined];
    const optionsOf = (ids: string[] | undefined) =>
      ids?.map(
        (id) =>
          field.options.find((option) => option.id === id) ??
          unprocessable(`${id} is not an option of ${field.name}`),
      );
    const value = {
      TEXT: input.textValue,
      NUMBER: input.numberValue,
      DATE: /^\d{4}-\d\d-\d\d$/.test(input.dateValue ?? "") ? input.dateValue : undefined,
      SINGLE_SELECT: optionsOf(
        input.singleSelectOptionId ? [input.singleSelectOptionId] : undefined,
      ),
      MULTI_SELECT: optionsOf(input.multiSelectOptionIds),
    }[field.dataType];
    return [field, value ?? unprocessable(`The value does not suit the field ${field.name}`)];
  });
}

/** A stored value as the GraphQL type for its kind of field. */
export function fieldValueNode(issue: Issue, field: IssueField, value: FieldValue) {
  const common = { type: `${field.type}Value`, id: `${issue.id}_${field.id}`, field };
  if (!Array.isArray(value)) return { ...common, value };
  const names = value.map(({ name }) => name).join(", ");
  return { ...common, value: names, name: names, optionId: value[0]?.id, options: value };
}

function ofOwner<T>(listOf: (organization: Account) => T[]) {
  return ({ owner }: Repository) => (owner.type === "Organization" ? listOf(owner) : null);
}

export const fields: Domain = {
  resolvers: {
    Repository: { issueTypes: ofOwner(issueTypesOf), issueFields: ofOwner(issueFieldsOf) },
    Organization: { issueTypes: issueTypesOf, issueFields: issueFieldsOf },
    Issue: {
      issueFieldValues: (issue: Issue) =>
        [...issue.fieldValues].map(([field, value]) => fieldValueNode(issue, field, value)),
    },
    Mutation: {
      setIssueFieldValue(
        _,
        { input }: Input<{ issueId: string; issueFields: FieldInput[] }>,
        viewer,
      ) {
        const issue = editableIssue(viewer, input.issueId, "SetIssueFieldValue", "TRIAGE");
        for (const [field, value] of readFieldInputs(viewer, input.issueFields)) {
          if (value === undefined) {
            issue.fieldValues.delete(field);
          } else {
            issue.fieldValues.set(field, value);
          }
        }
        return { issue };
      },
    },
  },
  since: {
    "Issue.issueFieldValues": "3.23",
    "Repository.issueFields": "3.23",
    "Organization.issueFields": "3.23",
    "Mutation.setIssueFieldValue": "3.23",
    "Issue.issueType": "3.18",
    "Repository.issueTypes": "3.18",
    "Organization.issueTypes": "3.18",
    "IssueFilters.type": "3.18",
  },
};
