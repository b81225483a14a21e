import * as z from "zod";
import { rejected } from "../../errors.ts";
import { quote } from "../../names.ts";
import { bodyArg, headShaArg, nameArg, repoArg, shaArg } from "../../tool/args.ts";
import type { Context, NumberedScope } from "../../tool/context.ts";
import { defineTool } from "../../tool/define.ts";
import { errorsResult } from "../../tool/results.ts";
import { findRepository, type Repository } from "../repo/lookup.ts";
import { disableAutoMerge, enableAutoMerge } from "./auto-merge.ts";
import {
  checkHead,
  checkOpen,
  describeWrite,
  openPull,
  prArg,
  pullTargets,
  pullWriteResult,
} from "./lookup.ts";
import { conclude, describeMerged, keptUnmerged, NOTES } from "./merge-report.ts";
import {
  checkNoConflict,
  type Layer,
  listNumbers,
  MERGE_METHODS,
  type MergeMethod,
  readStacked,
  type StackedPull,
} from "./mergeability.ts";
import { branchResult } from "./merged-branches.ts";
import { merge } from "./merging.ts";

const input = z.strictObject({
  pr: prArg,
  repo: repoArg,
  method: z
    .enum(MERGE_METHODS)
    .optional()
    .meta({ help: "Needed, unless the repository allows one only or has a merge queue." }),
  head_sha: headShaArg,
  subject: nameArg.optional().meta({ help: "The commit's first line." }),
  body: bodyArg.optional().meta({ help: "The rest of the commit's message." }),
  delete_branch: z.boolean().optional(),
  with_lower_layers: z
    .boolean()
    .optional()
    .meta({ help: "Also merge the open layers below it in its stack." }),
  layer_shas: z.record(z.string(), shaArg).optional().describe("PR number to reviewed head"),
  auto: z.boolean().optional().describe("Turn auto-merge on or off; omit to merge now"),
});
type MergeArgs = z.output<typeof input>;

const output = z.object({
  ...pullWriteResult,
  method: z.enum(MERGE_METHODS).nullable(),
  /** Null when the call only turned auto-merge off. */
  status: z.enum(["merged", "enqueued", "pending", "failed"]).nullable(),
  merged: z.array(
    z.object({ number: z.number(), state: z.string(), merge_commit: z.string().nullable() }),
  ),
  /** GitHub's ID for the asynchronous request. */
  request: z.string().nullable(),
  branches: z.array(branchResult),
  changed: z.boolean(),
  notes: z.array(z.string()),
  errors: errorsResult,
});

export const tool = defineTool({
  id: "github_pr_merge",
  title: "Merge a pull request",
  description:
    "Merge a pull request, or with_lower_layers its stack up to it. Only status merged means merged.",
  help: "The head that was read is always pinned, and branch rules are never bypassed.",
  toolset: "pull_requests",
  effect: "admin",
  input,
  output,
  examples: [
    { pr: 122, method: "squash", delete_branch: true },
    { pr: 124, method: "merge", with_lower_layers: true },
  ],
  targets: pullTargets,
  brief: ({ request: _, branches, ...result }) => ({
    ...result,
    branches: branches.length > 0 ? branches : null,
  }),

  async run(args, context) {
    const scope = await openPull(args, context);
    const [repository, pull] = await Promise.all([findRepository(scope), readStacked(scope)]);
    checkHeads(pull, args);
    return {
      ...describeWrite(repository, pull),
      method: null,
      status: null,
      merged: [],
      request: null,
      branches: [],
      changed: false,
      notes: [],
      errors: {},
      ...(await carryOut(scope, repository, pull, args, context)),
    };
  },
});

async function carryOut(
  scope: NumberedScope,
  repository: Repository,
  pull: StackedPull,
  args: MergeArgs,
  context: Context,
): Promise<Partial<z.output<typeof output>>> {
  const { auto, delete_branch: shouldDelete = false } = args;
  if (pull.state === "MERGED") {
    return shouldDelete
      ? conclude(scope, repository, [pull], { status: "merged" }, true)
      : { status: "merged", merged: [describeMerged(pull)] };
  }
  if (auto === false) {
    return { changed: await disableAutoMerge(scope, pull), notes: [NOTES.autoOff] };
  }
  if (pull.isInMergeQueue) return { status: "enqueued", notes: [NOTES.enqueued] };

  const layers = checkLayers(pull, args);
  const method = chooseMethod(pull, args);
  const request = {
    sha: pull.headRefOid,
    merge_method: method ?? undefined,
    commit_title: args.subject,
    commit_message: args.body,
  };
  // GitHub refuses auto-merge when there is nothing to wait for.
  if (auto && !["CLEAN", "HAS_HOOKS"].includes(pull.mergeStateStatus)) {
    const changed = await enableAutoMerge(scope, pull, request);
    const branches = shouldDelete ? layers.map(keptUnmerged) : [];
    return { method, status: "pending", branches, changed, notes: [NOTES.auto] };
  }
  const outcome = await merge(scope, pull, request, context);
  // GitHub's answer says all there is to know of a single pull request.
  if (outcome.status === "merged" && outcome.sha && layers.length === 1 && !shouldDelete) {
    const merged = [{ ...describeMerged(pull), merge_commit: outcome.sha }];
    return { method, status: "merged", merged, request: outcome.uuid ?? null, changed: true };
  }
  return {
    method,
    changed: true,
    ...(await conclude(scope, repository, layers, outcome, shouldDelete)),
  };
}

function checkHeads(pull: StackedPull, { head_sha, layer_shas = {} }: MergeArgs): void {
  checkHead(pull, head_sha);
  const layers = pull.stack?.layers ?? [pull];
  for (const [key, sha] of Object.entries(layer_shas)) {
    const layer = layers.find(({ number }) => String(number) === key.trim().replace(/^#/, ""));
    if (!layer) {
      throw rejected(
        `layer_shas names ${quote(key)}, which is no layer here.`,
        `Use ${listNumbers(layers)}.`,
      );
    }
    checkHead(layer, sha);
  }
}

/** What would be merged, lowest first. GitHub takes the lower layers along without being asked. */
function checkLayers(pull: StackedPull, { with_lower_layers }: MergeArgs): Layer[] {
  checkOpen(pull, "be merged");
  if (pull.beneath.length > 0 && !with_lower_layers) {
    throw rejected(
      `Merging #${pull.number} would also merge ${listNumbers(pull.beneath)}, below it in its stack.`,
      "Merge those first, or set with_lower_layers.",
    );
  }
  const layers = [...pull.beneath, pull];
  for (const layer of layers) {
    if (layer.isDraft) {
      throw rejected(`#${layer.number} is a draft.`, "Mark it ready with github_pr_ready.");
    }
    checkNoConflict(layer);
  }
  return layers;
}

/** A merge queue has its own method. */
function chooseMethod(
  { methods, isMergeQueueEnabled }: StackedPull,
  args: MergeArgs,
): MergeMethod | null {
  if (isMergeQueueEnabled) return null;
  const method = args.method ?? (methods.length === 1 ? methods[0] : undefined);
  if (!method || !methods.includes(method)) {
    const problem = method ? `This repository does not allow ${method}.` : "method is needed.";
    throw rejected(problem, `Use one of: ${methods.join(", ")}.`);
  }
  if (method === "rebase" && (args.subject || args.body)) {
    throw rejected("A rebase makes no commit of its own for subject or body.", "Leave them out.");
  }
  return method;
}
