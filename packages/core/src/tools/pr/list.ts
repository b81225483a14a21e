import * as z from "zod";
import { attempt, checkAll, ToolError } from "../../errors.ts";
import {
  ListPullsDocument,
  type PullSummaryFragment,
  SearchPullsDocument,
} from "../../github/operations.generated.ts";
import { type Connection, continuation, cutLists, nodesOf } from "../../github/paging.ts";
import { slugOf } from "../../github/references.ts";
import { choosesState, qualifier, searchWithin } from "../../github/search.ts";
import { sameName } from "../../names.ts";
import { cursorArg, intArg, nameArg, repoArg } from "../../tool/args.ts";
import { type RepoScope, repoVariables } from "../../tool/context.ts";
import { defineMethod } from "../../tool/define.ts";
import { cutResult, pageResult } from "../../tool/results.ts";
import { resolveLabels } from "../label/lookup.ts";
import { bareLogin, checkLogin, isMe } from "../people/lookup.ts";
import { bareBranchName } from "../repo/branches.ts";
import { findRepository } from "../repo/lookup.ts";
import { splitHead } from "./pair.ts";
import { summarize, summaryResult } from "./summary.ts";

const MOST_SEARCH_RESULTS = 1000;
const STATES = {
  open: { listed: "OPEN", searched: "is:open" },
  closed: { listed: "CLOSED", searched: "is:closed is:unmerged" },
  merged: { listed: "MERGED", searched: "is:merged" },
} as const;

const input = z.strictObject({
  repo: repoArg,
  state: z
    .enum(["open", "closed", "merged", "all"])
    .optional()
    .meta({ help: "Default open. closed leaves merged ones out." }),
  author: nameArg.optional().meta({ help: "A login or @me." }),
  assignee: nameArg.optional().meta({ help: "A login, @me or none." }),
  base: nameArg.optional(),
  head: nameArg.optional().meta({ help: "A branch, or owner:branch." }),
  label: nameArg.optional(),
  query: nameArg.optional().meta({ help: "GitHub search syntax." }),
  limit: intArg(1, 100, 30),
  cursor: cursorArg,
});
type Filter = z.output<typeof input>;

interface Listing {
  page: Connection<PullSummaryFragment> | undefined;
  query?: string;
  matches?: number;
}

export const list = defineMethod({
  title: "List pull requests",
  input,
  output: z.object({
    repo: z.string(),
    query: z.string().nullable(),
    pull_requests: z.array(
      summaryResult.extend({ milestone: z.string().nullable(), cut: cutResult.optional() }),
    ),
    cut: cutResult.optional(),
    ...pageResult,
  }),
  rows: "pull_requests",
  examples: [{}, { author: "@me", state: "all" }],

  brief: (result) => ({
    ...result,
    pull_requests: result.pull_requests.map((pull) => ({
      ...pull,
      draft: pull.draft || null,
      updated_at: pull.updated_at.slice(0, 10),
    })),
  }),

  async run(filter, context) {
    const scope = await context.repository(filter.repo);
    const given = filter.label ? [filter.label] : [];
    const people = [filter.author, isNone(filter.assignee) ? undefined : filter.assignee];
    // The names as given are nearly always right, so they are tried while they are checked.
    const [guessed, [{ slug: repo }, labels]] = await Promise.all([
      attempt(findPulls(scope, filter, slugOf(scope.repo), given)),
      checkAll([
        findRepository(scope),
        resolveLabels(scope, given),
        checkAll(people.map((login) => login && checkLogin(scope, login))),
      ]),
    ]);
    if (guessed instanceof ToolError) throw guessed;
    const names = labels.map(({ name }) => name);
    const wasRight = sameName(repo, slugOf(scope.repo)) && sameName(names.join("\n"), given.join());
    const {
      page,
      query,
      matches = 0,
    } = wasRight ? guessed : await findPulls(scope, filter, repo, names);

    const { owner } = splitHead(filter.head ?? "");
    const pulls = nodesOf(page)
      .filter(({ repository }) => sameName(repository.nameWithOwner, repo))
      .filter((pull) => !owner || sameName(pull.headRepositoryOwner?.login ?? "", owner));
    return {
      repo,
      query: query ?? null,
      pull_requests: pulls.map(describeRow),
      ...(matches > MOST_SEARCH_RESULTS && {
        cut: { pull_requests: `search gives 1000 of ${matches}; narrow the query` },
      }),
      ...continuation(page),
    };
  },
});

function isNone(name: string | undefined): boolean {
  return sameName(name ?? "", "none");
}

function describeRow(pull: PullSummaryFragment) {
  const cut = cutLists({ labels: pull.labels, assignees: pull.assignees });
  return {
    ...summarize(pull),
    milestone: pull.milestone?.title ?? null,
    ...(Object.keys(cut).length > 0 && { cut }),
  };
}

/** Search lags writes, so it serves only the filters that the plain list lacks. */
async function findPulls(
  scope: RepoScope,
  filter: Filter,
  repo: string,
  labels: string[],
): Promise<Listing> {
  const { state = "open", author, assignee, query, limit, cursor } = filter;
  const branches = {
    base: filter.base && bareBranchName(filter.base),
    head: filter.head && splitHead(filter.head).branch,
  };
  if (author || assignee || query || labels.length > 1) {
    return search(scope, { ...filter, ...branches }, repo, labels);
  }
  const { repository } = await scope.github.query(ListPullsDocument, {
    ...repoVariables(scope),
    ...branches,
    states: state === "all" ? undefined : [STATES[state].listed],
    labels: labels.length > 0 ? labels : undefined,
    limit,
    after: cursor,
  });
  return { page: repository?.pullRequests };
}

async function search(
  { github }: RepoScope,
  filter: Filter,
  repo: string,
  labels: string[],
): Promise<Listing> {
  const { author, assignee, base, head, query, limit, cursor } = filter;
  const state = filter.state ?? (choosesState(query) ? "all" : "open");
  // Search knows a bot as app/name.
  const person = (name: string) =>
    isMe(name) ? "@me" : bareLogin(name).replace(/^(.+)\[bot\]$/, "app/$1");
  const qualifiers = [
    `repo:${repo} is:pr`,
    state !== "all" && STATES[state].searched,
    author && qualifier("author", person(author)),
    isNone(assignee) ? "no:assignee" : assignee && qualifier("assignee", person(assignee)),
    base && qualifier("base", base),
    head && qualifier("head", head),
    ...labels.map((name) => qualifier("label", name)),
  ].filter((part) => typeof part === "string");

  const { text, result } = await searchWithin(qualifiers, query, (request) =>
    github.query(SearchPullsDocument, { ...request, limit, after: cursor }),
  );
  const { issueCount, pageInfo } = result.search;
  // Search matches a branch by its start.
  const nodes = nodesOf(result.search)
    .filter((node) => node.__typename === "PullRequest")
    .filter((pull) => (base ?? pull.baseRefName) === pull.baseRefName)
    .filter((pull) => (head ?? pull.headRefName) === pull.headRefName);
  return { query: text, page: { nodes, pageInfo }, matches: issueCount };
}
