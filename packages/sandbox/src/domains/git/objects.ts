// Commits, trees and blobs, as GraphQL and REST show them.
import { diffLines } from "diff";
import { type Domain, route } from "../../domain.ts";
import { notFound } from "../../refusal.ts";
import { matches } from "../../world.ts";
import { API } from "../people/rest.ts";
import { type Repository, slugOf } from "../repos/model.ts";
import { readable } from "../repos/rest.ts";
import {
  blobOid,
  type Commit,
  commitsOf,
  emailOf,
  type Files,
  filesUnder,
  findRef,
  type GitFile,
  history,
  isBinary,
  type Ref,
  refsOf,
  resolveCommit,
  treeEntries,
  treeOid,
} from "./model.ts";

/** GraphQL gives no more of a blob's text. */
const LONGEST_TEXT = 512_000;

function blobNode(file: GitFile) {
  const { content } = file;
  return {
    type: "Blob",
    oid: blobOid(content),
    byteSize: content.length,
    isBinary: isBinary(file),
    isTruncated: content.length > LONGEST_TEXT,
    text: () => (isBinary(file) ? null : content.subarray(0, LONGEST_TEXT).toString()),
  };
}

function treeNode(root: Files, folder: string) {
  const files = filesUnder(root, folder);
  return {
    type: "Tree",
    oid: treeOid(files),
    entries: (): unknown[] =>
      treeEntries(files).map(({ name }) => entryNode(root, folder ? `${folder}/${name}` : name)),
  };
}

function entryNode(root: Files, path: string) {
  const file = root.get(path);
  if (!file && filesUnder(root, path).size === 0) return undefined;
  const object = file ? blobNode(file) : treeNode(root, path);
  return {
    name: path.split("/").at(-1),
    path,
    type: file ? "blob" : "tree",
    mode: Number.parseInt(file?.mode ?? "40000", 8),
    size: file?.content.length ?? 0,
    oid: object.oid,
    object,
  };
}

function targetOf({ target, name, annotation }: Ref) {
  if (annotation === undefined) return target;
  return {
    type: "Tag",
    oid: blobOid(Buffer.from(name + target.oid)),
    name,
    message: annotation,
    target,
  };
}

function findObject(repository: Repository, expression: string) {
  const [, revision = "", path] = /^([^:]*)(?::(.*))?$/s.exec(expression) ?? [];
  const commit = resolveCommit(repository, revision);
  if (!commit) return undefined;
  if (path !== undefined) {
    return path ? entryNode(commit.files, path)?.object : treeNode(commit.files, "");
  }
  const ref = findRef(repository, revision);
  return ref ? targetOf(ref) : commit;
}

/** For each line of a file, the commit on the first-parent line that brought it. */
function originsOfLines(commit: Commit | undefined, path: string): Commit[] {
  const file = commit?.files.get(path);
  if (!commit || !file) return [];
  const [parent] = commit.parentCommits;
  const earlier = originsOfLines(parent, path);
  return diffLines(
    parent?.files.get(path)?.content.toString() ?? "",
    file.content.toString(),
  ).flatMap(({ added, removed, count }) => {
    if (added) return Array<Commit>(count).fill(commit);
    const kept = earlier.splice(0, count);
    return removed ? [] : kept;
  });
}

function blame(head: Commit, { path }: { path: string }) {
  const ranges: { commit: Commit; startingLine: number; endingLine: number }[] = [];
  for (const [index, commit] of originsOfLines(head, path).entries()) {
    const last = ranges.at(-1);
    if (last?.commit === commit) {
      last.endingLine++;
    } else {
      ranges.push({ commit, startingLine: index + 1, endingLine: index + 1 });
    }
  }
  return { ranges };
}

function touches({ files, parentCommits: [parent] }: Commit, path: string): boolean {
  return entryNode(files, path)?.oid !== (parent && entryNode(parent.files, path)?.oid);
}

function actorOf({ by, committedDate }: Commit) {
  return {
    name: by.name ?? by.login,
    email: emailOf(by),
    date: committedDate,
    user: by.type === "User" ? by : null,
  };
}

