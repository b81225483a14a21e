// Where in a diff a comment may go, for reviews and single line comments alike.
import * as z from "zod";
import { rejected, type ToolError, throwProblems } from "../../errors.ts";
import { listChoices, quote } from "../../names.ts";
import { nameArg } from "../../tool/args.ts";
import type { NumberedScope } from "../../tool/context.ts";
import { type ChangedFile, cleanPath, MOST_FILES, readFiles } from "./files.ts";
import { checkHead, type Pull } from "./lookup.ts";
import { commentableRanges, type LineRange, type Side } from "./patch.ts";

const MOST_RANGES_SHOWN = 5;

export const lineArg = z.int().min(1);
export const placeArgs = {
  path: nameArg,
  line: lineArg.meta({ help: "Its number in the new file, or with side left in the old one." }),
  start_line: lineArg.optional().meta({ help: "The first line of a range that ends at line." }),
  side: z
    .enum(["left", "right"])
    .optional()
    .meta({ help: "Default right; left for deleted lines." }),
};

/** Without `line`, the whole file. */
export interface Place {
  path: string;
  line?: number;
  start_line?: number;
  side?: Side;
}

/**
 * Reads the pull request, and refuses every place outside its diff at once. GitHub would
 * refuse the whole review for one of them, and not say which.
 */
export async function checkPlaces(
  scope: NumberedScope,
  places: readonly Place[],
  { head_sha, nameOf }: { head_sha: string | undefined; nameOf(index: number): string },
): Promise<Pull> {
  const { pull, files } = await readFiles(scope, (first) =>
    places.every((place) => fileAt(first, place)),
  );
  checkHead(pull, head_sha);
  const problems = places.map((place, index) => {
    const file = fileAt(files, place);
    const isBeyondReach = !file && pull.changedFiles > MOST_FILES;
    const problem = file ? lineProblem(file, place) : !isBeyondReach && pathProblem(files, place);
    return problem && rejected(`${nameOf(index)}${problem}`);
  });
  throwProblems(problems.filter((problem): problem is ToolError => Boolean(problem)));
  return pull;
}

function fileAt(files: readonly ChangedFile[], { path }: Place): ChangedFile | undefined {
  const wanted = cleanPath(path);
  return files.find(({ filename }) => filename === wanted);
}

function pathProblem(files: readonly ChangedFile[], { path }: Place): string {
  const wanted = cleanPath(path);
  const moved = files.find(({ previous_filename }) => previous_filename === wanted);
  if (moved) return `${quote(path)} was renamed. Use ${quote(moved.filename)}.`;
  const names = files.map(({ filename }) => filename);
  return `${quote(path)} is not in the diff. ${listChoices("paths", path, names)}`;
}

function lineProblem(file: ChangedFile, place: Place): string | undefined {
  const { line, start_line: start = line, side = "right" } = place;
  if (line === undefined || start === undefined) return undefined;
  if (start > line) return `start_line ${start} is after line ${line}. Swap them.`;
  // GitHub withholds the patch of a very large file, and then is the only judge.
  if (file.patch === undefined && file.changes > 0) return undefined;

  const holdsIt = ({ first, last }: LineRange) => first <= start && line <= last;
  const ranges = commentableRanges(file.patch ?? "", side);
  if (ranges.some(holdsIt)) return undefined;
  const otherSide = side === "left" ? "right" : "left";
  const others = commentableRanges(file.patch ?? "", otherSide);
  const lines =
    start < line ? `lines ${start}-${line} are not in one hunk of` : `line ${line} is not in`;
  const problem = `${lines} the diff of ${quote(file.filename)} on side ${side}.`;
  if (ranges.length > 0) return `${problem} Lines that work: ${nearestRanges(ranges, line)}.`;
  return others.length > 0
    ? `${problem} Only side ${otherSide} has lines: ${nearestRanges(others, line)}.`
    : `${problem} It has no lines: comment on the file with github_pr_inline_comment.`;
}

function nearestRanges(ranges: readonly LineRange[], line: number): string {
  const distance = ({ first, last }: LineRange) => Math.max(first - line, line - last);
  const shown = ranges
    .toSorted((a, b) => distance(a) - distance(b))
    .slice(0, MOST_RANGES_SHOWN)
    .sort((a, b) => a.first - b.first)
    .map(({ first, last }) => (first === last ? first : `${first}-${last}`));
  const rest = ranges.length - shown.length;
  return shown.join(", ") + (rest > 0 ? ` and ${rest} farther ranges` : "");
}

/** The place as REST takes it. GitHub refuses a range of one line. */
export function restPlace({ path, line, start_line, side }: Place) {
  const restSide = side === "left" ? ("LEFT" as const) : ("RIGHT" as const);
  const isRange = start_line !== undefined && start_line !== line;
  return {
    path: cleanPath(path),
    ...(line !== undefined && { line, side: restSide }),
    ...(isRange && { start_line, start_side: restSide }),
  };
}
