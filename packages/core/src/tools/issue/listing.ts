// Finds the issues that a filter matches, by the cheapest route that is exact.
import { attempt, checkAll, rejected, ToolError } from "../../errors.ts";
import { isCloud } from "../../github/hosts.ts";
import {
  type IssueFilters,
  type IssueSummaryFragment,
  ListIssuesDocument,
  ListMilestoneIssuesDocument,
  RepositoryNameDocument,
  SearchIssuesDocument,
} from "../../github/operations.generated.ts";
import { type Connection, nodesOf } from "../../github/paging.ts";
import { slugOf } from "../../github/references.ts";
import { choosesState, qualifier, searchWithin } from "../../github/search.ts";
import { listChoices, quote, sameName } from "../../names.ts";
import { type RepoScope, repoVariables } from "../../tool/context.ts";
import { resolveLabels } from "../label/lookup.ts";
import { resolveMilestone } from "../milestone/lookup.ts";
import { bareLogin, checkLogin, isMe } from "../people/lookup.ts";
import { findViewer, required } from "../repo/lookup.ts";
import { type Kind, kindLabelNames, kindName, kindOf, resolveKind } from "./kinds.ts";

export interface Filter {
  state?: "open" | "closed" | "all";
  kind?: string;
  milestone?: string;
  label?: string;
  assignee?: string;
  query?: string;
  limit: number;
  cursor?: string;
}

export interface Listing {
  page: Connection<IssueSummaryFragment> | undefined;
  /** The search string, if search was used. */
  query?: string;
  /** How many match, if that is more than search will ever give. */
  beyondReach?: number;
}

/** The filter's names as GitHub has them. */
interface Names {
  repo: string;
  kind?: Kind;
  labels: string[];
  milestone?: { number?: number; title: string };
}

/** The part of the plain list's filter that depends on those names. */
interface Narrowing {
  labels: string[];
  type?: string;
  milestone?: number;
}

/** A page that was asked for before the names were known. */
interface Guess extends Narrowing {
  page: Listing["page"];
}

const MOST_SEARCH_RESULTS = 1000;
const STATES = { open: ["OPEN"], closed: ["CLOSED"], all: ["OPEN", "CLOSED"] } satisfies Record<
  string,
  IssueFilters["states"]
>;

function isNone(name: string | undefined): boolean {
  return name !== undefined && sameName(name, "none");
}

/**
 * The route depends on what the names turn out to be. The likely one is tried in the same round
 * trip that checks them, and another only if they say otherwise.
 */
export async function listIssues(
  scope: RepoScope,
  filter: Filter,
): Promise<Listing & { repo: string }> {
  const given = namesAsGiven(scope, filter);
  const [names, guesses, searched] = await Promise.all([
    resolveNames(scope, filter),
    filter.query ? [] : attempt(guessPages(scope, filter, given)),
    filter.query && !filter.kind ? attempt(search(scope, filter, given)) : undefined,
  ]);
  const { repo, kind, labels, milestone } = names;

  if (searched instanceof ToolError) throw searched;
  if (searched && sameNames([repo, ...labels], [given.repo, ...given.labels])) {
    return { repo, ...searched };
  }

  const wanted = {
    labels: kind?.label ? [...labels, kind.label.name] : labels,
    type: kind?.type?.name,
    milestone: milestone?.number,
  };
  // Several labels mean OR to the list, and it cannot ask for a type or else a label.
  if (filter.query || wanted.labels.length > 1 || (kind?.type && kind.label)) {
    return { repo, ...(await search(scope, filter, names)) };
  }
  const guess =
    guesses instanceof ToolError ? undefined : guesses.find((each) => narrowsAlike(each, wanted));
  return { repo, page: guess?.page ?? (await listPage(scope, filter, wanted)) };
}

function sameNames(a: readonly string[], b: readonly string[]): boolean {
  return sameName(JSON.stringify(a), JSON.stringify(b));
}

function narrowsAlike(a: Narrowing, b: Narrowing): boolean {
  return (
    sameNames(a.labels, b.labels) &&
    sameName(a.type ?? "", b.type ?? "") &&
    a.milestone === b.milestone
  );
}

async function resolveNames(scope: RepoScope, filter: Filter): Promise<Names> {
  const [{ repository }, kind, labels, milestone] = await checkAll([
    scope.github.query(RepositoryNameDocument, repoVariables(scope)),
    filter.kind ? resolveKind(scope, filter.kind) : undefined,
    resolveLabels(scope, filter.label ? [filter.label] : []),
    filter.milestone && !isNone(filter.milestone)
      ? resolveMilestone(scope, filter.milestone)
      : undefined,
    filter.assignee && !isNone(filter.assignee) ? checkLogin(scope, filter.assignee) : undefined,
  ]);
  const repo = required(scope, repository).nameWithOwner;
  if (kind && !kind.type && !kind.label) {
    throw rejected(
      `${repo} has no issue type or type: label ${quote(kind.name)}. ${listChoices("types", kind.name, kind.types)}`,
    );
  }
  return { repo, kind, labels: labels.map(({ name }) => name), milestone: milestone?.existing };
}

