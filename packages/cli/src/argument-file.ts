// A command's arguments from a YAML or JSON file, such as a plan.
import { type CommandDetails, isFields, quote, rejected } from "@gh-tools/core";
import { type Document, LineCounter, parseDocument, visit, type YAMLError } from "yaml";
import { type Io, readText } from "./io.ts";

/** A file without `version` is of version 1, today and in every later release. */
const FORMAT_VERSION = 1;
/** A Unicode noncharacter, which stands in for the `#` of `#12` while YAML is read. */
const HASH = "\uFDD0";
/** Enough for every entry of a plan to share a few anchors. */
const MOST_ALIASES = 1000;
const QUOTE_IT = "If that is text, put it in quotes.";
/** Causes that the parser's own message does not give away, by what they look like in a line. */
const SYNTAX_HINTS: [RegExp, string][] = [
  [/^```/, "Take out the Markdown fence."],
  [/^\s*\/[/*]/, "Start a comment with # instead."],
  [/\u00A0/, "The line has a no-break space: use a plain one."],
];

export async function readArgumentFile(path: string, command: CommandDetails, io: Io) {
  const name = path === "-" ? "standard input" : path;
  const content = parseAsText(await readText(path, io), name);
  const { properties = {}, required = [] } = command.input;

  // A plan may be just its list of issues.
  const [list] = required.filter((key) => properties[key]?.type === "array");
  if (Array.isArray(content) && list) return { [list]: content };
  if (!isFields(content)) {
    throw rejected(
      `${name} holds no arguments.`,
      `Write them as YAML or JSON, with keys such as ${required[0] ?? Object.keys(properties)[0]}.`,
    );
  }
  const { version = FORMAT_VERSION, ...args } = content;
  if (Number(version) !== FORMAT_VERSION) {
    throw rejected(
      `${name} has version ${quote(version)}, and this program reads version ${FORMAT_VERSION}.`,
      "Update github-tools, or correct the version.",
    );
  }
  return args;
}

/**
 * Every value is read as text, so that `1.10`, `no` and `2027-01-01` stay as they were written.
 * The tool's schema then makes numbers and booleans where it takes them. JSON is YAML too.
 */
function parseAsText(text: string, name: string): unknown {
  const lineCounter = new LineCounter();
  const refuse = (offset: number, problem: string, hint: string) =>
    rejected(`${name}, line ${lineCounter.linePos(offset).line}: ${problem}.`, hint);
  const source = text.replace(/\r\n?/g, "\n").split("\n").map(hideIssueNumbers).join("\n");
  const document = parseDocument(source, {
    schema: "failsafe",
    merge: true,
    prettyErrors: false,
    lineCounter,
  });

  const error = [...document.errors, ...document.warnings].find(
    (each) => !isHarmless(each, source),
  );
  if (error?.code === "MULTIPLE_DOCS") {
    throw refuse(error.pos[0], "a second document starts", "Keep one in a file.");
  }
  if (error) {
    const line = source.split("\n")[lineCounter.linePos(error.pos[0]).line - 1] ?? "";
    const hint = SYNTAX_HINTS.find(([pattern]) => pattern.test(line))?.[1];
    throw refuse(
      error.pos[0],
      error.message,
      hint ?? `Check the indentation and brackets. ${QUOTE_IT}`,
    );
  }

  visit(document, {
    Scalar(key, node) {
      if (
        node.type === "PLAIN" &&
        /^[^\s#]/.test(node.comment ?? "") &&
        isOnSameLine(source, node.range)
      ) {
        const hint = `${QUOTE_IT} If it is a comment, put a space after the #.`;
        throw refuse(
          node.range?.[1] ?? 0,
          `${quote(`#${node.comment}`)} would be dropped as a comment`,
          hint,
        );
      }
      if (typeof node.value !== "string") return;
      const isNothing = key !== "key" && node.type === "PLAIN" && /^(null|~|)$/.test(node.value);
      node.value = isNothing ? null : node.value.replaceAll(HASH, "#");
    },
  });
  return toData(document, name);
}

/** To YAML, `parent: #12` is a comment. A line that starts with `#` still is one, unless it only lists issues. */
function hideIssueNumbers(line: string): string {
  const isComment = line.trimStart().startsWith("#") && /[^#\d\s,\]]/.test(line);
  return isComment ? line : line.replace(/#(?=\d)/g, HASH);
}

/** YAML reserves the first character of `@me`, and of a title that starts with code, but reads them well. */
function isHarmless({ code, pos: [start] }: YAMLError, source: string): boolean {
  return code === "BAD_SCALAR_START" && /[@`]/.test(source.charAt(start));
}

function isOnSameLine(source: string, range: readonly number[] | null | undefined): boolean {
  return /^[ \t]*#/.test(source.slice(range?.[1], range?.[2]));
}

function toData(document: Document, name: string): unknown {
  try {
    return document.toJS({
      maxAliasCount: MOST_ALIASES,
      reviver: (_, value) => value ?? undefined,
    });
  } catch (error) {
    throw rejected(
      `${name}: ${(error as Error).message}.`,
      `A * starts an alias in YAML. ${QUOTE_IT}`,
    );
  }
}
