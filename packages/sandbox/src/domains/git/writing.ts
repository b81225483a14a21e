// The two ways to commit without a clone: one mutation, or the Git data API.
import { type Domain, type Input, route } from "../../domain.ts";
import { notFound, Refusal, unprocessable } from "../../refusal.ts";
import type { Viewer } from "../../viewer.ts";
import { collection } from "../../world.ts";
import { API } from "../people/rest.ts";
import { type Repository, slugOf } from "../repos/model.ts";
import { writable } from "../repos/rest.ts";
import { restGitCommit } from "./comparisons.ts";
import {
  blobOid,
  type Commit,
  changeFiles,
  createCommit,
  createRef,
  type Files,
  findCommit,
  findRef,
  type GitFile,
  history,
  type Ref,
  treeOid,
} from "./model.ts";
import { findTree, restTree } from "./objects.ts";

interface CommitInput {
  branch: { repositoryNameWithOwner: string; branchName: string };
  expectedHeadOid: string;
  message: { headline: string; body?: string };
  fileChanges?: {
    additions?: { path: string; contents: string }[];
    deletions?: { path: string }[];
  };
}

/** Objects that were posted, which no commit need hold. */
const looseBlobsOf = collection<Repository, Buffer>("looseBlobs");
const looseTreesOf = collection<Repository, Files>("looseTrees");

function applyChanges(
  viewer: Viewer,
  base: Files | undefined,
  changes: [string, GitFile | null][],
): Files {
  const files = changeFiles(base, Object.fromEntries(changes));
  if (new Set(changes.map(([path]) => path)).size < changes.length) {
    unprocessable("Paths must be unique");
  }
  for (const [path, file] of changes) {
    if (path.split("/").some((part) => /^(\.{0,2}|\.git)$/i.test(part))) {
      unprocessable(`The path ${path} is malformed`);
    }
    if (!file && !base?.has(path)) {
      unprocessable(`A path was requested for deletion which does not exist: ${path}`);
    }
    if (
      file &&
      [...files.keys()].some(
        (other) => other.startsWith(`${path}/`) || path.startsWith(`${other}/`),
      )
    ) {
      unprocessable(`${path} is both a file and a folder`);
    }
    if (
      path.startsWith(".github/workflows/") &&
      !(viewer.hasScope("workflow") && viewer.hasPermission("workflows", "write"))
    ) {
      throw new Refusal(
        "FORBIDDEN",
        `refusing to allow this token to create or update workflow \`${path}\``,
      );
    }
  }
  return files;
}

function commitOnBranch(_: unknown, { input }: Input<CommitInput>, viewer: Viewer) {
  const {
    branch,
    expectedHeadOid,
    message,
    fileChanges: { additions = [], deletions = [] } = {},
  } = input;
  const [owner = "", name = ""] = branch.repositoryNameWithOwner.split("/");
  const repository = viewer.repository(owner, name);
  viewer.needWrite(repository, "contents", "WRITE", "CreateCommitOnBranch");
  const ref =
    findRef(repository, `refs/heads/${branch.branchName}`) ??
    notFound(`No such branch: ${branch.branchName}`);
  if (ref.target.oid !== expectedHeadOid) {
    throw new Refusal(
      "STALE_DATA",
      `Expected branch to point to "${expectedHeadOid}" but it did not.  Pull and try again.`,
    );
  }
  // The mutation knows no modes, so the worst is assumed: an executable that it writes loses its bit.
  const files = applyChanges(viewer, ref.target.files, [
    ...deletions.map(({ path }): [string, null] => [path, null]),
    ...additions.map(({ path, contents }): [string, GitFile] => [
      path,
      { mode: "100644", content: Buffer.from(contents, "base64") },
    ]),
  ]);
  const text = [message.headline, message.body].filter(Boolean).join("\n\n");
  ref.target = createCommit(viewer.world, repository, {
    parentCommits: [ref.target],
    files,
    message: text,
    by: viewer.account,
  });
  ref.target.isSigned = true;
  return { commit: ref.target, ref };
}

function commitAt(repository: Repository, oid: string): Commit {
  return findCommit(repository, oid) ?? unprocessable("Object does not exist");
}

