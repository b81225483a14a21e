import * as z from "zod";
import { issueArg, repoArg } from "../../tool/args.ts";
import { defineTool } from "../../tool/define.ts";
import { errorsResult, stepErrors } from "../../tool/results.ts";
import { describeMilestone, milestoneResult } from "../milestone/lookup.ts";
import { findRepository } from "../repo/lookup.ts";
import { applyEdit, CHANGE_NAMES, editArgs, prepareEdit } from "./editing.ts";
import { fieldValuesOf, fieldValuesResult } from "./fields.ts";
import { describeKind, kindResult } from "./kinds.ts";
import { describeWrite, issueTargets, issueWriteResult, openIssue } from "./lookup.ts";

export const tool = defineTool({
  id: "github_issue_edit",
  title: "Edit an issue",
  description: "Edit an issue. body replaces the text; prefer append_body or replace_in_body.",
  help: "Only differences are written, and `changed` names the arguments that made one.",
  toolset: "issues",
  effect: "overwrite",
  input: z.strictObject({ issue: issueArg, repo: repoArg, ...editArgs }),
  output: z.object({
    ...issueWriteResult,
    url: z.string(),
    changed: z.array(z.string()),
    kind: kindResult.nullable(),
    milestone: milestoneResult.nullable(),
    issue_fields: fieldValuesResult,
    errors: errorsResult,
  }),
  examples: [
    {
      issue: 12,
      kind: "Bug",
      add_labels: ["ui"],
      add_assignees: ["@me"],
      issue_fields: { Effort: 3 },
    },
    { issue: 1, replace_in_body: [{ old: "- [ ] Add a test", new: "- [x] Add a test" }] },
  ],
  targets: issueTargets,

  async run(args, context) {
    const scope = await openIssue(args, context);
    const [edit, repository] = await Promise.all([prepareEdit(scope, args), findRepository(scope)]);
    const report = await applyEdit(edit);
    const { refused, ignored, issue, milestone } = report;
    const changed = report.changedAmong(CHANGE_NAMES);

    const [refusal] = refused.values();
    if (refusal) {
      const failed = [...refused.keys(), ...ignored.keys()];
      const applied = [...(milestone?.created ? ["create_milestone"] : []), ...changed];
      throw refusal.midway(failed, applied);
    }
    return {
      ...describeWrite(repository, issue.state),
      url: issue.state.url,
      changed,
      kind: edit.kind ? describeKind(edit.kind, issue.state) : null,
      milestone: ignored.has("milestone") ? null : describeMilestone(milestone),
      issue_fields: fieldValuesOf(issue.state),
      errors: stepErrors(Object.fromEntries(ignored)),
    };
  },
});
