import { resolveCommit } from "@gh-tools/sandbox/domains/git/model";
import { findField, roadmap } from "@gh-tools/sandbox/domains/projects/model";
import { mergeRequestsOf } from "@gh-tools/sandbox/domains/pulls/async-merging";
import { pullRequestsOf } from "@gh-tools/sandbox/domains/pulls/model";
import { releasesOf } from "@gh-tools/sandbox/domains/releases/model";
import { widgets } from "@gh-tools/sandbox/domains/repos/model";
import { stateOf } from "@gh-tools/sandbox/state";
import type { World } from "@gh-tools/sandbox/world";

/** The state that a contender left, less the ways in which contenders may differ. It changes the world. */
export function comparableState(world: World): string[] {
  // Reading a log leaves its signed link behind, and a merge leaves the words it was asked for in.
  const repository = widgets(world);
  delete world.collections.downloadLinks;
  for (const pull of pullRequestsOf(repository)) mergeRequestsOf(pull).length = 0;

  // Our tools give a new item a status, which peers are spared. A job that asks for one checks it.
  const board = roadmap(world);
  const status = findField(board, "Status");
  if (status) {
    for (const { values } of board.items) values.delete(status);
  }

  // We pin a release to its commit, and gh names the branch.
  for (const release of releasesOf(repository)) {
    release.target = resolveCommit(repository, release.target)?.oid ?? release.target;
  }

  return stateOf(world);
}
