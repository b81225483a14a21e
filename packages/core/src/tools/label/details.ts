// Labels as things to manage. `lookup.ts` finds them for issues and pull requests.
import * as z from "zod";
import { rejected, ToolError } from "../../errors.ts";
import { slugOf } from "../../github/references.ts";
import { findByName, listChoices, quote } from "../../names.ts";
import { nameArg, textArg } from "../../tool/args.ts";
import type { RepoScope } from "../../tool/context.ts";
import type { Page, PageWanted } from "../repo/pages.ts";
import { findLabel, listLabels } from "./lookup.ts";

export const labelResult = z.object({
  name: z.string(),
  color: z.string(),
  description: z.string().nullable(),
});
export type LabelDetails = z.output<typeof labelResult>;

/** A label is edited and deleted at a URL that ends in its name, where these two mean folders. */
export const newNameArg = nameArg.refine(
  (name) => name !== "." && name !== "..",
  "cannot be . or .., as such a label could never be edited or deleted",
);
export const colorArg = nameArg
  .regex(/^#?[\da-f]{6}$/i, "must be 6 hex digits, like d73a4a")
  .overwrite((color) => color.replace("#", "").toLowerCase())
  .optional()
  .describe("Hex");
export const descriptionArg = textArg(100).optional();

export function describeLabel({ name, color, description }: LabelDetails): LabelDetails {
  return { name, color: color.toLowerCase(), description: description || null };
}

export async function readLabels(
  scope: RepoScope,
  wanted: PageWanted = { limit: Number.POSITIVE_INFINITY },
): Promise<Page<LabelDetails>> {
  const page = await listLabels(scope, wanted);
  return { ...page, rows: page.rows.map(describeLabel) };
}

export async function findLabelDetails(
  scope: RepoScope,
  label: string,
): Promise<LabelDetails | null> {
  const found = await findLabel(scope, label);
  return found && describeLabel(found);
}

export async function requireLabel(scope: RepoScope, name: string): Promise<LabelDetails> {
  const direct = await findLabelDetails(scope, name);
  if (direct) return direct;
  const { rows } = await readLabels(scope);
  const listed = findByName(rows, name, (label) => label.name);
  if (listed) return listed;
  throw new ToolError("not_found", `${slugOf(scope.repo)} has no label ${quote(name)}.`, {
    hint: listChoices(
      "labels",
      name,
      rows.map((label) => label.name),
    ),
  });
}

export function labelTaken({ name }: LabelDetails): ToolError {
  return rejected(
    `The label ${quote(name)} exists already.`,
    "Choose another name, or edit that label.",
  );
}
