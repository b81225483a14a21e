import * as z from "zod";
import { attempt, ToolError } from "../../errors.ts";
import { mutation } from "../../github/batch.ts";
import {
  PullDistanceDocument,
  UpdatePullBranchDocument,
} from "../../github/operations.generated.ts";
import { headShaArg, repoArg } from "../../tool/args.ts";
import type { Context, NumberedScope } from "../../tool/context.ts";
import { defineTool } from "../../tool/define.ts";
import { poll } from "../../tool/poll.ts";
import { issueVariables } from "../issue/lookup.ts";
import { findRepository } from "../repo/lookup.ts";
import {
  checkHead,
  checkOpen,
  describeWrite,
  findPull,
  openPull,
  prArg,
  pullTargets,
  pullWriteResult,
} from "./lookup.ts";
import { checkNoConflict, readStacked, type StackedPull } from "./mergeability.ts";

const METHODS = { merge: "MERGE", rebase: "REBASE" } as const;
const SECONDS_TO_MOVE = 10;

export const tool = defineTool({
  id: "github_pr_update_branch",
  title: "Update a pull request's branch",
  description: "Bring a pull request's branch up to its base.",
  help: "The branch changes on GitHub only: pull it before you push again.",
  toolset: "pull_requests",
  effect: "overwrite",
  input: z.strictObject({
    pr: prArg,
    repo: repoArg,
    method: z.enum(["merge", "rebase"]).default("merge"),
    head_sha: headShaArg,
  }),
  output: z.object({
    ...pullWriteResult,
    method: z.string(),
    /** The head now; null while GitHub is still at work. */
    head_sha: z.string().nullable(),
    changed: z.boolean(),
    notes: z.array(z.string()),
  }),
  examples: [{ pr: 121 }],
  targets: pullTargets,

  async run({ method, head_sha, ...subject }, context) {
    const scope = await openPull(subject, context);
    const [repository, pull] = await Promise.all([findRepository(scope), readStacked(scope)]);
    checkOpen(pull, "be updated");
    checkHead(pull, head_sha);
    checkNoConflict(pull);
    const before = pull.headRefOid;
    const result = { ...describeWrite(repository, pull), method, notes: [] };
    if (pull.mergeStateStatus !== "BEHIND" && (await isUpToDate(scope, pull))) {
      return { ...result, head_sha: before, changed: false };
    }

    const updated = await update(scope, pull, METHODS[method]);
    const after =
      updated.headRefOid === before ? await newHead(scope, before, context) : updated.headRefOid;
    const notes = after ? [] : ["GitHub is still updating the branch. View it for the new head."];
    return { ...result, head_sha: after, changed: true, notes };
  },
});

async function update(scope: NumberedScope, pull: StackedPull, updateMethod: "MERGE" | "REBASE") {
  const write = mutation(
    UpdatePullBranchDocument,
    { input: { pullRequestId: pull.id, expectedHeadOid: pull.headRefOid, updateMethod } },
    {
      read: (data) => data.updatePullRequestBranch?.pullRequest,
      // Anyone's push moves the head, so only a head that is no longer behind shows our write.
      readBack: async () => (await isUpToDate(scope, pull)) && findPull(scope),
    },
  );
  const updated = await attempt(scope.github.apply(write));
  if (!(updated instanceof ToolError)) return updated;
  if (updated.code === "invalid_argument") checkHead(await findPull(scope), pull.headRefOid);
  throw updated;
}

/** The merge state says BEHIND only where a rule cares, so the branches are compared. */
async function isUpToDate(scope: NumberedScope, pull: StackedPull): Promise<boolean> {
  const fork = pull.isCrossRepository ? `${pull.headRepositoryOwner?.login}:` : "";
  const data = await scope.github.query(PullDistanceDocument, {
    ...issueVariables(scope),
    head: fork + pull.headRefName,
  });
  return data.repository?.pullRequest?.baseRef?.compare?.behindBy === 0;
}

/** GitHub answers before the branch has moved. */
async function newHead(scope: NumberedScope, before: string, context: Context) {
  const polled = await attempt(
    poll(context, {
      seconds: SECONDS_TO_MOVE,
      read: async () => (await findPull(scope)).headRefOid,
      waitingFor: (head) => (head === before ? "Updating the branch" : undefined),
    }),
  );
  return polled instanceof ToolError || polled.timedOut ? null : polled.state;
}