function addRef({ world }: Viewer, repository: Repository, fullName: string, oid: string): Ref {
  const [, prefix, name = ""] =
    /^(refs\/(?:heads|tags)\/)(.+)$/.exec(fullName) ?? unprocessable("Reference name is invalid");
  if (findRef(repository, fullName)) unprocessable("Reference already exists");
  return createRef(world, repository, name, commitAt(repository, oid), prefix as Ref["prefix"]);
}

function restRef({ repository, prefix, name, id, target }: Ref) {
  const git = `${API}/repos/${slugOf(repository)}/git`;
  return {
    ref: prefix + name,
    node_id: id,
    url: `${git}/${prefix}${name}`,
    object: { type: "commit", sha: target.oid, url: `${git}/commits/${target.oid}` },
  };
}

function treeAt(repository: Repository, oid: string): Files {
  return (
    looseTreesOf(repository).find((files) => treeOid(files) === oid) ??
    findTree(repository, oid) ??
    unprocessable("Tree SHA does not exist")
  );
}

export const writing: Domain = {
  resolvers: {
    Mutation: {
      createCommitOnBranch: commitOnBranch,
      createRef(_, { input }: Input<{ repositoryId: string; name: string; oid: string }>, viewer) {
        const repository = viewer.node<Repository>(input.repositoryId, "Repository");
        viewer.needWrite(repository, "contents", "WRITE", "CreateRef");
        return { ref: addRef(viewer, repository, input.name, input.oid) };
      },
    },
  },
  routes: [
    route("POST /repos/{owner}/{repo}/git/blobs", (input, viewer) => {
      const repository = writable(viewer, input, "contents");
      const content = Buffer.from(input.content, input.encoding === "base64" ? "base64" : "utf8");
      looseBlobsOf(repository).push(content);
      const sha = blobOid(content);
      return {
        status: 201,
        json: { sha, url: `${API}/repos/${slugOf(repository)}/git/blobs/${sha}` },
      };
    }),
    route("POST /repos/{owner}/{repo}/git/trees", (input, viewer) => {
      const repository = writable(viewer, input, "contents");
      const blobAt = (sha: string | undefined) =>
        looseBlobsOf(repository).find((blob) => blobOid(blob) === sha) ??
        unprocessable(`${sha} is not a valid blob`);
      const changes = input.tree.map(
        ({ path = "", mode, sha, content }): [string, GitFile | null] => [
          path,
          sha === null
            ? null
            : {
                mode: mode as GitFile["mode"],
                content: content === undefined ? blobAt(sha) : Buffer.from(content),
              },
        ],
      );
      const files = applyChanges(
        viewer,
        input.base_tree ? treeAt(repository, input.base_tree) : undefined,
        changes,
      );
      looseTreesOf(repository).push(files);
      return { status: 201, json: restTree(files) };
    }),
    route("POST /repos/{owner}/{repo}/git/commits", (input, viewer) => {
      const repository = writable(viewer, input, "contents");
      const commit = createCommit(viewer.world, repository, {
        parentCommits: (input.parents ?? []).map((oid) => commitAt(repository, oid)),
        files: treeAt(repository, input.tree),
        message: input.message,
        by: viewer.account,
      });
      commit.isSigned = viewer.isApp && !input.author && !input.committer;
      return { status: 201, json: restGitCommit(viewer.world, commit) };
    }),
    route("POST /repos/{owner}/{repo}/git/refs", (input, viewer) => ({
      status: 201,
      json: restRef(addRef(viewer, writable(viewer, input, "contents"), input.ref, input.sha)),
    })),
    route("PATCH /repos/{owner}/{repo}/git/refs/{ref}", (input, viewer) => {
      const repository = writable(viewer, input, "contents");
      const ref =
        findRef(repository, `refs/${input.ref}`) ?? unprocessable("Reference does not exist");
      const commit = commitAt(repository, input.sha);
      if (!input.force && !history(commit).includes(ref.target)) {
        unprocessable("Update is not a fast forward");
      }
      ref.target = commit;
      return { status: 200, json: restRef(ref) };
    }),
  ],
};
