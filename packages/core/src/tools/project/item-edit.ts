import * as z from "zod";
import { rejected } from "../../errors.ts";
import { mutation } from "../../github/batch.ts";
import type { GitHub } from "../../github/client.ts";
import { UpdateDraftDocument } from "../../github/operations.generated.ts";
import { titleArg } from "../../tool/args.ts";
import { defineTool } from "../../tool/define.ts";
import { asksForChange, enforce } from "../../tool/rules.ts";
import { type BodyEdit, bodyEditArgs, bodyRules, editBody, sameText } from "../issue/body.ts";
import { describeBoard, projectResult, withBriefBoard } from "./board.ts";
import { itemEditArgs, prepareItemEdits } from "./item-editing.ts";
import { type FoundItem, itemTargets, readItemById } from "./items.ts";
import { boardArgs } from "./lookup.ts";
import { fillItems } from "./placement.ts";

export const tool = defineTool({
  id: "github_project_item_edit",
  title: "Edit a board item",
  description:
    "Set or clear a board item's values. item is an issue, pull request or item ID. title and body are for drafts.",
  help: "Only differences are written, and `changed` names them.",
  toolset: "projects",
  effect: "overwrite",
  subject: "item",
  input: z.strictObject({
    ...itemEditArgs,
    ...boardArgs,
    title: titleArg.optional(),
    body: bodyEditArgs.body,
    append_body: bodyEditArgs.append_body,
  }),
  output: z.object({ project: projectResult, item_id: z.string(), changed: z.array(z.string()) }),
  examples: [{ item: 12, fields: { Status: "In Progress", Priority: "P0" } }],
  targets: itemTargets,
  brief: withBriefBoard,

  async run(args, context) {
    const asked = { ...args, append_body: args.append_body || undefined };
    enforce(
      ...bodyRules(args),
      asksForChange(asked, ["fields", "clear_fields", "title", "body", "append_body"]),
    );
    const { board, entries } = await prepareItemEdits(context, args, [args]);
    const [{ item, filling }] = entries as [(typeof entries)[number]];
    const text = draftEdit(board.github, item, asked);

    const [[outcome]] = await Promise.all([
      board.github.batch([text?.write]),
      fillItems(board, [filling]),
    ]);
    const textSteps = text?.steps ?? [];
    const changed = [...filling.changed, ...(outcome?.error ? [] : textSteps)];
    const failed = [...Object.keys(filling.failures), ...(outcome?.error ? textSteps : [])];
    const [valueError] = filling.failed.values();
    const error = valueError ?? outcome?.error;
    if (error) throw error.midway(failed, changed);
    return { project: describeBoard(board), item_id: item.id, changed };
  },
});

function draftEdit(github: GitHub, { id, draft }: FoundItem, edit: BodyEdit & { title?: string }) {
  if ((edit.title ?? edit.body ?? edit.append_body) === undefined) return undefined;
  if (!draft) {
    throw rejected(
      "title, body and append_body are only for drafts.",
      "Use github_issue_edit or github_pr_edit.",
    );
  }
  const { body, changedBy } = editBody(draft.body, edit);
  const title = edit.title ?? draft.title;
  const isRenamed = !sameText(title, draft.title);
  const steps = isRenamed ? ["title", ...changedBy] : changedBy;
  if (steps.length === 0) return undefined;

  const input = {
    draftIssueId: draft.id,
    title: isRenamed ? title : undefined,
    body: changedBy.length > 0 ? body : undefined,
  };
  const readBack = async () => {
    const current = (await readItemById(github, id)).draft;
    return current && sameText(current.title, title) && sameText(current.body, body) && current;
  };
  const write = mutation(
    UpdateDraftDocument,
    { input },
    { read: (data) => data.updateProjectV2DraftIssue?.draftIssue, readBack },
  );
  return { write, steps };
}
