import { collection, type Entity, type World } from "../../world.ts";
import { type Commit, findRef, type Ref } from "../git/model.ts";
import { createNumbered, type Numbered, numberedOf } from "../issues/model.ts";
import type { Account } from "../people/model.ts";
import type { Repository } from "../repos/model.ts";

export type MergeMethod = "MERGE" | "SQUASH" | "REBASE";
export type Side = "LEFT" | "RIGHT";

export interface PullRequest extends Numbered {
  type: "PullRequest";
  isDraft: boolean;
  baseRefName: string;
  headRefName: string;
  headRepository: Repository;
  /** Where the branches last stood. While it is open, `headOf` and `baseOf` follow them. */
  lastHead: Commit;
  lastBase: Commit;
  /** Users, bots and teams. */
  requestedReviewers: Entity[];
  reviews: Review[];
  reviewThreads: Thread[];
  stack: Stack | null;
  autoMergeRequest: { mergeMethod: MergeMethod; enabledBy: Account; enabledAt: string } | null;
  isInMergeQueue: boolean;
  mergeCommit: Commit | null;
  mergedAt: string | null;
  mergedBy: Account | null;
  /** How many more reads find `mergeable` unknown, as GitHub works it out in the background. */
  unknownReads: number;
  /** How many more polls find an asynchronous merge pending. The one after them carries it out. */
  pendingPolls: number;
}

export interface Review extends Entity {
  type: "PullRequestReview";
  pullRequest: PullRequest;
  author: Account | null;
  state: "APPROVED" | "CHANGES_REQUESTED" | "COMMENTED" | "DISMISSED" | "PENDING";
  body: string;
  commit: Commit;
  submittedAt: string | null;
}

export interface Thread extends Entity {
  type: "PullRequestReviewThread";
  pullRequest: PullRequest;
  path: string;
  /** Null for a comment on the whole file. */
  originalLine: number | null;
  originalStartLine: number | null;
  diffSide: Side;
  commit: Commit;
  isResolved: boolean;
  comments: ReviewComment[];
}

export interface ReviewComment extends Entity {
  type: "PullRequestReviewComment";
  thread: Thread;
  pullRequestReview: Review;
  author: Account | null;
  body: string;
  createdAt: string;
  updatedAt: string;
}

export interface Stack extends Entity {
  type: "PullRequestStack";
  repository: Repository;
  number: number;
  baseRefName: string;
  /** Lowest first. */
  layers: PullRequest[];
  createdAt: string;
}

/** What a branch demands of the pull requests into it. */
export interface MergeRule {
  branch: string;
  /** It is read from `Ref.rules`, and not as branch protection. */
  isRuleset?: boolean;
  requiredChecks?: string[];
  /** With any number, even 0, a request for changes blocks the merge. */
  requiredApprovals?: number;
  requiresResolvedThreads?: boolean;
  requiresUpToDate?: boolean;
  hasMergeQueue?: boolean;
}

/** Dissolved stacks stay here, with no layers, so that a number is never used twice. */
export const stacksOf = collection<Repository, Stack>("stacks");
export const mergeRulesOf = collection<Repository, MergeRule>("mergeRules");

export function pullRequestsOf(repository: Repository): PullRequest[] {
  return numberedOf(repository).filter((node): node is PullRequest => node.type === "PullRequest");
}

export function findPullRequest(repository: Repository, number: number): PullRequest | undefined {
  return pullRequestsOf(repository).find((pull) => pull.number === number);
}

export function findBranch(repository: Repository, name: string): Ref | undefined {
  return findRef(repository, `refs/heads/${name}`);
}

export function headOf(pull: PullRequest): Commit {
  if (pull.state === "OPEN") {
    pull.lastHead = findBranch(pull.headRepository, pull.headRefName)?.target ?? pull.lastHead;
  }
  return pull.lastHead;
}

