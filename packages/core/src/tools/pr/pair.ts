// The two branches that a new pull request joins.
import { rejected } from "../../errors.ts";
import {
  CompareBranchesDocument,
  OpenPullsFromDocument,
} from "../../github/operations.generated.ts";
import { nodesOf } from "../../github/paging.ts";
import { checkRefName } from "../../github/references.ts";
import { sameName } from "../../names.ts";
import { type RepoScope, repoVariables } from "../../tool/context.ts";
import { bareBranchName, missingBranch } from "../repo/branches.ts";
import { required } from "../repo/lookup.ts";
import { headMoved } from "./lookup.ts";

export interface Pair {
  base: string;
  /** As GitHub takes it: `owner:branch` for a fork. */
  head: string;
  headOid: string;
  defaultBranch: string | undefined;
}

/** Reads a `head` argument: a branch, or `owner:branch`. No branch name holds a colon. */
export function splitHead(head: string): { owner?: string; branch: string } {
  const [, owner, branch = ""] = /^(?:([\w-]+):)?(.*)$/s.exec(head) ?? [];
  return { owner, branch: bareBranchName(branch) };
}

/** Forks' branches of the same name come back too, so the owner is compared. */
export async function openPullsFrom(scope: RepoScope, head: string) {
  const { owner = scope.repo.owner, branch } = splitHead(head);
  const data = await scope.github.query(OpenPullsFromDocument, { ...repoVariables(scope), branch });
  return nodesOf(data.repository?.pullRequests).filter(({ headRepositoryOwner }) =>
    sameName(headRepositoryOwner?.login ?? "", owner),
  );
}

/** Checks that both exist and differ, that the head is as expected, and that nothing joins them yet. */
export async function checkPair(
  scope: RepoScope,
  args: { head: string; base?: string; head_sha?: string },
): Promise<Pair> {
  const { owner = scope.repo.owner, branch } = splitHead(args.head);
  const isFork = !sameName(owner, scope.repo.owner);
  const head = (isFork ? `${owner}:` : "") + checkRefName(branch, "head");
  const named = args.base && checkRefName(bareBranchName(args.base), "base");
  const variables = { base: `refs/heads/${named}`, hasBase: Boolean(named), head };
  const [data, open] = await Promise.all([
    scope.github.query(CompareBranchesDocument, { ...repoVariables(scope), ...variables }),
    openPullsFrom(scope, head),
  ]);
  const { ref, defaultBranchRef } = required(scope, data.repository);
  const base = named ? ref : defaultBranchRef;
  if (!base) throw missingBranch(scope, named);
  if (base.name === head) {
    throw rejected(`head and base are both ${head}.`, "Push the work to its own branch.");
  }
  if (!base.compare) throw missingBranch(scope, head);

  const headOid = base.compare.headTarget.oid;
  if (args.head_sha && !sameName(args.head_sha, headOid)) {
    throw headMoved(head, headOid, args.head_sha);
  }
  const twin = open.find(({ baseRefName }) => baseRefName === base.name);
  if (twin) {
    throw rejected(
      `#${twin.number} already joins ${head} to ${base.name}: ${twin.url}`,
      "Edit that one.",
    );
  }
  if (base.compare.aheadBy === 0) {
    throw rejected(`${head} has no commits that ${base.name} lacks.`, "Commit and push first.");
  }
  return { base: base.name, head, headOid, defaultBranch: defaultBranchRef?.name };
}
