import * as z from "zod";
import { checkAll } from "../../errors.ts";
import { bodyArg, nameArg, repoArg } from "../../tool/args.ts";
import { repoParameters, repoTargets } from "../../tool/context.ts";
import { defineTool } from "../../tool/define.ts";
import { writeResult } from "../../tool/results.ts";
import { findRepository } from "../repo/lookup.ts";
import { describeRepoWrite, NEEDS_ISSUES, settleWrite } from "../repo/writes.ts";
import {
  allMilestones,
  checkTitleIsFree,
  detailsResult,
  dueArg,
  dueInstant,
  toDetails,
  withTitle,
} from "./details.ts";

export const tool = defineTool({
  id: "github_milestone_create",
  title: "Create a milestone",
  description: "Create a milestone.",
  toolset: "repos",
  effect: "add",
  input: z.strictObject({
    repo: repoArg,
    title: nameArg,
    due: dueArg,
    description: bodyArg.optional(),
  }),
  output: z.object({ ...writeResult, milestone: detailsResult }),
  subject: "title",
  examples: [{ title: "v2", due: "2027-06-30" }],
  targets: repoTargets,

  async run({ repo, title, due, description }, context) {
    const scope = await context.repository(repo);
    const [repository, others] = await checkAll([findRepository(scope), allMilestones(scope)]);
    checkTitleIsFree(others, title);
    const write = scope.github.rest("POST /repos/{owner}/{repo}/milestones", {
      ...repoParameters(scope),
      title,
      description,
      due_on: dueInstant(due),
    });
    const milestone = await settleWrite(write.then(toDetails), {
      needs: NEEDS_ISSUES,
      readBack: async () => withTitle(await allMilestones(scope), title),
    });
    return { ...describeRepoWrite(repository), milestone };
  },
});
