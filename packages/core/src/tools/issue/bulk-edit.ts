import * as z from "zod";
import { checkAll, ToolError } from "../../errors.ts";
import { issueArg, repoArg } from "../../tool/args.ts";
import { type Context, type NumberedScope, repoBeside } from "../../tool/context.ts";
import { defineTool } from "../../tool/define.ts";
import { errorsResult, writeResult } from "../../tool/results.ts";
import { findRepository } from "../repo/lookup.ts";
import {
  briefOutcomes,
  bulkErrors,
  checkEditedOnce,
  describeOutcome,
  entriesArg,
  outcomeResult,
  throwIfAllFailed,
} from "./bulk.ts";
import type { EditReport } from "./edit-report.ts";
import { applyEdits, CHANGE_NAMES, type EditArgs, editArgs, prepareEdit } from "./editing.ts";
import {
  describeWrite,
  issueTargets,
  issueWriteResult,
  openIssue,
  shortReference,
} from "./lookup.ts";

type Entry = EditArgs & { issue: string };

export const tool = defineTool({
  id: "github_issue_bulk_edit",
  title: "Edit many issues",
  description: "Make different edits to up to 100 issues.",
  help: "Each edit takes the arguments of `issue edit`. Every name is checked first, and a bad one writes nothing.",
  toolset: "issues",
  effect: "overwrite",
  input: z.strictObject({ edits: entriesArg({ issue: issueArg, ...editArgs }), repo: repoArg }),
  output: z.object({
    ...writeResult,
    outcomes: z.array(z.object({ ...issueWriteResult, ...outcomeResult })),
    errors: errorsResult,
  }),
  examples: [
    {
      edits: [
        { issue: 12, kind: "Bug", add_labels: ["ui"] },
        { issue: 13, milestone: "v1", add_assignees: ["hubot"] },
      ],
    },
  ],
  targets: async ({ edits, repo }, context) =>
    (await Promise.all(edits.map(({ issue }) => issueTargets({ issue, repo }, context)))).flat(),

  brief: (result) => ({
    ...result,
    outcomes: briefOutcomes(
      result.outcomes.map((outcome) => ({ ...outcome, name: nameOf(outcome, result.repo) })),
    ),
  }),

  async run({ edits, repo }, context) {
    const entries = await prepareAll(edits, repo, context);
    const reports = await applyEdits(entries.map(({ edit }) => edit));
    const slug = entries[0]?.subject.repo ?? "";
    const results = entries.map(({ subject }, index) => {
      const report = reports[index] as EditReport;
      const changed = report.changedAmong(CHANGE_NAMES);
      return { subject, name: nameOf(subject, slug), changed, failures: report.failures };
    });
    throwIfAllFailed(results);
    return {
      repo: slug,
      foreign: results.some(({ subject }) => subject.foreign),
      outcomes: results.map(({ subject, changed, failures }) => ({
        ...subject,
        ...describeOutcome(changed, failures),
      })),
      errors: bulkErrors(results, "Call again with only their edits."),
    };
  },
});

function nameOf({ issue, repo }: { issue: number; repo: string }, home: string): string {
  return shortReference({ number: issue, repo }, home);
}

/** Reports the problems of all edits at once. */
async function prepareAll(edits: readonly Entry[], repo: string | undefined, context: Context) {
  const scopes = await checkAll(edits.map(({ issue }) => openIssue({ issue, repo }, context)));
  const entries = await checkAll(
    edits.map((args, index) =>
      prepareEntry(scopes[0] as NumberedScope, scopes[index] as NumberedScope, args).catch(
        (error) => {
          throw inEdit(error, args.issue);
        },
      ),
    ),
  );
  checkEditedOnce("Issue", entries);
  return entries;
}

async function prepareEntry(home: NumberedScope, scope: NumberedScope, args: Entry) {
  // One batch holds all the edits, so they must share a host.
  repoBeside(home, scope.repo, "issue");
  const [edit, repository] = await Promise.all([prepareEdit(scope, args), findRepository(scope)]);
  const { state } = edit.issue;
  return { name: args.issue, id: state.id, edit, subject: describeWrite(repository, state) };
}

/** Says which of many edits a bad argument is in. */
function inEdit(error: unknown, issue: string): unknown {
  if (!(error instanceof ToolError) || error.code !== "invalid_argument") return error;
  return new ToolError(error.code, `Issue ${issue}: ${error.message}`, { hint: error.hint });
}
