import * as z from "zod";
import { rejected, ToolError } from "../../errors.ts";
import { badCursor } from "../../github/paging.ts";
import { listChoices, quote } from "../../names.ts";
import { headOf } from "../../render/text.ts";
import { cursorArg, namesArg, repoArg } from "../../tool/args.ts";
import { defineMethod } from "../../tool/define.ts";
import { cutResult, pageResult } from "../../tool/results.ts";
import { isUnder } from "../code/paths.ts";
import { ROW_BUDGET, sizeOf } from "./budget.ts";
import { type ChangedFile, cleanPath, FILES_PER_PAGE, MOST_FILES, readFiles } from "./files.ts";
import { eventPrArg, openPull } from "./lookup.ts";
import { numberLines, positionAfter } from "./patch.ts";

/** The files after a cut patch are still named, if all of them fit in this much. */
const ROOM_FOR_NAMES = 5000;
/** With less room left, a patch starts on the next page. */
const SMALLEST_SLICE = 2000;
/** What a line's number adds in a model's text. */
const NUMBER_BYTES = 6;

const rowResult = z.object({
  path: z.string(),
  status: z.string(),
  previous_path: z.string().nullable(),
  additions: z.number(),
  deletions: z.number(),
  patch: z.string().nullable(),
  /** On a patch that goes on from the last page: the numbers of its next old and new line. */
  resumes: z.object({ left: z.number(), right: z.number(), mid_line: z.boolean() }).optional(),
  note: z.string().optional(),
});
type Row = z.output<typeof rowResult>;

/** A file, by its place in the whole diff, and how much of its patch has been read. */
interface Place {
  index: number;
  offset: number;
}

interface Entry {
  index: number;
  file: ChangedFile;
}

export const diff = defineMethod({
  title: "Read the diff of a pull request",
  input: z.strictObject({
    pr: eventPrArg,
    repo: repoArg,
    paths: namesArg.optional().meta({ help: "Only these files or folders." }),
    patch: z
      .boolean()
      .default(true)
      .describe("Default true")
      .meta({ help: "False lists the files alone." }),
    cursor: cursorArg,
  }),
  output: z.object({
    repo: z.string(),
    pr: z.object({ number: z.number(), head_sha: z.string() }),
    total_files: z.number(),
    /** Names the `paths` that match nothing. */
    notes: z.array(z.string()).optional(),
    files: z.array(rowResult),
    files_truncated: z.boolean(),
    patches_truncated: z.boolean(),
    cut: cutResult.optional(),
    ...pageResult,
  }),
  examples: [{ pr: 121 }, { pr: 121, paths: ["src"], patch: false }],

  brief: (result) => ({
    ...result,
    files: result.files.map(({ patch, resumes, ...file }) => ({
      ...file,
      continued: resumes && true,
      patch: patch && numberLines(patch, resumes),
    })),
  }),

  async run({ paths = [], patch, cursor, ...subject }, context) {
    const start = readCursor(cursor);
    const scope = await openPull(subject, context);
    const skippedPages = Math.floor(start.index / FILES_PER_PAGE);
    const { pull, files } = await readFiles(scope, () => paths.length === 0, skippedPages + 1);
    if (!pull.headRefOid.startsWith(start.head)) {
      throw new ToolError("stale", `#${pull.number} has new commits since the last page.`, {
        hint: "Leave cursor out to start again.",
      });
    }

    const isWanted = matcherOf(paths.length > 0 ? [...paths, ...paths.flatMap(partsOf)] : ["."]);
    const read = files.map((file, at) => ({ file, index: skippedPages * FILES_PER_PAGE + at }));
    const entries = read.filter(({ file, index }) => index >= start.index && isWanted(file));
    const isBeyondReach = pull.changedFiles > MOST_FILES;
    if (paths.length > 0 && entries.length === 0 && !cursor && !isBeyondReach) {
      throw rejected(nothingAt(paths, files));
    }
    // A later page has not read the earlier files.
    const missed = cursor ? [] : unmatched(paths, files);

    const { rows, stop } = fillPage(entries, start.offset, patch);
    const unread = (read.at(-1)?.index ?? MOST_FILES) + 1;
    const hasUnread = unread < Math.min(pull.changedFiles, MOST_FILES);
    const next = stop ?? (hasUnread ? { index: unread, offset: 0 } : undefined);
    return {
      repo: pull.repo,
      pr: { number: pull.number, head_sha: pull.headRefOid },
      total_files: pull.changedFiles,
      ...(missed.length > 0 && { notes: [nothingAt(missed, files)] }),
      files: rows,
      files_truncated: rows.length < entries.length || hasUnread || isBeyondReach,
      patches_truncated: patch && next !== undefined,
      ...(isBeyondReach && {
        cut: { files: `GitHub lists ${MOST_FILES} of ${pull.changedFiles}; use git for the rest` },
      }),
      truncated: next !== undefined,
      ...(next && { cursor: `${next.index}:${next.offset}:${pull.headRefOid.slice(0, 7)}` }),
    };
  },
});

