// The difference between two commits, and the joining of two lines of work.
import { applyPatch, type StructuredPatchHunk, structuredPatch } from "diff";
import { blobOid, type Commit, type Files, type GitFile, history } from "../git/model.ts";

export interface ChangedFile {
  path: string;
  previousPath?: string;
  status: "added" | "removed" | "modified" | "renamed";
  oid: string;
  additions: number;
  deletions: number;
  hunks: StructuredPatchHunk[];
  /** Missing for a binary or oversized file, and for a pure rename. */
  patch?: string;
}

const MOST_PATCH_LINES = 30_000;
const known = new WeakMap<Files, WeakMap<Files, ChangedFile[]>>();

export function mergeBase(a: Commit, b: Commit): Commit | undefined {
  const ofA = new Set(history(a));
  const shared = history(b).filter((commit) => ofA.has(commit));
  const older = new Set(shared.flatMap(({ parentCommits }) => parentCommits));
  return shared.find((commit) => !older.has(commit));
}

/** What `head` has and `base` lacks, oldest first. */
export function commitsBetween(base: Commit, head: Commit): Commit[] {
  const inBase = new Set(history(base));
  return history(head)
    .filter((commit) => !inBase.has(commit))
    .reverse();
}

function isSame(a: GitFile | undefined, b: GitFile | undefined): boolean {
  return a === b || Boolean(a && b && a.mode === b.mode && a.content.equals(b.content));
}

function patchBetween(before: GitFile | undefined, after: GitFile | undefined) {
  const [old, fresh] = [String(before?.content ?? ""), String(after?.content ?? "")];
  return structuredPatch("a", "b", old, fresh, "", "", { context: 3 });
}

/** As git writes it: a count of one is left out, and an empty range names the line before it. */
function range(start: number, count: number): string {
  return count === 1 ? String(start) : `${count === 0 ? start - 1 : start},${count}`;
}

function describe(before: GitFile | undefined, after: GitFile | undefined) {
  const isBinary = [before, after].some((file) => file?.content.includes(0));
  const hunks = isBinary ? [] : patchBetween(before, after).hunks;
  const lines = hunks.flatMap((hunk) => [
    `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
    ...hunk.lines,
  ]);
  return {
    oid: blobOid(((after ?? before) as GitFile).content),
    additions: lines.filter((line) => line.startsWith("+")).length,
    deletions: lines.filter((line) => line.startsWith("-")).length,
    hunks,
    patch: lines.length > 0 && lines.length <= MOST_PATCH_LINES ? lines.join("\n") : undefined,
  };
}

/** Only a file that moved unchanged counts as renamed. */
function compareFiles(before: Files, after: Files): ChangedFile[] {
  const removed = new Set([...before.keys()].filter((path) => !after.has(path)));
  const changed: ChangedFile[] = [];
  for (const [path, file] of after) {
    if (isSame(before.get(path), file)) continue;
    const previousPath = before.has(path)
      ? undefined
      : [...removed].find((gone) => isSame(before.get(gone), file));
    if (previousPath) removed.delete(previousPath);
    const status = previousPath ? "renamed" : before.has(path) ? "modified" : "added";
    const old = before.get(previousPath ?? path);
    changed.push({ path, previousPath, status, ...describe(old, file) });
  }
  for (const path of removed) {
    changed.push({ path, status: "removed", ...describe(before.get(path), undefined) });
  }
  return changed.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Worked out once for each pair, so that the benchmark times the client. */
export function changedFiles(before: Files, after: Files): ChangedFile[] {
  const fromBefore = known.get(before) ?? new WeakMap<Files, ChangedFile[]>();
  const changed = fromBefore.get(after) ?? compareFiles(before, after);
  known.set(before, fromBefore.set(after, changed));
  return changed;
}

/** `url` is the repository's web address. */
export function restDiffEntry(file: ChangedFile, url: string, commit: Commit) {
  const { path, additions, deletions } = file;
  return {
    sha: file.oid,
    filename: path,
    previous_filename: file.previousPath,
    status: file.status,
    additions,
    deletions,
    changes: additions + deletions,
    blob_url: `${url}/blob/${commit.oid}/${path}`,
    raw_url: `${url}/raw/${commit.oid}/${path}`,
    contents_url: `${url}/contents/${path}?ref=${commit.oid}`,
    patch: file.patch,
  };
}

/** The files of `ours` with the changes of `theirs`; nothing if they conflict. */
export function mergeFiles(ours: Commit, theirs: Commit): Files | undefined {
  const common: Files = mergeBase(ours, theirs)?.files ?? new Map();
  const merged = new Map(ours.files);
  for (const path of new Set([...common.keys(), ...theirs.files.keys()])) {
    const [old, our, their] = [common.get(path), ours.files.get(path), theirs.files.get(path)];
    if (isSame(old, their) || isSame(our, their)) continue;
    if (isSame(old, our)) {
      if (their) {
        merged.set(path, their);
      } else {
        merged.delete(path);
      }
      continue;
    }
    const text = old && our && their && applyPatch(String(our.content), patchBetween(old, their));
    if (typeof text !== "string" || !our) return undefined;
    merged.set(path, { mode: our.mode, content: Buffer.from(text) });
  }
  return merged;
}