function restEntries(files: Files, recursive: boolean, prefix = ""): object[] {
  return treeEntries(files).flatMap(({ name, file, files: inner = new Map() }) => {
    const path = prefix + name;
    if (file) {
      return [
        {
          path,
          mode: file.mode,
          type: "blob",
          sha: blobOid(file.content),
          size: file.content.length,
        },
      ];
    }
    return [
      { path, mode: "040000", type: "tree", sha: treeOid(inner) },
      ...(recursive ? restEntries(inner, true, `${path}/`) : []),
    ];
  });
}

export function restTree(files: Files, recursive = false) {
  return { sha: treeOid(files), truncated: false, tree: restEntries(files, recursive) };
}

function subtrees(files: Files): Files[] {
  return [
    files,
    ...treeEntries(files).flatMap((entry) => (entry.files ? subtrees(entry.files) : [])),
  ];
}

/** Newest first, and with the commits that a fork shares with its parent. */
function storedCommits(repository: Repository): Commit[] {
  return [
    ...commitsOf(repository).toReversed(),
    ...(repository.parent ? storedCommits(repository.parent) : []),
  ];
}

export function findTree(repository: Repository, oid: string): Files | undefined {
  for (const { files } of storedCommits(repository)) {
    const tree = subtrees(files).find((inner) => treeOid(inner) === oid);
    if (tree) return tree;
  }
  return undefined;
}

export const objects: Domain = {
  resolvers: {
    Repository: {
      object(
        repository: Repository,
        { expression, oid }: { expression?: string; oid?: string },
        viewer,
      ) {
        viewer.needPermission("contents", "read");
        return findObject(repository, expression ?? oid ?? "");
      },
      refs(
        repository: Repository,
        {
          refPrefix,
          query,
          orderBy,
        }: { refPrefix: string; query?: string; orderBy?: { field: string; direction: string } },
        viewer,
      ) {
        viewer.needPermission("contents", "read");
        const keyOf = (ref: Ref) =>
          (orderBy?.field === "TAG_COMMIT_DATE" ? ref.target.committedDate : "") + ref.name;
        const refs = refsOf(repository)
          .filter(({ prefix, name }) => prefix === refPrefix && matches(name, query))
          .sort((a, b) => keyOf(a).localeCompare(keyOf(b), "en"));
        return orderBy?.direction === "DESC" ? refs.reverse() : refs;
      },
    },
    Ref: { target: targetOf },
    Commit: {
      url: ({ repository, oid }: Commit, _, { world }) =>
        world.url(`${slugOf(repository)}/commit/${oid}`),
      messageHeadline: ({ message }: Commit) => message.split("\n")[0],
      messageBody: ({ message }: Commit) => message.split("\n").slice(1).join("\n").trim(),
      authoredDate: ({ committedDate }: Commit) => committedDate,
      author: actorOf,
      parents: ({ parentCommits }: Commit) => parentCommits,
      history: (commit: Commit, { path }: { path?: string }) =>
        history(commit).filter((each) => !path || touches(each, path)),
      tree: ({ files }: Commit) => treeNode(files, ""),
      file: ({ files }: Commit, { path }: { path: string }) =>
        entryNode(files, path) ?? notFound(`Could not resolve file for path '${path}'.`),
      blame,
      signature: ({ isSigned }: Commit) =>
        isSigned ? { type: "GpgSignature", isValid: true } : null,
    },
  },
  routes: [
    route("GET /repos/{owner}/{repo}/git/trees/{tree_sha}", (input, viewer) => {
      const repository = readable(viewer, input, "contents");
      const files =
        resolveCommit(repository, input.tree_sha)?.files ??
        findTree(repository, input.tree_sha) ??
        notFound();
      return { status: 200, json: restTree(files, input.recursive !== undefined) };
    }),
    route("GET /repos/{owner}/{repo}/git/blobs/{file_sha}", (input, viewer, { headers }) => {
      const repository = readable(viewer, input, "contents");
      const sha = input.file_sha;
      const { content } =
        storedCommits(repository)
          .flatMap(({ files }) => [...files.values()])
          .find((file) => blobOid(file.content) === sha) ?? notFound();
      if (headers.accept?.includes(".raw")) return { status: 200, body: content };
      const url = `${API}/repos/${slugOf(repository)}/git/blobs/${sha}`;
      return {
        status: 200,
        json: {
          sha,
          url,
          node_id: `B_${sha}`,
          size: content.length,
          encoding: "base64",
          content: content.toString("base64"),
        },
      };
    }),
  ],
};
