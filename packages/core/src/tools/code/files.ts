// The lines of files: their text, and who last changed them.
import * as z from "zod";
import { attempt, checkAll, rejected, ToolError, throwProblems } from "../../errors.ts";
import { ReadBlameDocument, ReadFileDocument } from "../../github/operations.generated.ts";
import { quote } from "../../names.ts";
import { repoArg } from "../../tool/args.ts";
import { type RepoScope, repoParameters, repoVariables } from "../../tool/context.ts";
import { defineMethod } from "../../tool/define.ts";
import { errorsResult, stepErrors } from "../../tool/results.ts";
import { findRepository } from "../repo/lookup.ts";
import { briefCommit, commitRowResult, describeCommit } from "./history.ts";
import { kindOf, kindResult, onlyPath, pathsArg, pathToRead } from "./paths.ts";
import { commitIn, HEAD, revisionArg } from "./revisions.ts";

const LARGEST_FILE = 20 * 2 ** 20;

const lineArg = z.int().min(1).optional();
const input = z.strictObject({
  repo: repoArg,
  ref: revisionArg,
  paths: pathsArg.min(1),
  from_line: lineArg,
  to_line: lineArg,
});
type Range = Pick<z.output<typeof input>, "from_line" | "to_line">;

const fileResult = z.object({
  path: z.string(),
  type: kindResult,
  size: z.number(),
  binary: z.boolean(),
  /** As in `10-20 of 300`, when a range was asked for. */
  lines: z.string().optional(),
  /** For a link, where it points. Null for a binary file. */
  content: z.string().nullable(),
});

export const file = defineMethod({
  title: "Read files",
  input,
  output: z.object({
    repo: z.string(),
    sha: z.string(),
    files: z.array(fileResult),
    errors: errorsResult,
  }),
  subject: "paths",
  examples: [
    { paths: ["README.md", "src/cart.ts"] },
    { paths: ["src/cart.ts"], ref: "feature", from_line: 10, to_line: 16 },
  ],
  brief: (result) => ({
    ...result,
    files: result.files.map((row) => ({
      ...row,
      type: row.type === "file" ? null : row.type,
      binary: row.binary || null,
    })),
  }),

  async run({ repo, ref = HEAD, paths: given, ...range }, context) {
    checkRange(range);
    const paths = [...new Set(given.map(pathToRead))];
    const scope = await context.repository(repo);
    const [{ slug }, commits] = await checkAll([
      findRepository(scope),
      checkAll(paths.map((path) => findFile(scope, ref, path))),
    ]);
    const outcomes = await Promise.all(
      paths.map((path, index) => attempt(describeFile(scope, path, commits[index]?.file, range))),
    );

    const files = outcomes.flatMap((outcome) => (outcome instanceof ToolError ? [] : [outcome]));
    const failures = paths.flatMap((path, index) =>
      outcomes[index] instanceof ToolError ? [[path, outcomes[index]] as const] : [],
    );
    if (files.length === 0) throwProblems(failures.map(([, error]) => error));
    return {
      repo: slug,
      sha: commits[0]?.oid ?? "",
      files,
      errors: stepErrors(Object.fromEntries(failures)),
    };
  },
});

export const blame = defineMethod({
  title: "Show the commit that last changed each line of a file",
  input,
  output: z.object({
    repo: z.string(),
    sha: z.string(),
    path: z.string(),
    ranges: z.array(commitRowResult.extend({ from_line: z.number(), to_line: z.number() })),
  }),
  subject: "paths",
  examples: [{ paths: ["src/cart.ts"], from_line: 10, to_line: 20 }],
  brief: (result) => ({
    ...result,
    ranges: result.ranges.map(({ from_line, to_line, ...commit }) => ({
      lines: `${from_line}-${to_line}`,
      ...briefCommit(commit),
    })),
  }),

  async run({ repo, ref = HEAD, paths, ...range }, context) {
    checkRange(range);
    const { from_line = 1, to_line = Number.POSITIVE_INFINITY } = range;
    const path = onlyPath(paths, "blame");
    const scope = await context.repository(repo);
    const [{ slug }, { repository }] = await checkAll([
      findRepository(scope),
      scope.github.query(ReadBlameDocument, { ...repoVariables(scope), revision: ref, path }),
    ]);
    const commit = commitIn(scope, ref, repository);
    checkIsFile(path, commit.file);
    const ranges = commit.blame.ranges
      .map((each) => ({
        from_line: Math.max(each.startingLine, from_line),
        to_line: Math.min(each.endingLine, to_line),
        ...describeCommit(each.commit),
      }))
      .filter((each) => each.from_line <= each.to_line);
    return { repo: slug, sha: commit.oid, path, ranges };
  },
});

