// Reads arguments as models, hosts and people really write them. What it cannot mend, it leaves to zod.
import type * as z from "zod";
import { rejected, type ToolError } from "../errors.ts";
import { parseJson } from "../github/api-errors.ts";
import { nearest, quote } from "../names.ts";
import { isFields } from "../plain-data.ts";
import { snakeCase } from "./info.ts";
import { MOST_PROBLEMS, nameOf, type Path } from "./problems.ts";

type Fields = Record<string, unknown>;

/** What a schema may say, with `.meta()`, about how its value is written. */
interface Spelling {
  /** Text that is never trimmed, and for which an empty one is a value. */
  verbatim?: boolean;
  /** A list's entries hold no comma, so commas part them. A text may then be given as a list. */
  commas?: boolean;
  /** Finds a list's entries in one text. */
  splitText?(text: string): string[];
  /** The key of an object for which its value alone may stand, such as an attachment's path. */
  shorthand?: string;
  /** A map's nulls are dropped. Not in every map: a board field's null may be meant to clear it. */
  nullIsAbsent?: boolean;
}

/** Where in the arguments a value is, and the list that its problems go into. */
interface Place {
  path: Path;
  problems: ToolError[];
}

/** Far above any argument's own limit. Zod checks every entry before it counts them. */
const MOST_ENTRIES_CHECKED = 2000;
const BOOLEANS = new Map(
  Object.entries({ true: true, yes: true, 1: true, false: false, no: false, 0: false }),
);

export function coerceFields({ shape }: z.ZodObject, given: Fields, place: Place): Fields {
  const { path, problems } = place;
  const names = Object.keys(shape);
  const fields: Fields = {};
  for (const [key, value] of Object.entries(given)) {
    if (names.includes(key)) {
      const coerced = coerce(shape[key], value, within(place, key));
      if (coerced !== undefined) fields[key] = coerced;
    } else if (value !== undefined && problems.length < MOST_PROBLEMS) {
      const guess = nearest(snakeCase(key), names);
      const hint = guess ? `Did you mean ${guess}?` : `Valid arguments: ${names.join(", ")}.`;
      problems.push(rejected(`Unknown argument ${quote(nameOf([...path, key]))}.`, hint));
    }
  }
  return fields;
}

/** The word that `value` is, whatever its letter case and whatever parts its words. */
export function matchWord(value: unknown, words: readonly string[]): string | undefined {
  if (typeof value !== "string") return undefined;
  const plain = (word: string) => word.toLowerCase().replace(/[\s_-]/g, "");
  return words.find((word) => plain(word) === plain(value));
}

/** Returns undefined for a value that stands for "absent". */
function coerce(wrapped: z.ZodType, value: unknown, place: Place): unknown {
  if (value === null || value === undefined) return undefined;
  const { schema, spelling } = unwrap(wrapped);
  const { type } = schema.def;
  if (type === "union" || type === "unknown") return value;
  if (type === "string" && spelling.verbatim) return asText(value) ?? value;

  const text = asText(value)?.trim();
  if (text === "") return undefined;
  switch (type) {
    case "string":
      return coerceName(wrapped, value, spelling, place);
    case "number":
      return text && /^([+-]?\d+(\.\d+)?|#\d+)$/.test(text) ? Number(text.replace("#", "")) : value;
    case "boolean":
      return BOOLEANS.get(text?.toLowerCase() ?? "") ?? value;
    case "enum":
      return matchWord(text, (schema as z.ZodEnum).options as string[]) ?? value;
    case "array":
      return coerceList(schema as z.ZodArray<z.ZodType>, fromJson(value), spelling, place);
    case "record":
      return coerceMap(fromJson(value), spelling, place);
    case "object":
      return coerceObject(schema as z.ZodObject, value, spelling, place);
    default:
      return value;
  }
}

function coerceName(schema: z.ZodType, value: unknown, { commas }: Spelling, place: Place) {
  const list = commas && fromJson(value);
  if (Array.isArray(list)) return list.join(",") || undefined;
  if (Array.isArray(value) && value.length <= 1) return coerce(schema, value[0], place);
  return asText(value)?.trim() ?? value;
}

function coerceList(
  { element }: z.ZodArray<z.ZodType>,
  value: unknown,
  { commas, splitText }: Spelling,
  place: Place,
): unknown[] {
  const given = typeof value === "string" && splitText ? splitText(value) : [value].flat();
  const entries = given.flatMap((entry) =>
    commas && typeof entry === "string" ? entry.split(",") : [entry],
  );
  checkCount(entries.length, place);
  return entries
    .map((entry, index) => coerce(element, entry, within(place, index)))
    .filter((entry) => entry !== undefined);
}

/** `[{ name, value }]` is read as a map too. */
function coerceMap(value: unknown, { nullIsAbsent }: Spelling, place: Place): unknown {
  if (typeof value !== "object" || value === null) return value;
  checkCount(Object.keys(value).length, place);
  const isPairs = Array.isArray(value) && value.every((pair) => isFields(pair) && "name" in pair);
  const map = isPairs ? mapOf(value, place) : value;
  if (!nullIsAbsent || !isFields(map)) return map;
  return Object.fromEntries(
    Object.entries(map).filter(([, entry]) => entry !== null && entry !== undefined),
  );
}

function mapOf(pairs: Fields[], { path, problems }: Place): Fields {
  const values = new Map<string, unknown>();
  for (const { name, value } of pairs) {
    if (values.has(String(name))) {
      const problem = `${nameOf(path)} names ${quote(name)} twice.`;
      problems.push(rejected(problem, "Give several options as one list."));
    }
    values.set(String(name), value);
  }
  return Object.fromEntries(values);
}

function coerceObject(schema: z.ZodObject, value: unknown, { shorthand }: Spelling, place: Place) {
  const fields = fromJson(value);
  if (typeof fields === "string" && shorthand) return { [shorthand]: fields.trim() };
  return isFields(fields) ? coerceFields(schema, fields, place) : value;
}

function asText(value: unknown): string | undefined {
  return ["string", "number", "bigint"].includes(typeof value) ? String(value) : undefined;
}

/** Some hosts pass a list or an object as its JSON text. */
function fromJson(value: unknown): unknown {
  const text = typeof value === "string" ? value.trim() : "";
  return /^[[{]/.test(text) ? (parseJson(text) ?? value) : value;
}

/** The schema under `.optional()` and `.default()`, and what any layer says of it. */
function unwrap(outer: z.ZodType): { schema: z.ZodType; spelling: Spelling } {
  const inner = (outer.def as { innerType?: z.ZodType }).innerType;
  const { schema, spelling } = inner ? unwrap(inner) : { schema: outer, spelling: {} };
  return { schema, spelling: { ...spelling, ...outer.meta() } };
}

function within({ path, problems }: Place, key: PropertyKey): Place {
  return { path: [...path, key], problems };
}

function checkCount(count: number, { path }: Place): void {
  if (count <= MOST_ENTRIES_CHECKED) return;
  throw rejected(
    `${nameOf(path)} has ${count.toLocaleString("en")} entries, which is far too many.`,
    "Most lists take 100: split the work into several calls.",
  );
}
