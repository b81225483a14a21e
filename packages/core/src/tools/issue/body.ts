// The three ways in which edit tools change a body.
import * as z from "zod";
import { rejected } from "../../errors.ts";
import { quote } from "../../names.ts";
import { bodyArg, fitsIn, LONGEST_BODY, MOST_ENTRIES } from "../../tool/args.ts";
import { atMostOne } from "../../tool/rules.ts";
import { closeOpenBlock } from "../attachment/markdown.ts";

export const bodyEditArgs = {
  body: bodyArg.optional().meta({ help: "Replaces the text; an empty one erases it." }),
  append_body: bodyArg
    .optional()
    .meta({ help: "Adds a paragraph, unless the body already ends with it." }),
  replace_in_body: z
    .array(z.strictObject({ old: bodyArg, new: bodyArg }))
    .max(MOST_ENTRIES)
    .optional()
    .describe("Each old must occur once"),
};

export type BodyEdit = z.output<z.ZodObject<typeof bodyEditArgs>>;

export function bodyRules({ body, append_body, replace_in_body }: BodyEdit) {
  const args = { body, append_body: append_body || undefined, replace_in_body };
  return [atMostOne(args, "body", "append_body"), atMostOne(args, "body", "replace_in_body")];
}

function normalize(text: string): string {
  return text.replaceAll("\r\n", "\n").trim();
}

/** Equal but for line ends and outer white space, which GitHub may tidy. */
export function sameText(a: string, b: string): boolean {
  return normalize(a) === normalize(b);
}

/** The new body, and the arguments that made it differ from the old. */
export function editBody(current: string, edit: BodyEdit): { body: string; changedBy: string[] } {
  const steps = {
    body: (text: string) => edit.body ?? text,
    replace_in_body: (text: string) => (edit.replace_in_body ?? []).reduce(replaceOnce, text),
    append_body: (text: string) => appendParagraph(text, edit.append_body ?? ""),
  };
  let body = current;
  const changedBy: string[] = [];
  for (const [argument, step] of Object.entries(steps)) {
    const next = step(body);
    if (next !== body) changedBy.push(argument);
    body = next;
  }
  if (changedBy.length > 0) checkLength(body);
  return { body, changedBy };
}

export function checkLength(body: string): string {
  if (fitsIn(body, LONGEST_BODY)) return body;
  throw rejected("The body would be over 65,536 characters.", "Put the rest in a comment.");
}

/** Repeating the call does not repeat the paragraph. */
export function appendParagraph(text: string, paragraph: string): string {
  if (!paragraph.trim()) return text;
  if (!text.trim()) return paragraph;
  const closed = closeOpenBlock(text);
  if (`\n\n${normalize(closed)}`.endsWith(`\n\n${normalize(closeOpenBlock(paragraph))}`)) {
    return text;
  }
  const gap = /\n\r?\n$/.test(closed) ? "" : closed.endsWith("\n") ? "\n" : "\n\n";
  return closed + gap + paragraph;
}

function replaceOnce(
  text: string,
  replacement: { old: string; new: string },
  index: number,
): string {
  // A body saved in the browser has CRLF line ends, which nobody types back.
  const needsCrlf = !text.includes(replacement.old) && text.includes("\r\n");
  const adapt = (part: string) => (needsCrlf ? part.replace(/\r?\n/g, "\r\n") : part);
  const [old, fresh] = [adapt(replacement.old), adapt(replacement.new)];
  const subject = `replace_in_body[${index}].old ${quote(replacement.old)}`;

  const at = old ? text.indexOf(old) : -1;
  if (at < 0) {
    const isDone = fresh !== "" && text.includes(fresh);
    throw rejected(
      `${subject} is not in the body.`,
      isDone
        ? "Its new text is there, so it may be done already."
        : "Copy it exactly from the current body.",
    );
  }
  if (text.includes(old, at + 1)) {
    throw rejected(`${subject} occurs more than once.`, "Add some of the text around it.");
  }
  // Where the new text holds the old, a repeat would find it again.
  const wrapsOld = fresh.includes(old) && !sameText(fresh, old);
  if (wrapsOld && normalize(text).includes(normalize(fresh))) {
    throw rejected(
      `${subject} is only in the body as a part of its new text.`,
      "It may be done already. If not, add some of the text around it.",
    );
  }
  return text.slice(0, at) + fresh + text.slice(at + old.length);
}
