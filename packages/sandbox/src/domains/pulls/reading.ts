import { type Domain, route } from "../../domain.ts";
import { notFound } from "../../refusal.ts";
import { restPage } from "../../rest/router.ts";
import type { Viewer } from "../../viewer.ts";
import { sameName } from "../../world.ts";
import type { Ref } from "../git/model.ts";
import { findNumbered, type Issue, type Numbered } from "../issues/model.ts";
import { ordered } from "../issues/reading.ts";
import {
  findRepository,
  type Milestone,
  type Repository,
  repositoriesOf,
  slugOf,
} from "../repos/model.ts";
import { commitsBetween, restDiffEntry } from "./changes.ts";
import {
  baseOf,
  branchRule,
  findBranch,
  findPullRequest,
  findRule,
  headOf,
  type PullRequest,
  pullRequestsOf,
  ruleOf,
} from "./model.ts";
import { filesOf, hasConflicts, mergeState } from "./readiness.ts";

const MOST_FILES = 3000;
const CLOSING = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +(?:([\w-]+)\/([\w.-]+))?#(\d+)\b/gi;

interface ListArguments {
  states?: string[];
  labels?: string[];
  baseRefName?: string;
  headRefName?: string;
  orderBy?: { field: string; direction: string };
}

/** `headRefName` also matches the branches of forks. */
function listPulls(pulls: PullRequest[], filter: ListArguments): PullRequest[] {
  const hasLabel = (pull: PullRequest, label: string) =>
    pull.labels.some(({ name }) => sameName(name, label));
  const matching = pulls.filter(
    (pull) =>
      (filter.states?.includes(pull.state) ?? true) &&
      (filter.labels?.some((label) => hasLabel(pull, label)) ?? true) &&
      (filter.baseRefName ?? pull.baseRefName) === pull.baseRefName &&
      (filter.headRefName ?? pull.headRefName) === pull.headRefName,
  );
  return ordered(matching, filter.orderBy);
}

/** Keywords link only when the base is the default branch. */
export function closingIssues(pull: PullRequest, { world }: Viewer): Issue[] {
  if (pull.baseRefName !== pull.repository.defaultBranch) return [];
  const mentioned = [...pull.body.matchAll(CLOSING)].map(([, owner, name = "", number]) => {
    const repository = owner ? findRepository(world, owner, name) : pull.repository;
    return repository && findNumbered(repository, Number(number));
  });
  return [...new Set<Numbered | undefined>(mentioned)].filter(
    (node): node is Issue => node?.type === "Issue",
  );
}

/** The pull request that a REST route names. */
export function pullAt(
  { owner, repo, pull_number }: { owner: string; repo: string; pull_number: number },
  viewer: Viewer,
): PullRequest {
  const repository = viewer.repository(owner, repo);
  viewer.needPermission("pull_requests", "read");
  return findPullRequest(repository, pull_number) ?? notFound();
}

function everyPull({ world }: Viewer): PullRequest[] {
  return repositoriesOf(world).flatMap(pullRequestsOf);
}

function total(pull: PullRequest, key: "additions" | "deletions"): number {
  return filesOf(pull).reduce((sum, file) => sum + file[key], 0);
}

export const reading: Domain = {
  resolvers: {
    Repository: {
      // gh pr create asks for it.
      sshUrl: (repository: Repository, _, { world }) =>
        `git@${world.host}:${slugOf(repository)}.git`,
      pullRequest(repository: Repository, { number }: { number: number }, viewer) {
        viewer.needPermission("pull_requests", "read");
        return (
          findPullRequest(repository, number) ??
          notFound(`Could not resolve to a PullRequest with the number of ${number}.`)
        );
      },
      pullRequests(repository: Repository, args: ListArguments, viewer) {
        viewer.needPermission("pull_requests", "read");
        return listPulls(pullRequestsOf(repository), args);
      },
    },
    Milestone: {
      pullRequests: (milestone: Milestone, args: ListArguments) =>
        listPulls(
          pullRequestsOf(milestone.repository).filter((pull) => pull.milestone === milestone),
          args,
        ),
    },
    Ref: {
      associatedPullRequests: ({ repository, name }: Ref, args: ListArguments, viewer) =>
        listPulls(
          everyPull(viewer).filter((pull) => pull.headRepository === repository),
          { ...args, headRefName: name },
        ),
      refUpdateRule({ repository, name }: Ref) {
        const rule = findRule(repository, name);
        if (!rule || rule.isRuleset) return null;
        return {
          requiredApprovingReviewCount: rule.requiredApprovals ?? null,
          requiredStatusCheckContexts: rule.requiredChecks ?? [],
          requiresConversationResolution: rule.requiresResolvedThreads ?? false,
        };
      },
      rules({ repository, name }: Ref) {
        const rule = branchRule(repository, name);
        const { isRuleset, requiredChecks = [], requiresResolvedThreads = false } = rule;
        const requiredStatusChecks = requiredChecks.map((context) => ({ context }));
        const all = [
          { type: "RequiredStatusChecksParameters", requiredStatusChecks },
          {
            type: "PullRequestParameters",
            requiredReviewThreadResolution: requiresResolvedThreads,
          },
        ];
        return isRuleset ? all.map((parameters) => ({ parameters })) : [];
      },
    },
    Issue: {
      closedByPullRequestsReferences: (issue: Issue, _, viewer) =>
        everyPull(viewer).filter((pull) => closingIssues(pull, viewer).includes(issue)),
    },
    PullRequest: {
      headRefOid: (pull: PullRequest) => headOf(pull).oid,
      baseRefOid: (pull: PullRequest) => baseOf(pull).oid,
      headRef: (pull: PullRequest) => findBranch(pull.headRepository, pull.headRefName),
      baseRef: (pull: PullRequest) => findBranch(pull.repository, pull.baseRefName),
      baseRepository: ({ repository }: PullRequest) => repository,
      headRepositoryOwner: ({ headRepository }: PullRequest) => headRepository.owner,
      isCrossRepository: (pull: PullRequest) => pull.headRepository !== pull.repository,
      maintainerCanModify: (pull: PullRequest) => pull.headRepository !== pull.repository,
      merged: ({ state }: PullRequest) => state === "MERGED",
      mergeable(pull: PullRequest) {
        if (pull.state !== "OPEN") return "UNKNOWN";
        if (pull.unknownReads === 0) return hasConflicts(pull) ? "CONFLICTING" : "MERGEABLE";
        pull.unknownReads--;
        return "UNKNOWN";
      },
      mergeStateStatus: mergeState,
      isMergeQueueEnabled: (pull: PullRequest) => ruleOf(pull).hasMergeQueue ?? false,
      additions: (pull: PullRequest) => total(pull, "additions"),
      deletions: (pull: PullRequest) => total(pull, "deletions"),
      changedFiles: (pull: PullRequest) => filesOf(pull).length,
      files: filesOf,
      commits: (pull: PullRequest) =>
        commitsBetween(baseOf(pull), headOf(pull)).map((commit) => ({ id: commit.id, commit })),
      closingIssuesReferences: (pull: PullRequest, _, viewer) => closingIssues(pull, viewer),
    },
  },
  routes: [
    route("GET /repos/{owner}/{repo}/pulls/{pull_number}/files", (input, viewer, request) => {
      const pull = pullAt(input, viewer);
      const url = viewer.world.url(slugOf(pull.repository));
      return restPage(filesOf(pull).slice(0, MOST_FILES), request, (page) =>
        page.map((file) => restDiffEntry(file, url, headOf(pull))),
      );
    }),
  ],
};