export function baseOf(pull: PullRequest): Commit {
  if (pull.state === "OPEN") {
    pull.lastBase = findBranch(pull.repository, pull.baseRefName)?.target ?? pull.lastBase;
  }
  return pull.lastBase;
}

/** Every layer of a stack answers to the rule of the stack's base. */
export function ruleOf({ repository, stack, baseRefName }: PullRequest): MergeRule {
  return branchRule(repository, stack?.baseRefName ?? baseRefName);
}

export function findRule(repository: Repository, branch: string): MergeRule | undefined {
  return mergeRulesOf(repository).findLast((rule) => rule.branch === branch);
}

export function branchRule(repository: Repository, branch: string): MergeRule {
  return findRule(repository, branch) ?? { branch };
}

/** Both branches must exist. */
export function createPullRequest(
  world: World,
  repository: Repository,
  fields: Pick<PullRequest, "title" | "author" | "headRefName"> & Partial<PullRequest>,
): PullRequest {
  const { headRepository = repository, baseRefName = repository.defaultBranch } = fields;
  return createNumbered<PullRequest>(world, repository, {
    type: "PullRequest",
    isDraft: false,
    baseRefName,
    headRepository,
    lastHead: (findBranch(headRepository, fields.headRefName) as Ref).target,
    lastBase: (findBranch(repository, baseRefName) as Ref).target,
    requestedReviewers: [],
    reviews: [],
    reviewThreads: [],
    stack: null,
    autoMergeRequest: null,
    isInMergeQueue: false,
    mergeCommit: null,
    mergedAt: null,
    mergedBy: null,
    unknownReads: 0,
    pendingPolls: 0,
    ...fields,
  });
}

export function addReview(
  world: World,
  pullRequest: PullRequest,
  fields: Pick<Review, "author" | "state"> & Partial<Review>,
): Review {
  const review = world.add<Review>("PRR", {
    type: "PullRequestReview",
    pullRequest,
    body: "",
    commit: headOf(pullRequest),
    submittedAt: fields.state === "PENDING" ? null : world.timestamp(),
    ...fields,
  });
  pullRequest.reviews.push(review);
  pullRequest.requestedReviewers = pullRequest.requestedReviewers.filter(
    (reviewer) => reviewer !== review.author,
  );
  return review;
}

export interface ThreadStart {
  path: string;
  body: string;
  line?: number;
  startLine?: number;
  side?: Side;
}

export function addThread(world: World, review: Review, start: ThreadStart): Thread {
  const { pullRequest, commit } = review;
  const thread = world.add<Thread>("PRRT", {
    type: "PullRequestReviewThread",
    pullRequest,
    path: start.path,
    originalLine: start.line ?? null,
    originalStartLine: start.startLine ?? null,
    diffSide: start.side ?? "RIGHT",
    commit,
    isResolved: false,
    comments: [],
  });
  pullRequest.reviewThreads.push(thread);
  addReply(world, thread, review, start.body);
  return thread;
}

/** Every review comment belongs to a review, even if that has no text of its own. */
export function addReply(
  world: World,
  thread: Thread,
  review: Review,
  body: string,
): ReviewComment {
  const now = world.timestamp();
  const comment = world.add<ReviewComment>("PRRC", {
    type: "PullRequestReviewComment",
    thread,
    pullRequestReview: review,
    author: review.author,
    body,
    createdAt: now,
    updatedAt: now,
  });
  thread.comments.push(comment);
  return comment;
}

export function createStack(world: World, layers: PullRequest[]): Stack {
  const { repository, baseRefName } = layers[0] as PullRequest;
  const stack = world.add<Stack>("PRS", {
    type: "PullRequestStack",
    repository,
    number: stacksOf(repository).length + 1,
    baseRefName,
    layers,
    createdAt: world.timestamp(),
  });
  stacksOf(repository).push(stack);
  for (const layer of layers) layer.stack = stack;
  return stack;
}