function readCursor(cursor: string | undefined): Place & { head: string } {
  const [, index, offset, head = ""] = /^(\d{1,4}):(\d+):([\da-f]{7})$/.exec(cursor ?? "") ?? [];
  if (cursor && !head) throw badCursor(cursor);
  return { index: Number(index ?? 0), offset: Number(offset ?? 0), head };
}

/** Tells whether a file is, or was, at or under one of the paths. */
function matcherOf(given: string[]): (file: ChangedFile) => boolean {
  const paths = given.map(cleanPath);
  return ({ filename, previous_filename = filename }) =>
    paths.some((path) => isUnder(filename, path) || isUnder(previous_filename, path));
}

/** `a.ts, b.ts` may be two paths, or one with a comma in it. */
function partsOf(path: string): string[] {
  return path.split(/\s*,\s*/).filter(Boolean);
}

function unmatched(paths: string[], files: ChangedFile[]): string[] {
  const isMissed = (path: string) => !files.some(matcherOf([path]));
  return paths.filter(isMissed).flatMap(partsOf).filter(isMissed);
}

function nothingAt(paths: string[], files: ChangedFile[]): string {
  const names = files.map(({ filename }) => filename);
  const listed = files.length < MOST_FILES ? "changed" : "listed";
  return `No ${listed} file is at or under ${paths.map(quote).join(" or ")}. ${listChoices("paths", paths[0] ?? "", names)}`;
}

function bareRow({ file }: Entry): Row {
  return {
    path: file.filename,
    status: file.status,
    previous_path: file.previous_filename ?? null,
    additions: file.additions,
    deletions: file.deletions,
    patch: null,
    ...(file.patch === undefined && { note: whyNoPatch(file) }),
  };
}

function whyNoPatch({ changes, status }: ChangedFile): string {
  if (changes > 0) return "too large for GitHub to show";
  return status === "renamed" ? "no text changed" : "binary, empty or too large to show";
}

function costOf(patch: string): number {
  return sizeOf(patch) + NUMBER_BYTES * patch.split("\n").length;
}

/** The longest start that costs at most `room`. Only a line that is too long by itself is split. */
function sliceOf(patch: string, room: number): string {
  let slice = headOf(patch, room);
  while (slice && costOf(slice) > room) {
    slice = headOf(slice, Math.floor((Buffer.byteLength(slice) * room) / costOf(slice)) - 1);
  }
  return slice === patch ? patch : slice.slice(0, slice.lastIndexOf("\n") + 1) || slice;
}

function patchedRow(entry: Entry, offset: number, patch: string): Row {
  const earlier = entry.file.patch?.slice(0, offset);
  return {
    ...bareRow(entry),
    patch,
    ...(earlier && { resumes: { ...positionAfter(earlier), mid_line: !earlier.endsWith("\n") } }),
  };
}

/** The rows of one result, and where the next goes on. */
function fillPage(entries: Entry[], firstOffset: number, withPatches: boolean) {
  const namesSize = sizeOf(entries.map(bareRow));
  const namesAll = namesSize <= ROOM_FOR_NAMES;
  const rows: Row[] = [];
  let room = ROW_BUDGET - (namesAll ? namesSize : 0);
  let stop: Place | undefined;

  for (const entry of entries) {
    const offset = rows.length === 0 ? firstOffset : 0;
    const rest = withPatches ? (entry.file.patch?.slice(offset) ?? "") : "";
    room -= namesAll ? 0 : sizeOf(bareRow(entry)) + 1;
    const slice = sliceOf(rest, room);
    const isWhole = slice === rest;
    if (isWhole ? room < 0 : room < SMALLEST_SLICE) {
      stop = { index: entry.index, offset };
      break;
    }
    rows.push(slice ? patchedRow(entry, offset, slice) : bareRow(entry));
    room -= slice ? costOf(slice) : 0;
    if (isWhole) continue;
    stop = { index: entry.index, offset: offset + slice.length };
    break;
  }
  return { rows: namesAll ? [...rows, ...entries.slice(rows.length).map(bareRow)] : rows, stop };
}
