import * as z from "zod";
import { attempt, checkAll, rejected, ToolError } from "../../errors.ts";
import { BlockerStatesDocument } from "../../github/operations.generated.ts";
import { nodesOf } from "../../github/paging.ts";
import { nameOrNumberArg } from "../../tool/args.ts";
import type { NumberedScope } from "../../tool/context.ts";
import { defineTool } from "../../tool/define.ts";
import { errorsResult, stepErrors } from "../../tool/results.ts";
import { issueVariables } from "../issue/lookup.ts";
import { briefBoard, describeBoard, projectResult } from "./board.ts";
import { findItemShowing } from "./holding.ts";
import { boardOfItems, findContent, isItemId, itemTargets, openContent } from "./items.ts";
import { boardArgs } from "./lookup.ts";
import { addToBoard, Filling, fillItems, hasStatus, withStartingStatus } from "./placement.ts";
import { boardFieldsArg, resolveCells, valuesResult } from "./values.ts";

export const tool = defineTool({
  id: "github_project_item_add",
  title: "Add to a board",
  description: "Add an issue or pull request to a board, with field values.",
  help: "A new item starts in Todo, or in Waiting if it has an open blocker. One that is there already only gets the given values.",
  toolset: "projects",
  effect: "idempotent",
  subject: "item",
  input: z.strictObject({
    item: nameOrNumberArg.meta({ help: "12, #12, owner/repo#12 or a URL." }),
    ...boardArgs,
    fields: boardFieldsArg,
  }),
  output: z.object({
    project: projectResult,
    item_id: z.string(),
    created: z.boolean(),
    archived: z.boolean(),
    content: z.object({
      type: z.enum(["issue", "pr"]),
      repo: z.string(),
      number: z.number(),
      url: z.string(),
    }),
    fields: valuesResult,
    errors: errorsResult,
  }),
  examples: [{ item: 30, project: "Roadmap", fields: { Priority: "P1" } }],
  targets: itemTargets,

  brief: ({ project, item_id: _, content: { repo, number }, ...result }) => ({
    project: briefBoard(project),
    item: `${repo}#${number}`,
    ...result,
  }),

  async run(args, context) {
    if (isItemId(args.item)) {
      throw rejected(
        "item is on a board already.",
        "Give an issue or pull request, or use github_project_item_edit.",
      );
    }
    const scope = await openContent(context, args, args.item);
    const finding = boardOfItems(context, args, [args.item]);
    const [board, cells, { id, ...content }, held, blockers] = await checkAll([
      finding,
      finding.then((found) => resolveCells(found, context.clock.now(), args.fields)),
      findContent(scope),
      findItemShowing(scope, finding),
      // Held back from `checkAll`: not knowing the blockers only costs the right starting Status.
      attempt(hasOpenBlocker(scope)).then((answer) => ({ answer })),
    ]);
    const item = held ?? (await addToBoard(context, board, { id, scope }));
    if (item instanceof ToolError) throw item;

    const { answer } = blockers;
    const keepsStatus = held || hasStatus(board, item);
    const wanted = keepsStatus ? cells : withStartingStatus(board, cells, answer === true);
    const filling = new Filling(item, wanted);
    await fillItems(board, [filling]);
    const blocked_by = wanted !== cells && answer instanceof ToolError ? answer : undefined;
    return {
      project: describeBoard(board),
      item_id: item.id,
      created: !held,
      archived: item.archived,
      content,
      fields: filling.values,
      errors: stepErrors({ ...filling.failures, blocked_by }),
    };
  },
});

async function hasOpenBlocker(scope: NumberedScope): Promise<boolean> {
  const { repository } = await scope.github.query(BlockerStatesDocument, issueVariables(scope));
  return nodesOf(repository?.issue?.blockedBy).some(({ state }) => state === "OPEN");
}
