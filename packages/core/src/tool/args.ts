// Arguments that many tools share. `.describe()` is published to models, at a price in tokens;
// `.meta({ help })` is only for help and docs. The other keys of `.meta()` are in coerce.ts.
import * as z from "zod";

export const LONGEST_BODY = 65_536;
export const LONGEST_TITLE = 256;
export const MOST_ENTRIES = 100;

/** GitHub counts code points, where `length` counts UTF-16 units. */
export function fitsIn(text: string, most: number): boolean {
  return text.length <= most || (text.length <= 2 * most && [...text].length <= most);
}

/** A name or other short value. It is trimmed, and an empty one counts as absent. */
export const nameArg = z.string().min(1).max(1000);

/** A name that may also be written as a number, such as an issue or a board. */
export const nameOrNumberArg = nameArg as z.ZodType<string, string | number>;

/** Free text: never trimmed, split or reinterpreted, and an empty one is a value. */
export function textArg(most = LONGEST_BODY) {
  // Worded only when needed: the first toLocaleString loads ICU, a tenth of a whole command's time.
  const error = () => `is over ${most.toLocaleString("en")} characters: shorten or split it`;
  return z
    .string()
    .refine((text) => fitsIn(text, most), { error })
    .meta({ verbatim: true });
}

/** Free text that must say something. */
export function filledTextArg(most = LONGEST_BODY) {
  return textArg(most).refine((text) => text.trim() !== "", "is blank: give it some text");
}

export const bodyArg = textArg();
export const titleArg = filledTextArg(LONGEST_TITLE);

export function intArg(least: number, most: number, fallback: number) {
  const error = `must be a whole number from ${least} to ${most}`;
  return z
    .int(error)
    .min(least, error)
    .max(most, error)
    .default(fallback)
    .describe(`${least}-${most}, default ${fallback}`);
}

/** Names that may hold a comma, such as labels. */
export const namesArg = z.array(nameArg).max(MOST_ENTRIES);

/** Values that cannot hold a comma, so `"a, b"` is read as two of them. */
export function commaListArg<Item extends z.ZodType>(item: Item) {
  return z.array(item).max(MOST_ENTRIES).meta({ commas: true });
}

export const repoArg = nameArg
  .optional()
  .meta({ help: "owner/name or URL. Default: GH_REPO, then the working directory's remote." });
export const issueArg = nameOrNumberArg.meta({ help: "12, #12, owner/repo#12 or a URL." });
export const issuesArg = commaListArg(nameOrNumberArg).meta({
  help: "Issues, as 12, owner/repo#12 or URLs.",
});
export const loginsArg = commaListArg(nameArg).meta({ help: "Logins, or @me." });
export const FULL_SHA = /^[\da-f]{40}$/i;
export const shaArg = z
  .string()
  .regex(FULL_SHA, "must be a full SHA of 40 hex digits")
  .toLowerCase();
export const headShaArg = shaArg
  .optional()
  .meta({ help: "The full SHA that you looked at. If the head has moved, nothing is written." });
export const cursorArg = nameArg.optional().meta({ help: "From a truncated result, to go on." });

export const fieldValueArg = z.union([z.string(), z.number(), z.array(z.string())], {
  error: "must be text, a number or a list of option names",
});
export type FieldValue = z.output<typeof fieldValueArg>;

/** Field names to values. `[{ name, value }]` is read as the same. */
export const fieldsArg = z.record(z.string(), fieldValueArg);
