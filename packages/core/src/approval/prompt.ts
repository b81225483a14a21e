// Puts an outline into a person's language.
import type { Tool } from "../tool/define.ts";
import { type Outline, word } from "./outline.ts";
import { en } from "./wording/en.ts";
import { ja } from "./wording/ja.ts";
import type { PromptWords, Wording } from "./wording/wording.ts";
import { zh } from "./wording/zh.ts";

export interface Description {
  headline: string;
  facts: { label: string; value: string }[];
  text?: { label: string; body: string };
}

export const WORDINGS = new Map(Object.entries({ en, ja, zh }));
const MOST = { facts: 40, valueCharacters: 400, textCharacters: 2000 };
// An emoji's own presentation selector is the one invisible character that hides nothing.
const INVISIBLE =
  /(?<!\p{Emoji})\uFE0F|(?!\uFE0F)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

/** The first of these tags, such as `ja` or `zh-Hant`, that we have wording for; else English. */
export function wordingFor(...tags: (string | undefined)[]): Wording {
  const wordings = tags.map((tag) => WORDINGS.get(tag?.toLowerCase().split(/[-_.]/)[0] ?? ""));
  return wordings.find(Boolean) ?? en;
}

/** Text must not hide a part of itself from the person, or move their cursor. */
function reveal(text: string, keep = ""): string {
  return text.replace(INVISIBLE, (character) => {
    const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    return keep.includes(character) ? character : `<U+${code}>`;
  });
}

export function titleOf({ id, title }: Tool, wording: Wording): string {
  return wording.titles[id] ?? title;
}

export function describe(tool: Tool, outline: Outline, wording: Wording): Description {
  const spaced = (name: string) => name.replaceAll("_", " ");
  const labelOf = (name: string) =>
    (Object.hasOwn(wording.labels, name) && wording.labels[name]) ||
    spaced(name).replace(/^./, (first) => first.toUpperCase());
  const { subject, text } = outline;
  const title = titleOf(tool, wording);
  const facts = tool.id in en.values ? [word("warning", tool.id), ...outline.facts] : outline.facts;
  return {
    headline: reveal(subject ? `${title}: ${subject}` : title),
    facts: facts.map(({ name, value, isWord }) => ({
      // In a call that is not valid, a name can be anything.
      label: reveal(labelOf(name)),
      value: isWord ? (wording.values[value] ?? spaced(value)) : reveal(value),
    })),
    ...(text && {
      text: { label: labelOf(text.name), body: reveal(text.body.replaceAll("\r\n", "\n"), "\n\t") },
    }),
  };
}

/** The prompt as plain text. The call's own text is quoted, so that it cannot pose as a fact. */
export function formatPrompt(
  { headline, facts, text }: Description,
  resources: string[],
  words: PromptWords,
): string {
  const lines = [headline, `${words.target}: ${resources.join(", ")}`];
  for (const { label, value } of facts.slice(0, MOST.facts)) {
    lines.push(`${label}: ${shorten(value, MOST.valueCharacters, words)}`);
  }
  if (facts.length > MOST.facts) lines.push(count(words.more, facts.length - MOST.facts));
  if (text) {
    const body = shorten(text.body, MOST.textCharacters, words);
    lines.push("", `${text.label}:`, body.replace(/^/gm, "> "));
  }
  return lines.join("\n");
}

function shorten(text: string, most: number, words: PromptWords): string {
  const characters = [...text];
  const rest = characters.length - most;
  if (rest <= 0) return text;
  const more = count(rest === 1 ? words.more_character : words.more_characters, rest);
  return `${characters.slice(0, most).join("")} ${more}`;
}

function count(template: string, amount: number): string {
  return template.replace("{n}", String(amount));
}
