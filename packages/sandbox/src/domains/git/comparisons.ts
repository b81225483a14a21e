// What a commit changed, and how two refs differ.
import { type Domain, route } from "../../domain.ts";
import { notFound, unprocessable } from "../../refusal.ts";
import { withLinks } from "../../rest/description.ts";
import { sameName, type World } from "../../world.ts";
import { API, restUser } from "../people/rest.ts";
import { changedFiles, commitsBetween, mergeBase, restDiffEntry } from "../pulls/changes.ts";
import { type Repository, repositoriesOf, slugOf } from "../repos/model.ts";
import { readable } from "../repos/rest.ts";
import { type Commit, emailOf, type Ref, resolveCommit, treeOid } from "./model.ts";

const FILES_PER_PAGE = 300;
const MOST_COMMITS = 250;

export function restGitCommit(world: World, commit: Commit) {
  const { oid, by, repository, isSigned = false } = commit;
  const linksOf = (sha: string) => ({
    sha,
    url: `${API}/repos/${slugOf(repository)}/git/commits/${sha}`,
    html_url: world.url(`${slugOf(repository)}/commit/${sha}`),
  });
  const person = {
    name: by.login,
    email: emailOf(by),
    date: commit.committedDate,
  };
  const tree = treeOid(commit.files);
  return {
    ...linksOf(oid),
    node_id: commit.id,
    author: person,
    committer: person,
    message: commit.message,
    tree: { sha: tree, url: `${API}/repos/${slugOf(repository)}/git/trees/${tree}` },
    parents: commit.parentCommits.map((parent) => linksOf(parent.oid)),
    verification: {
      verified: isSigned,
      reason: isSigned ? "valid" : "unsigned",
      signature: null,
      payload: null,
      verified_at: null,
    },
  };
}

export function restCommit(world: World, commit: Commit) {
  const { sha, node_id, html_url, parents, ...details } = restGitCommit(world, commit);
  const author = restUser(commit.by);
  return withLinks("commit", {
    sha,
    node_id,
    html_url,
    parents,
    url: details.url,
    commit: { ...details, comment_count: 0 },
    author,
    committer: author,
  });
}

function restChanges(world: World, before: Commit | undefined, after: Commit) {
  const url = world.url(slugOf(after.repository));
  return changedFiles(before?.files ?? new Map(), after.files).map((file) =>
    restDiffEntry(file, url, after),
  );
}

/** `owner:branch` is a branch of that owner's fork. */
function findHead(world: World, repository: Repository, name: string): Commit {
  const [, login, branch = ""] = /^(?:([^:]+):)?(.*)$/s.exec(name) ?? [];
  const rootOf = (each: Repository): Repository => (each.parent ? rootOf(each.parent) : each);
  const home = login
    ? repositoriesOf(world).find(
        (each) => sameName(each.owner.login, login) && rootOf(each) === rootOf(repository),
      )
    : repository;
  return (home && resolveCommit(home, branch)) ?? notFound(`Could not resolve head ref '${name}'.`);
}

function compare(base: Commit, head: Commit) {
  const commits = commitsBetween(base, head);
  const behindBy = commitsBetween(head, base).length;
  const statusIfAhead = behindBy > 0 ? "DIVERGED" : "AHEAD";
  const statusOtherwise = behindBy > 0 ? "BEHIND" : "IDENTICAL";
  const status = commits.length > 0 ? statusIfAhead : statusOtherwise;
  return { baseTarget: base, headTarget: head, commits, aheadBy: commits.length, behindBy, status };
}

export const comparisons: Domain = {
  resolvers: {
    Ref: {
      compare: ({ repository, target }: Ref, { headRef }: { headRef: string }, { world }) =>
        compare(target, findHead(world, repository, headRef)),
    },
  },
  routes: [
    route("GET /repos/{owner}/{repo}/commits/{ref}", (input, viewer, { url }) => {
      const commit =
        resolveCommit(readable(viewer, input, "contents"), input.ref) ??
        unprocessable(`No commit found for SHA: ${input.ref}`);
      const files = restChanges(viewer.world, commit.parentCommits[0], commit);
      const { page = 1 } = input;
      const next = `<${url.origin}${url.pathname}?page=${page + 1}>; rel="next"`;
      return {
        status: 200,
        headers: files.length > page * FILES_PER_PAGE ? { link: next } : undefined,
        json: {
          ...restCommit(viewer.world, commit),
          files: files.slice((page - 1) * FILES_PER_PAGE, page * FILES_PER_PAGE),
        },
      };
    }),
    route("GET /repos/{owner}/{repo}/compare/{basehead}", (input, viewer) => {
      const { world } = viewer;
      const repository = readable(viewer, input, "contents");
      const [baseName = "", headName = ""] = input.basehead.split("...");
      const base = resolveCommit(repository, baseName) ?? notFound();
      const head = findHead(world, repository, headName);
      const common = mergeBase(base, head) ?? notFound("No common ancestor");
      const { commits, aheadBy, behindBy, status } = compare(base, head);
      const json = withLinks("commit-comparison", {
        url: `${API}/repos/${slugOf(repository)}/compare/${input.basehead}`,
        html_url: world.url(`${slugOf(repository)}/compare/${input.basehead}`),
        base_commit: restCommit(world, base),
        merge_base_commit: restCommit(world, common),
        status: status.toLowerCase(),
        ahead_by: aheadBy,
        behind_by: behindBy,
        total_commits: aheadBy,
        commits: commits.slice(-MOST_COMMITS).map((commit) => restCommit(world, commit)),
        files: restChanges(world, common, head).slice(0, FILES_PER_PAGE),
      });
      return { status: 200, json };
    }),
  ],
};