function namesAsGiven(scope: RepoScope, { label, milestone }: Filter): Names {
  return {
    repo: slugOf(scope.repo),
    labels: label ? [label] : [],
    milestone: milestone && !isNone(milestone) ? { title: milestone } : undefined,
  };
}

async function guessPages(
  scope: RepoScope,
  filter: Filter,
  { labels, milestone }: Names,
): Promise<Guess[]> {
  const { kind } = filter;
  if (milestone) return kind ? [] : guessMilestonePages(scope, filter, labels, milestone.title);
  const likely = kind ? waysToHoldKind(scope, kind, labels) : [{ labels }];
  return Promise.all(
    likely.map(async (each) => ({ ...each, page: await listPage(scope, filter, each) })),
  );
}

function waysToHoldKind({ github, repo }: RepoScope, kind: string, labels: string[]): Narrowing[] {
  // Enterprise Server may not know the type filter, and would refuse the whole lookup for it.
  const hasTypes = isCloud(repo.host) && !github.whyMissing("issueTypes");
  const byType = hasTypes ? [{ labels, type: kindName(kind) }] : [];
  const byLabel = labels.length > 0 ? [] : kindLabelNames(kind).map((name) => ({ labels: [name] }));
  return [...byType, ...byLabel];
}

async function guessMilestonePages(
  scope: RepoScope,
  filter: Filter,
  labels: string[],
  title: string,
): Promise<Guess[]> {
  const variables = { ...(await pageVariables(scope, filter, { labels })), title };
  const { repository } = await scope.github.query(ListMilestoneIssuesDocument, variables);
  return nodesOf(repository?.milestones).map(({ number, issues }) => ({
    labels,
    milestone: number,
    page: issues,
  }));
}

async function listPage(scope: RepoScope, filter: Filter, narrowing: Narrowing) {
  const { repository } = await scope.github.query(
    ListIssuesDocument,
    await pageVariables(scope, filter, narrowing),
  );
  return repository?.issues;
}

async function pageVariables(
  scope: RepoScope,
  { state = "open", assignee, milestone, limit, cursor }: Filter,
  narrowing: Narrowing,
) {
  const { github } = scope;
  const loginFor = async (name: string) =>
    isMe(name) ? (github.host.viewerLogin ?? (await findViewer(github)).login) : bareLogin(name);
  // To this filter null means "none", so what is not asked for stays undefined.
  const filter: IssueFilters = {
    labels: narrowing.labels.length > 0 ? narrowing.labels : undefined,
    type: narrowing.type,
    states: STATES[state],
    assignee: isNone(assignee) ? null : assignee && (await loginFor(assignee)),
    milestoneNumber: isNone(milestone) ? null : narrowing.milestone?.toString(),
  };
  return { ...repoVariables(scope), filter, limit, after: cursor };
}

async function search(
  scope: RepoScope,
  filter: Filter,
  { repo, kind, labels, milestone }: Names,
): Promise<Listing> {
  const { assignee, query, limit, cursor } = filter;
  const state = filter.state ?? (choosesState(query) ? "all" : "open");
  const kinds = [
    kind?.type && qualifier("type", kind.type.name),
    kind?.label && qualifier("label", kind.label.name),
  ].filter(Boolean);
  const qualifiers = [
    `repo:${repo} is:issue`,
    state !== "all" && `is:${state}`,
    kinds.length > 1 ? `(${kinds.join(" OR ")})` : kinds[0],
    ...labels.map((name) => qualifier("label", name)),
    isNone(filter.milestone)
      ? "no:milestone"
      : milestone && qualifier("milestone", milestone.title),
    isNone(assignee)
      ? "no:assignee"
      : assignee && qualifier("assignee", isMe(assignee) ? "@me" : bareLogin(assignee)),
  ].filter((part) => typeof part === "string");

  const { text, result } = await searchWithin(qualifiers, query, (request) =>
    scope.github.query(SearchIssuesDocument, { ...request, limit, after: cursor }),
  );
  const { issueCount, pageInfo } = result.search;
  const nodes = nodesOf(result.search)
    .filter((node) => node.__typename === "Issue")
    .filter(
      (issue) =>
        sameName(issue.repository.nameWithOwner, repo) &&
        (!kind || sameName(kindOf(issue) ?? "", kind.name)),
    );
  return {
    query: text,
    page: { nodes, pageInfo },
    beyondReach: issueCount > MOST_SEARCH_RESULTS ? issueCount : undefined,
  };
}