function checkRange({ from_line = 1, to_line = from_line }: Range): void {
  if (to_line < from_line) throw rejected("to_line is before from_line.", "Swap them.");
}

async function findFile(scope: RepoScope, revision: string, path: string) {
  const { repository } = await scope.github.query(ReadFileDocument, {
    ...repoVariables(scope),
    revision,
    path,
  });
  return commitIn(scope, revision, repository);
}

function checkIsFile<Entry extends { mode: number }>(
  path: string,
  entry: Entry | null | undefined,
): Entry {
  const kind = path === "" ? "folder" : entry && kindOf(entry.mode);
  if (kind === "folder" || kind === "submodule") {
    throw rejected(`${quote(path || ".")} is a ${kind}.`, "Method tree lists what a folder holds.");
  }
  if (!entry) {
    throw new ToolError("not_found", `There is no file ${quote(path)} at that ref.`, {
      hint: "Method tree lists the files.",
    });
  }
  return entry;
}

async function describeFile(
  scope: RepoScope,
  path: string,
  found: Awaited<ReturnType<typeof findFile>>["file"] | undefined,
  range: Range,
): Promise<z.output<typeof fileResult>> {
  const { mode, oid, object } = checkIsFile(path, found);
  if (!object || !("byteSize" in object)) {
    throw new ToolError("upstream_error", `GitHub gave no content for ${quote(path)}.`);
  }
  const head = {
    path,
    type: kindOf(mode),
    size: object.byteSize,
    binary: object.isBinary ?? false,
  };
  if (head.binary) return { ...head, content: null };
  if (head.size > LARGEST_FILE) {
    throw rejected(`${quote(path)} is over 20 MiB.`, "Read it from a clone.");
  }
  const text =
    object.isTruncated || object.text === null ? await readWhole(scope, oid) : object.text;
  return { ...head, ...linesOf(path, text, range) };
}

/** GraphQL stops at about 500 KB. Raw bytes are a quarter fewer than base64, and need no parsing. */
async function readWhole(scope: RepoScope, oid: string): Promise<string> {
  const { text } = await scope.github.restAnswer(
    "GET /repos/{owner}/{repo}/git/blobs/{file_sha}",
    { ...repoParameters(scope), file_sha: oid },
    { headers: { accept: "application/vnd.github.raw+json" }, expects: "text" },
  );
  return text;
}

function linesOf(path: string, text: string, { from_line, to_line }: Range) {
  if (!from_line && !to_line) return { content: text };
  const starts = lineStarts(text);
  const [first, last] = [from_line ?? 1, Math.min(to_line ?? starts.length, starts.length)];
  if (first > last) {
    throw rejected(`${quote(path)} has only ${starts.length} lines.`, "Lower from_line.");
  }
  return {
    lines: `${first}-${last} of ${starts.length}`,
    content: text.slice(starts[first - 1], starts[last]),
  };
}

/** Offsets, because making a string of every line of a large file takes ten times as long. */
function lineStarts(text: string): number[] {
  const starts: number[] = [];
  let next = 0;
  do {
    starts.push(next);
    next = text.indexOf("\n", next) + 1;
  } while (next > 0 && next < text.length);
  return starts;
}
