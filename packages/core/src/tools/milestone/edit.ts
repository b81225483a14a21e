import * as z from "zod";
import { checkAll, ToolError } from "../../errors.ts";
import { listChoices, quote } from "../../names.ts";
import { bodyArg, nameOrNumberArg, repoArg, titleArg } from "../../tool/args.ts";
import { repoParameters, repoTargets } from "../../tool/context.ts";
import { defineTool } from "../../tool/define.ts";
import { writeResult } from "../../tool/results.ts";
import { atMostOne, enforce } from "../../tool/rules.ts";
import { findRepository } from "../repo/lookup.ts";
import {
  describeRepoWrite,
  differences,
  isEmpty,
  NEEDS_ISSUES,
  needAnyChange,
  settleWrite,
} from "../repo/writes.ts";
import {
  allMilestones,
  checkTitleIsFree,
  detailsResult,
  dueArg,
  dueInstant,
  type MilestoneDetails,
  toDetails,
  withTitle,
} from "./details.ts";

const input = z.strictObject({
  repo: repoArg,
  milestone: nameOrNumberArg.describe("Number or title"),
  title: titleArg.optional(),
  due: dueArg,
  clear_due: z.boolean().optional(),
  description: bodyArg.optional(),
  state: z.enum(["open", "closed"]).optional(),
});

export const tool = defineTool({
  id: "github_milestone_edit",
  title: "Edit a milestone",
  description: "Edit, close or reopen a milestone.",
  help: "A milestone given in digits alone is a number.",
  toolset: "repos",
  effect: "overwrite",
  input,
  output: z.object({ ...writeResult, milestone: detailsResult, changed: z.array(z.string()) }),
  examples: [{ milestone: "v1", state: "closed" }],
  targets: repoTargets,

  async run(args, context) {
    const { description, state } = args;
    const title = args.title?.trim();
    const wanted = { title, due: args.clear_due ? null : args.due, description, state };
    needAnyChange(wanted, input.shape, "milestone");
    enforce(atMostOne(args, "due", "clear_due"));
    const scope = await context.repository(args.repo);
    const [repository, all] = await checkAll([findRepository(scope), allMilestones(scope)]);
    const before = pick(all, args.milestone, repository.slug);
    const changes = differences(wanted, before);
    if (changes.title) {
      checkTitleIsFree(
        all.filter((other) => other !== before),
        changes.title,
      );
    }
    const common = { ...describeRepoWrite(repository), changed: Object.keys(changes) };
    if (isEmpty(changes)) return { ...common, milestone: before };

    const { due, ...others } = changes;
    const write = scope.github.rest("PATCH /repos/{owner}/{repo}/milestones/{milestone_number}", {
      ...repoParameters(scope),
      ...others,
      milestone_number: before.number,
      // Null clears the date, though GitHub's description does not say so.
      due_on: (due && dueInstant(due)) as string | undefined,
    });
    const milestone = await settleWrite(write.then(toDetails), {
      needs: NEEDS_ISSUES,
      readBack: async () =>
        (await allMilestones(scope)).find(
          (now) => now.number === before.number && isEmpty(differences(changes, now)),
        ),
    });
    return { ...common, milestone };
  },
});

function pick(all: MilestoneDetails[], given: string, repo: string): MilestoneDetails {
  const numbered = all.find(({ number }) => `#${number}` === given);
  const found = /^\d+$/.test(given)
    ? all.find(({ number }) => number === Number(given))
    : (withTitle(all, given) ?? numbered);
  if (found) return found;
  throw new ToolError("not_found", `${repo} has no milestone ${quote(given)}.`, {
    hint: listChoices(
      "milestones",
      given,
      all.map(({ number, title }) => `${title} (number ${number})`),
    ),
  });
}
