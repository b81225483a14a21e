// Git objects with their true hashes, and the refs that point at them.
import { createHash } from "node:crypto";
import { collection, type Entity, type World } from "../../world.ts";
import type { Account } from "../people/model.ts";
import type { Repository } from "../repos/model.ts";

export interface GitFile {
  mode: "100644" | "100755" | "120000";
  content: Buffer;
}

/** Every file of a commit, by path. */
export type Files = ReadonlyMap<string, GitFile>;

export interface Commit extends Entity {
  type: "Commit";
  repository: Repository;
  oid: string;
  parentCommits: Commit[];
  files: Files;
  message: string;
  by: Account;
  committedDate: string;
  isSigned?: boolean;
}

export interface Ref extends Entity {
  type: "Ref";
  repository: Repository;
  prefix: "refs/heads/" | "refs/tags/";
  name: string;
  target: Commit;
  /** The message of an annotated tag, whose ref points at a tag object and not at the commit. */
  annotation?: string;
}

export const commitsOf = collection<Repository, Commit>("commits");
export const refsOf = collection<Repository, Ref>("refs");

function hashObject(kind: "blob" | "tree" | "commit", content: Buffer): string {
  return createHash("sha1").update(`${kind} ${content.length}\0`).update(content).digest("hex");
}

const blobOids = new WeakMap<Buffer, string>();

/** Worked out once, since every tree that holds a large file would hash it again. */
export function blobOid(content: Buffer): string {
  const oid = blobOids.get(content) ?? hashObject("blob", content);
  blobOids.set(content, oid);
  return oid;
}

/** One level of a tree, in git's order. A folder's entry holds its own files. */
export function treeEntries(files: Files): { name: string; file?: GitFile; files?: Files }[] {
  const entries = new Map<string, { name: string; file?: GitFile; files?: Map<string, GitFile> }>();
  for (const [path, file] of files) {
    const [name = "", ...rest] = path.split("/");
    const key = rest.length > 0 ? `${name}/` : name;
    const entry =
      entries.get(key) ?? (rest.length > 0 ? { name, files: new Map() } : { name, file });
    entry.files?.set(rest.join("/"), file);
    entries.set(key, entry);
  }
  return [...entries]
    .sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)))
    .map(([, entry]) => entry);
}

export function treeOid(files: Files): string {
  const records = treeEntries(files).flatMap(({ name, file, files: inner = new Map() }) => [
    Buffer.from(`${file?.mode ?? "40000"} ${name}\0`),
    Buffer.from(file ? blobOid(file.content) : treeOid(inner), "hex"),
  ]);
  return hashObject("tree", Buffer.concat(records));
}

/** `files` with these changes made; null deletes a path. */
export function changeFiles(
  files: Files | undefined,
  changes: Record<string, string | GitFile | null>,
): Files {
  const changed = new Map(files);
  for (const [path, file] of Object.entries(changes)) {
    if (file === null) {
      changed.delete(path);
    } else {
      changed.set(
        path,
        typeof file === "string" ? { mode: "100644", content: Buffer.from(file) } : file,
      );
    }
  }
  return changed;
}

export function emailOf({ login }: Account): string {
  return `${login}@users.noreply.github.com`;
}

export function createCommit(
  world: World,
  repository: Repository,
  fields: Pick<Commit, "parentCommits" | "files" | "message" | "by">,
): Commit {
  const { parentCommits, files, message, by } = fields;
  const committedDate = world.timestamp();
  const person = `${by.login} <${emailOf(by)}> ${Date.parse(committedDate) / 1000} +0000`;
  const header = [
    `tree ${treeOid(files)}`,
    ...parentCommits.map(({ oid }) => `parent ${oid}`),
    `author ${person}`,
    `committer ${person}`,
  ];
  const oid = hashObject("commit", Buffer.from(`${header.join("\n")}\n\n${message}`));
  const commit = world.add<Commit>("C", {
    type: "Commit",
    repository,
    oid,
    committedDate,
    ...fields,
  });
  commitsOf(repository).push(commit);
  return commit;
}

export function findCommit(repository: Repository, oid: string): Commit | undefined {
  return (
    commitsOf(repository).find((commit) => commit.oid === oid) ??
    (repository.parent ? findCommit(repository.parent, oid) : undefined)
  );
}

/** By full name, or by short name with branches first. */
export function findRef(repository: Repository, name: string): Ref | undefined {
  const withName = (full: string) =>
    refsOf(repository).find((ref) => ref.prefix + ref.name === full);
  return withName(name) ?? withName(`refs/heads/${name}`) ?? withName(`refs/tags/${name}`);
}

export function createRef(
  world: World,
  repository: Repository,
  name: string,
  target: Commit,
  prefix: Ref["prefix"] = "refs/heads/",
): Ref {
  const ref = world.add<Ref>("REF", { type: "Ref", repository, prefix, name, target });
  refsOf(repository).push(ref);
  return ref;
}

/** Commits changes to a branch, as a push would. A new branch starts at `from`, or the default branch. */
export function push(
  world: World,
  repository: Repository,
  branch: string,
  {
    changes,
    from,
    ...fields
  }: { changes: Parameters<typeof changeFiles>[1]; from?: string; message: string; by: Account },
): Commit {
  const ref = findRef(repository, `refs/heads/${branch}`);
  const parent = (ref ?? findRef(repository, from ?? repository.defaultBranch))?.target;
  const commit = createCommit(world, repository, {
    parentCommits: parent ? [parent] : [],
    files: changeFiles(parent?.files, changes),
    ...fields,
  });
  if (ref) {
    ref.target = commit;
  } else {
    createRef(world, repository, branch, commit);
  }
  return commit;
}

/** The commit and all its ancestors, nearest first. */
export function history(commit: Commit): Commit[] {
  const reached = new Set([commit]);
  for (const each of reached) {
    for (const parent of each.parentCommits) reached.add(parent);
  }
  return [...reached];
}

/** A branch, a tag, `HEAD`, or a commit's hash in full or in part. */
export function resolveCommit(repository: Repository, name: string): Commit | undefined {
  const ref = findRef(
    repository,
    name === "HEAD" ? `refs/heads/${repository.defaultBranch}` : name,
  );
  if (ref || !/^[\da-f]{4,40}$/i.test(name)) return ref?.target;
  const hash = name.toLowerCase();
  return (
    findCommit(repository, hash) ?? commitsOf(repository).find(({ oid }) => oid.startsWith(hash))
  );
}

/** The files in a folder, by their paths within it. */
export function filesUnder(files: Files, folder: string): Files {
  const prefix = folder && `${folder}/`;
  const inside = [...files].filter(([path]) => path.startsWith(prefix));
  return new Map(inside.map(([path, file]) => [path.slice(prefix.length), file]));
}

export function isBinary({ content }: GitFile): boolean {
  return content.subarray(0, 8000).includes(0);
}

export function lastPush(repository: Repository): string | null {
  return (
    refsOf(repository)
      .map(({ target }) => target.committedDate)
      .sort()
      .at(-1) ?? null
  );
}
