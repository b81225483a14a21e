// Who is asked to review. A reviewer is a login, `name[bot]`, or `org/team`.

import { attempt, checkAll, rejected, ToolError } from "../../errors.ts";
import { settled } from "../../github/batch.ts";
import {
  RequestedPeopleDocument,
  RequestedTeamsDocument,
} from "../../github/operations.generated.ts";
import { nodesOf } from "../../github/paging.ts";
import { quote, sameName } from "../../names.ts";
import { commaListArg, nameArg } from "../../tool/args.ts";
import type { NumberedScope, RepoScope } from "../../tool/context.ts";
import type { EditReport } from "../issue/edit-report.ts";
import { issueVariables } from "../issue/lookup.ts";
import { dropped } from "../issue/metadata.ts";
import { bareLogin, checkLogin, isMe } from "../people/lookup.ts";
import { findViewer } from "../repo/lookup.ts";
import { pullParameters } from "./lookup.ts";

const ROUTE = "/repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers";
const COPILOT = "copilot-pull-request-reviewer[bot]";

export const reviewersArg = commaListArg(nameArg).meta({ help: "Logins, or org/team." });

export interface Requested {
  names: string[];
  /** Why the teams among them are missing, if they are. */
  error?: ToolError;
}

export async function readRequested(scope: NumberedScope): Promise<Requested> {
  const { github } = scope;
  const [{ data }, teams] = await Promise.all([
    github.queryPartial(RequestedPeopleDocument, issueVariables(scope)),
    attempt(github.query(RequestedTeamsDocument, issueVariables(scope))),
  ]);
  const requests = data.repository?.pullRequest?.reviewRequests;
  const people = nodesOf(requests).flatMap(({ requestedReviewer: reviewer }) =>
    reviewer && "login" in reviewer
      ? [reviewer.login + (reviewer.__typename === "Bot" ? "[bot]" : "")]
      : [],
  );
  if (teams instanceof ToolError) {
    return { names: people, error: people.length === requests?.totalCount ? undefined : teams };
  }
  const slugs = nodesOf(teams.repository?.pullRequest?.reviewRequests).flatMap(
    ({ requestedReviewer: team }) => (team?.__typename === "Team" ? [team.combinedSlug] : []),
  );
  return { names: [...people, ...slugs] };
}

export function resolveReviewers(scope: RepoScope, given: readonly string[] = []) {
  return checkAll(
    given.map(async (text) => {
      if (isMe(text)) return (await findViewer(scope.github)).login;
      const name = bareLogin(text);
      const [owner = "", team] = name.split("/");
      if (team === undefined) {
        await checkLogin(scope, name);
      } else if (!team || !sameName(owner, scope.repo.owner)) {
        throw rejected(
          `${quote(text)} is no team of this repository's owner.`,
          `Use ${scope.repo.owner}/team.`,
        );
      }
      return sameName(name, "copilot") ? COPILOT : name;
    }),
  );
}

/** GitHub would refuse all the reviewers for it. */
export function checkNotAuthor(reviewers: readonly string[], author: string | undefined): void {
  if (author && reviewers.some((name) => sameName(name, author))) {
    throw rejected(`${author} is the author, and cannot be a reviewer.`, "Ask someone else.");
  }
}

export function isAmong(names: readonly string[], name: string): boolean {
  return names.some((each) => sameName(each, name));
}

/**
 * Adds or removes reviewers, and notes the outcome under `argument`. REST serves every server,
 * and unlike GraphQL it can take one reviewer off without writing back the rest.
 */
export async function changeReviewers(
  report: EditReport,
  argument: string,
  method: "POST" | "DELETE",
  names: readonly string[],
): Promise<void> {
  if (names.length === 0) return;
  const missed = await attempt(send(report.issue.scope, method, names));
  if (missed instanceof ToolError) {
    report.refused.set(argument, missed);
    return;
  }
  const ignored = dropped(missed);
  if (ignored) {
    report.ignored.set(argument, ignored);
  } else {
    report.applied.add(argument);
  }
}

/** Gives the names that GitHub left out in silence. */
function send(scope: NumberedScope, method: "POST" | "DELETE", names: readonly string[]) {
  const reviewers = names.filter((name) => !name.includes("/"));
  const team_reviewers = names.flatMap((name) => name.split("/")[1] ?? []);
  const notDone = (wanted: readonly string[], held: readonly string[]) =>
    wanted.filter((name) => isAmong(held, name) !== (method === "POST"));
  // A bot may answer under another name, and a team may hand the request on to its members.
  const people = reviewers.filter((name) => !name.endsWith("[bot]"));

  const request = scope.github
    .rest(`${method} ${ROUTE}`, { ...pullParameters(scope), reviewers, team_reviewers })
    .then((reply) => notDone(people, reply.requested_reviewers?.map(({ login }) => login) ?? []));
  return settled(request, async () => {
    const now = await readRequested(scope);
    return !now.error && notDone(names, now.names).length === 0 && [];
  });
}
