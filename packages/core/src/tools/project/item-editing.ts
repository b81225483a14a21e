// Edits of items' values: all checked first, then written in one batch. A single edit is a list of one.
import type * as z from "zod";
import { checkAll } from "../../errors.ts";
import { namesArg } from "../../tool/args.ts";
import type { Context } from "../../tool/context.ts";
import { checkEditedOnce } from "../issue/bulk.ts";
import { boardOfItems, findItem, type ItemArgs, itemArg } from "./items.ts";
import { Filling } from "./placement.ts";
import { boardFieldsArg, resolveCells } from "./values.ts";

export const itemEditArgs = {
  item: itemArg,
  fields: boardFieldsArg,
  clear_fields: namesArg.optional(),
};
type ItemEdit = z.output<z.ZodObject<typeof itemEditArgs>>;

export async function prepareItemEdits(
  context: Context,
  args: ItemArgs,
  edits: readonly ItemEdit[],
) {
  const finding = boardOfItems(
    context,
    args,
    edits.map(({ item }) => item),
  );
  const prepare = async (edit: ItemEdit) => {
    const [item, cells] = await checkAll([
      findItem(context, args, edit.item, finding),
      finding.then((board) =>
        resolveCells(board, context.clock.now(), edit.fields, edit.clear_fields),
      ),
    ]);
    return { name: edit.item, item, filling: new Filling(item, cells) };
  };
  const [board, entries] = await checkAll([finding, checkAll(edits.map(prepare))]);
  checkEditedOnce(
    "Item",
    entries.map(({ name, item }) => ({ name, id: item.id })),
  );
  return { board, entries };
}
