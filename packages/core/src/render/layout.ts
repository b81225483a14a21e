// Turns any result into lines, tables and texts, leaving out what is empty or can be derived.

import { isFields } from "../plain-data.ts";

export type Block = { depth: number; key: string } & (
  | { kind: "line"; value: string }
  | { kind: "text"; text: string }
  | {
      kind: "table" /** What all rows have in common. */;
      shared: string;
      columns: string[];
      rows: string[][];
    }
);

type Fields = Record<string, unknown>;

/** Other people's writing, which is always fenced. */
const TEXT_KEYS = new Set(["body", "patch", "excerpt", "tail", "content", "text", "log"]);
/** Shown first, so that no cut can hide them. */
const WARNING_KEYS = new Set(["errors", "unavailable", "withheld", "cut"]);
const FALSE_GOES_WITHOUT_SAYING = /^(foreign|archived|outdated|(\w+_)?truncated)$/;
const LONGEST_LINE = 1000;
const LONGEST_LISTED_WORD = 50;

export function layOut(result: object): Block[] {
  const fields = result as Fields;
  return layOutFields(prune(fields, fields.repo, true) as Fields, 0);
}

function prune(value: unknown, repo: unknown, isRoot = false): unknown {
  if (Array.isArray(value)) {
    const items = value.map((item) => prune(item, repo)).filter((item) => item !== undefined);
    return items.length > 0 ? items : undefined;
  }
  if (!isFields(value)) return value === null || value === "" ? undefined : value;
  const entries: [string, unknown][] = [];
  for (const [key, item] of Object.entries(value)) {
    if (item === false && FALSE_GOES_WITHOUT_SAYING.test(key)) continue;
    if (!isRoot && key === "repo" && item === repo) continue;
    // "Nothing changed" and "no rows" are answers, so the top level keeps its empty lists.
    const kept = prune(item, repo) ?? (isRoot && isAnswer(key, item) ? "none" : undefined);
    if (kept !== undefined) entries.push([key, kept]);
  }
  return entries.length > 0 || isRoot ? Object.fromEntries(entries) : undefined;
}

function isAnswer(key: string, value: unknown): boolean {
  return Array.isArray(value) && !/^(notes|hints|errors|attachments|other_repos)$/.test(key);
}

function isText(key: string, value: unknown): value is string {
  return (
    typeof value === "string" &&
    (TEXT_KEYS.has(key) || value.length > LONGEST_LINE || value.includes("\n"))
  );
}

/** Whether a value needs more than a cell: it holds a text or a list of objects. */
function isTall(key: string, value: unknown): boolean {
  if (Array.isArray(value)) {
    return value.some((item) => typeof item === "object" || isText("", item));
  }
  if (isFields(value)) return Object.entries(value).some(([name, item]) => isTall(name, item));
  return isText(key, value);
}

/** A value as it is, or as a JSON string when it could be taken for structure. */
function word(value: unknown, separators?: RegExp): string {
  const text = String(value);
  const ambiguous = /^["\s]|\s$|[\p{Cc}\p{Zl}\p{Zp}]/u.test(text) || separators?.test(text);
  if (!ambiguous) return text;
  return JSON.stringify(text).replace(
    /[\p{Cc}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function inline(value: unknown, nested = false, separators?: RegExp): string {
  if (typeof value !== "object" || value === null) {
    return word(value ?? "", nested ? /[,|]/ : separators);
  }
  const parts = Array.isArray(value)
    ? value.map((item) => inline(item, true))
    : Object.entries(value).map(([key, item]) => `${word(key, /[,|=]/)}=${inline(item, true)}`);
  return nested && (parts.length > 1 || isFields(value))
    ? `(${parts.join(", ")})`
    : parts.join(", ");
}

function layOutFields(fields: Fields, depth: number): Block[] {
  return Object.entries(fields)
    .sort(([a], [b]) => Number(WARNING_KEYS.has(b)) - Number(WARNING_KEYS.has(a)))
    .flatMap(([key, value]) => layOutValue(key, value, depth));
}

function layOutValue(name: string, value: unknown, depth: number): Block[] {
  const key = word(name, /:|^[`~]/);
  const heading: Block = { kind: "line", depth, key, value: "" };
  if (isText(name, value)) return [{ kind: "text", depth, key, text: value }];
  if (isFields(value)) {
    const isWide = Object.keys(value).length > 8 || (WARNING_KEYS.has(name) && name !== "cut");
    if (isWide || isTall(name, value)) return [heading, ...layOutFields(value, depth + 1)];
  }
  if (Array.isArray(value)) {
    if (value.every(isFields) && !value.some((row) => isTall("", row))) {
      return [table(key, value, depth)];
    }
    if (isTall(name, value) || value.some((item) => String(item).length > LONGEST_LISTED_WORD)) {
      return [heading, ...value.flatMap((item) => layOutItem(item, depth + 1))];
    }
  }
  return [{ kind: "line", depth, key, value: inline(value) }];
}

/** An entry of a list that is no table: its short fields on one line, then the tall ones. */
function layOutItem(item: unknown, depth: number): Block[] {
  if (!isFields(item)) return layOutValue("-", item, depth);
  const entries = Object.entries(item);
  const short = Object.fromEntries(entries.filter(([key, value]) => !isTall(key, value)));
  const tall = Object.fromEntries(entries.filter(([key, value]) => isTall(key, value)));
  return [
    { kind: "line", depth, key: "-", value: inline(short) },
    ...layOutFields(tall, depth + 1),
  ];
}

function table(key: string, rows: Fields[], depth: number): Block {
  // A numbered row's URL follows from its number.
  const names = [...new Set(rows.flatMap(Object.keys))].filter(
    (name) => name !== "url" || !rows.every((row) => "number" in row),
  );
  const cell = (row: Fields | undefined, name: string) => inline(row?.[name], false, /\|/);
  const isShared = (name: string) =>
    rows.length > 2 && rows.every((row) => cell(row, name) === cell(rows[0], name));
  const shared = names.slice(1).filter(isShared);
  const columns = names.filter((name) => !shared.includes(name));
  return {
    kind: "table",
    depth,
    key,
    shared: inline(Object.fromEntries(shared.map((name) => [name, rows[0]?.[name]]))),
    columns: columns.map((name) => word(name, /\|/)),
    rows: rows.map((row) => columns.map((name) => cell(row, name))),
  };
}

/** How a block's first line starts, the same for every interface. */
export function labelOf(block: Block): string {
  const count =
    block.kind === "table"
      ? ` (${block.rows.length}${block.shared && `; all ${block.shared}`})`
      : "";
  return `${" ".repeat(block.depth)}${block.key}${count}${block.key === "-" ? "" : ":"}`;
}
