// Reads the top of a SKILL.md. What cannot be read for certain is an error that says how to mend it.
import { isFields } from "@gh-tools/core";
import { type Document, isScalar, parseDocument, visit } from "yaml";

export interface FrontMatter {
  name: string;
  description: string;
  metadata: unknown;
  /** Every field as plain YAML reads it, which is what a host compares with the file. */
  fields: Record<string, unknown>;
  /** What was forgiven here, and a stricter reader would not forgive. */
  flaw: string | undefined;
}

const OPENING = /^\s*---[ \t]*\n/;
const CLOSING = /^(?:---|\.\.\.)[ \t]*$/m;
const LONGEST_YAML = 65_536;
/** A line's indent and key. Pasted from a web page, they hold spaces that YAML takes for letters. */
const LAYOUT = /^[ \u00a0]*(?:[\w-]+:[ \u00a0]*)?/gm;
/** A top-level `key: value`, with the indented lines that continue it. */
const ENTRY = /^([\w-]+):[ \t]+(\S.*(?:\n[ \t]+\S.*)*)/gm;

export function readFrontMatter(text: string): FrontMatter {
  const yaml = cutOut(text.replace(/\r\n?/g, "\n"));
  const spaced = yaml.replace(LAYOUT, (layout) => layout.replaceAll("\u00a0", " "));
  const mended = spaced.replace(ENTRY, quoteIfProse);
  const document = parseDocument(mended, { logLevel: "error" });
  const [error] = document.errors;
  if (error) throw new Error(`Its front matter is not YAML: ${error.message.split(":\n")[0]}.`);

  const fields = toFields(document);
  const written = toFields(keepSpelling(document));
  return {
    name: requiredText(written, "name"),
    description: requiredText(written, "description"),
    metadata: written.metadata ?? {},
    fields,
    flaw: flawOf(text, yaml, spaced, mended),
  };
}

/** The YAML, after as many empty lines as make an error's line number the file's. */
function cutOut(text: string): string {
  const [opening] = OPENING.exec(text) ?? [];
  if (!opening) throw new Error("It does not start with front matter between two --- lines.");
  const rest = text.slice(opening.length);
  const end = rest.search(CLOSING);
  if (end < 0) throw new Error("Its front matter has no closing --- line.");
  if (end > LONGEST_YAML) throw new Error("Its front matter is over 65,536 characters.");
  return opening.replace(/[^\n]/g, "") + rest.slice(0, end);
}

function flawOf(text: string, yaml: string, spaced: string, mended: string): string | undefined {
  if (spaced !== yaml) return "its front matter is laid out with no-break spaces";
  if (mended !== spaced) return "a value in its front matter needs quotes";
  return /^---[ \t]*\r?\n/.test(text) ? undefined : "its first line is not ---";
}

/**
 * People write sentences without quotes. YAML refuses `Use when: asked` and `[file] [line]`,
 * silently ends `Fixes issue #12` at the `#`, and drops a first word that starts with `!`.
 */
function quoteIfProse(entry: string, key: string, value: string): string {
  const isHint = /^\[[^\n]*\][ \t]+[[<\w]/.test(value);
  const hasOwnSyntax = /^(["'[{|>&#]|!!)/.test(value) && !isHint;
  const hasNestedKey = /\n[ \t]+[a-z_-]+:(\s|$)/.test(value);
  if (key === "name" || hasOwnSyntax || hasNestedKey) return entry;

  const losesText = key === "description" && /^!|[ \t]#[^\s#]/.test(value);
  const isRefused = () => /:(\s|$)|^\W/.test(value) && parseDocument(entry).errors.length > 0;
  if (!losesText && !isRefused()) return entry;
  return `${key}: '${value.trimEnd().replaceAll("'", "''")}'`;
}

/** `version: 1.10` is not the number 1.1, and `name: 007` is not 7. */
function keepSpelling(document: Document): Document {
  visit(document, (_, node) => {
    const isNumber = isScalar(node) && typeof node.value === "number";
    if (isNumber && String(node.value) !== node.source) node.value = node.source;
  });
  return document;
}

function toFields(document: Document): Record<string, unknown> {
  let fields: unknown;
  try {
    fields = JSON.parse(JSON.stringify(document.toJS()));
  } catch {
    throw new Error("Its front matter has a * alias that is unknown, circular or used too often.");
  }
  if (isFields(fields)) return fields;
  throw new Error("Its front matter has no name: and description: lines.");
}

function requiredText(fields: Record<string, unknown>, key: string): string {
  const value = fields[key] ?? "";
  if (typeof value === "object") throw new Error(`Its ${key} is not text. Put it in quotes.`);
  const text = String(value).trim();
  if (!text) throw new Error(`Its front matter has no ${key}, or an empty one.`);
  return text;
}
