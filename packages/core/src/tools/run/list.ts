import * as z from "zod";
import { attempt, ToolError } from "../../errors.ts";
import { ExpandCommitDocument, PullRequestTipDocument } from "../../github/operations.generated.ts";
import { badCursor } from "../../github/paging.ts";
import { slugOf } from "../../github/references.ts";
import { quote } from "../../names.ts";
import { cursorArg, FULL_SHA, intArg, nameArg, nameOrNumberArg, repoArg } from "../../tool/args.ts";
import {
  type NumberedScope,
  openNumbered,
  type RepoScope,
  repoParameters,
  repoVariables,
} from "../../tool/context.ts";
import { defineMethod } from "../../tool/define.ts";
import { pageResult } from "../../tool/results.ts";
import { atMostOne, enforce } from "../../tool/rules.ts";
import { bareBranchName } from "../repo/branches.ts";
import { required } from "../repo/lookup.ts";
import { openForRest } from "../repo/rest-scope.ts";
import { findWorkflow, orMissingRepository, workflowArg } from "../workflow/lookup.ts";
import { describeRun, runResult, stateOf } from "./lookup.ts";
import { PAGE_SIZE, readPages } from "./pages.ts";

const statusArg = z.enum([
  "queued",
  "completed",
  "in_progress",
  "requested",
  "waiting",
  "pending",
  "action_required",
  "cancelled",
  "failure",
  "neutral",
  "skipped",
  "stale",
  "startup_failure",
  "success",
  "timed_out",
]);

interface Filter {
  branch?: string;
  event?: string;
  head_sha?: string;
  status?: z.output<typeof statusArg>;
}

interface Range {
  offset: number;
  limit: number;
}

export const list = defineMethod({
  title: "List runs, newest first",
  input: z.strictObject({
    repo: repoArg,
    branch: nameArg.optional(),
    workflow: workflowArg.optional(),
    status: statusArg.optional(),
    event: nameArg.optional().meta({ help: "What started it, such as push or pull_request." }),
    commit: nameArg.optional().meta({ help: "A full or short SHA." }),
    pr: nameOrNumberArg.optional().meta({ help: "The runs on this pull request's newest commit." }),
    limit: intArg(1, 1000, 20),
    cursor: cursorArg,
  }),
  output: z.object({
    repo: z.string(),
    runs: z.array(runResult),
    ...pageResult,
    hints: z.array(z.string()).optional(),
  }),
  rows: "runs",
  examples: [{ workflow: "ci.yml", status: "failure" }, { pr: 121 }],

  brief: ({ runs, ...rest }) => ({
    ...rest,
    runs: runs.map((run) => ({
      id: run.id,
      workflow: run.workflow,
      title: run.title,
      state: stateOf(run),
      event: run.event,
      branch: run.branch,
      commit: run.head_sha.slice(0, 7),
      created_at: run.created_at,
    })),
  }),

  async run(args, context) {
    const { repo, pr, commit, branch, status, event, workflow, limit } = args;
    enforce(atMostOne(args, "pr", "commit"));
    const { offset, below } = parseCursor(args.cursor);
    const pull =
      pr && (await openNumbered(context, { text: pr, argument: "pr", kind: "pr", repo }));
    const scope = pull || (await openForRest(context, repo));
    const filter = {
      branch: branch && bareBranchName(branch),
      status,
      event: event?.toLowerCase(),
      head_sha: pull ? await tipOf(pull) : commit && (await expandCommit(scope, commit)),
    };

    const { total, items } = await findRuns(scope, workflow, filter, { offset, limit });
    const next = offset + items.length;
    // Runs that began since the last page push those already seen onto this one.
    const runs = items.filter(({ id }) => id < below).map(describeRun);
    const page = { repo: slugOf(scope.repo), runs, truncated: next < total };
    if (!page.truncated) return page;
    return items.length === limit
      ? { ...page, cursor: `${next}:${runs.at(-1)?.id ?? below}` }
      : { ...page, hints: ["GitHub lists 1,000 runs for a filter. Narrow it for older ones."] };
  },
});

function parseCursor(cursor: string | undefined) {
  if (!cursor) return { offset: 0, below: Number.POSITIVE_INFINITY };
  const match = /^(\d{1,9}):(\d{1,15})$/.exec(cursor);
  if (match) return { offset: Number(match[1]), below: Number(match[2]) };
  throw badCursor(cursor);
}

/** GitHub takes a workflow's ID or exact file name. Any other name costs a lookup. */
async function findRuns(
  scope: RepoScope,
  workflow: string | undefined,
  filter: Filter,
  range: Range,
) {
  if (!workflow) return orMissingRepository(scope, readRuns(scope, undefined, filter, range));
  const direct = /^(?:\.github\/workflows\/)?(\d+|[^/]+\.ya?ml)$/.exec(workflow)?.[1];
  const runs = direct && (await attempt(readRuns(scope, direct, filter, range)));
  if (runs instanceof ToolError && runs.code !== "not_found") throw runs;
  if (runs && !(runs instanceof ToolError)) return runs;
  return readRuns(scope, (await findWorkflow(scope, workflow)).id, filter, range);
}

async function readRuns(
  scope: RepoScope,
  workflow: string | number | undefined,
  filter: Filter,
  { offset, limit }: Range,
) {
  const { github } = scope;
  const from = Math.floor(offset / PAGE_SIZE) + 1;
  const to = Math.ceil((offset + limit) / PAGE_SIZE);
  const parameters = {
    ...repoParameters(scope),
    ...filter,
    // GitHub takes startup_failure, though its description leaves it out.
    status: filter.status as Exclude<Filter["status"], "startup_failure">,
    exclude_pull_requests: true,
    per_page: Math.min(PAGE_SIZE, offset + limit),
  };
  const readPage = async (page: number) => {
    const { total_count, workflow_runs } = workflow
      ? await github.rest("GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs", {
          ...parameters,
          workflow_id: workflow,
          page,
        })
      : await github.rest("GET /repos/{owner}/{repo}/actions/runs", { ...parameters, page });
    return { total: total_count, items: workflow_runs };
  };
  const { total, items } = await readPages(readPage, { from, to });
  const start = offset % PAGE_SIZE;
  return { total, items: items.slice(start, start + limit) };
}

async function tipOf(scope: NumberedScope): Promise<string> {
  const { github, repo, number } = scope;
  const data = await github.query(PullRequestTipDocument, { ...repoVariables(scope), number });
  const pull = required(scope, data.repository).pullRequest;
  if (pull) return pull.headRefOid;
  throw new ToolError("not_found", `Pull request ${slugOf(repo)}#${number} was not found.`, {
    hint: "Check the number; it may be an issue's.",
  });
}

/** For a short SHA, GitHub would list no runs and give no error. */
async function expandCommit(scope: RepoScope, commit: string): Promise<string> {
  if (FULL_SHA.test(commit)) return commit.toLowerCase();
  const variables = { ...repoVariables(scope), expression: commit };
  const data = await scope.github.query(ExpandCommitDocument, variables);
  const { object } = required(scope, data.repository);
  if (object && "oid" in object) return object.oid;
  throw new ToolError("not_found", `${slugOf(scope.repo)} has no commit ${quote(commit)}.`, {
    hint: "Give its SHA, and push it first.",
  });
}
