import type { Domain } from "../../domain.ts";
import { notFound } from "../../refusal.ts";
import type { Viewer } from "../../viewer.ts";
import { sameName } from "../../world.ts";
import type { Account } from "../people/model.ts";
import { type Milestone, type Repository, repositoriesOf, roleOf } from "../repos/model.ts";
import { type Comment, findNumbered, type Issue, issuesOf, type Numbered, urlOf } from "./model.ts";

interface ListArguments {
  states?: string[];
  labels?: string[];
  orderBy?: { field: string; direction: string };
  filterBy?: {
    states?: string[];
    labels?: string[];
    assignee?: string | null;
    createdBy?: string | null;
    milestoneNumber?: string | null;
    type?: string | null;
  } | null;
}

/** An explicit null asks for issues with none, and `*` for those with any. */
function holds(wanted: string | null | undefined, held: string[]): boolean {
  if (wanted === undefined) return true;
  if (wanted === null || wanted === "*") return held.length > 0 === (wanted === "*");
  return held.some((name) => sameName(name, wanted));
}

export function ordered<T extends Numbered>(nodes: T[], orderBy: ListArguments["orderBy"]): T[] {
  const sorted =
    orderBy?.field === "UPDATED_AT"
      ? nodes.toSorted((a, b) => a.updatedAt.localeCompare(b.updatedAt))
      : nodes;
  return orderBy?.direction === "DESC" ? sorted.toReversed() : sorted;
}

function listIssues(issues: Issue[], { orderBy, filterBy, ...top }: ListArguments): Issue[] {
  const { states, labels, assignee, createdBy, milestoneNumber, type } = { ...top, ...filterBy };
  const matching = issues.filter((issue) => {
    const labelNames = issue.labels.map(({ name }) => name);
    const logins = issue.assignees.map(({ login }) => login);
    return (
      (states?.includes(issue.state) ?? true) &&
      // Several labels mean OR here, unlike in REST and search.
      (labels?.some((label) => holds(label, labelNames)) ?? true) &&
      holds(assignee, logins) &&
      holds(createdBy ?? undefined, issue.author ? [issue.author.login] : []) &&
      holds(milestoneNumber, issue.milestone ? [String(issue.milestone.number)] : []) &&
      holds(type ?? undefined, issue.issueType ? [issue.issueType.name] : [])
    );
  });
  return ordered(matching, orderBy);
}

function readable(node: Numbered, viewer: Viewer): Numbered {
  viewer.needPermission(node.type === "Issue" ? "issues" : "pull_requests", "read");
  return node;
}

function mayClose(node: Numbered, _: unknown, viewer: Viewer): boolean {
  return node.author === viewer.account || viewer.hasRole(node.repository, "TRIAGE");
}

export function association(repository: Repository, author: Numbered["author"]): string {
  if (!author) return "NONE";
  if (repository.owner === author) return "OWNER";
  if (repository.owner.members.has(author)) return "MEMBER";
  return repository.collaborators.has(author) && roleOf(repository, author)
    ? "COLLABORATOR"
    : "NONE";
}

export const reading: Domain = {
  resolvers: {
    Query: {
      resource(_, { url }: { url: string }, viewer) {
        const [, owner = "", name = "", , number] = new URL(url).pathname.split("/");
        return findNumbered(viewer.repository(owner, name), Number(number));
      },
    },
    Repository: {
      issue(repository: Repository, { number }: { number: number }, viewer) {
        const node = findNumbered(repository, number);
        return node?.type === "Issue"
          ? readable(node, viewer)
          : notFound(`Could not resolve to an Issue with the number of ${number}.`);
      },
      issueOrPullRequest: (repository: Repository, { number }: { number: number }, viewer) =>
        readable(
          findNumbered(repository, number) ??
            notFound(`Could not resolve to an issue or pull request with the number of ${number}.`),
          viewer,
        ),
      issues(repository: Repository, args: ListArguments, viewer) {
        viewer.needPermission("issues", "read");
        return listIssues(issuesOf(repository), args);
      },
    },
    User: {
      issues: (user: Account, args: ListArguments, viewer) =>
        listIssues(
          repositoriesOf(viewer.world)
            .filter((repository) => viewer.hasRole(repository, "READ"))
            .flatMap(issuesOf)
            .filter(({ author }) => author === user)
            .sort((a, b) => a.databaseId - b.databaseId),
          args,
        ),
    },
    Milestone: {
      issues: (milestone: Milestone, args: ListArguments) =>
        listIssues(
          issuesOf(milestone.repository).filter((issue) => issue.milestone === milestone),
          args,
        ),
    },
    "Issue|PullRequest": {
      url: (node: Numbered, _, { world }) => urlOf(world, node),
      closed: ({ state }: Numbered) => state !== "OPEN",
      assignedActors: ({ assignees }: Numbered) => assignees,
      participants: ({ author, comments }: Numbered) =>
        [...new Set([author, ...comments.map((comment) => comment.author)])].filter(Boolean),
      viewerCanClose: mayClose,
      viewerCanReopen: mayClose,
    },
    "Issue|PullRequest|IssueComment": {
      viewerDidAuthor: ({ author }: Numbered | Comment, _, viewer) => author === viewer.account,
      authorAssociation: (node: Numbered | Comment) =>
        association(("subject" in node ? node.subject : node).repository, node.author),
      reactionGroups: () => [],
    },
  },
};
