// Finds what the numbers and IDs in a call's arguments stand for.

import { ToolError } from "../errors.ts";
import {
  BoardItemTitleDocument,
  BoardTitleDocument,
  NumberedTitleDocument,
  RepositoryVisibilityDocument,
} from "../github/operations.generated.ts";
import { parseNumbered, slugOf } from "../github/references.ts";
import { isFields } from "../plain-data.ts";
import {
  type Context,
  type NumberedScope,
  numberedBeside,
  openNumbered,
  type RepoScope,
  repoVariables,
} from "../tool/context.ts";
import { loginOf } from "../tool/results.ts";
import { addressOf, type BoardArgs, githubFor } from "../tools/project/lookup.ts";
import { findRepository, required } from "../tools/repo/lookup.ts";
import { type Arguments, type Fact, type Outline, titled, word } from "./outline.ts";

/** A target by its real name, and what is worth knowing about it. */
export interface Named {
  name: string;
  facts: Fact[];
  text?: Outline["text"];
  /** The commit that it is at, and those of the layers that go with it. */
  head?: string;
  layers?: Record<string, string>;
}

const ITEM_ID = /^PVTI_/;
const RELATED_ARGUMENT =
  /^(prs|order|duplicate_of|(add_|remove_)?(parent|sub_issues|blocked_by|blocking|closes))$/;

export function present<Found>(found: Found | null | undefined, name: string): Found {
  if (found) return found;
  throw new ToolError("not_found", `${name} was not found.`);
}

/** The repository of a subject, in which the call's bare numbers live too. An item ID has none. */
export async function homeOf(subject: string, repo: string | undefined, context: Context) {
  if (ITEM_ID.test(subject)) return undefined;
  return openNumbered(context, { text: subject, argument: "The subject", repo });
}

/** An issue, a pull request or a board's item. */
export async function nameReference(
  text: string,
  home: RepoScope | undefined,
  context: Context,
): Promise<Named> {
  if (!ITEM_ID.test(text)) {
    const scope = home ?? (await context.repository(parseNumbered(text, "A reference").repo));
    return nameNumbered(numberedBeside(scope, text, "A reference"));
  }
  const github = home?.github ?? (await context.github());
  const { node } = await github.query(BoardItemTitleDocument, { id: text });
  const content = node && "content" in node ? node.content : undefined;
  return { name: titled(text, present(content, text).title), facts: [] };
}

async function nameNumbered(scope: NumberedScope): Promise<Named> {
  const { github, number } = scope;
  const data = await github.query(NumberedTitleDocument, { ...repoVariables(scope), number });
  const { nameWithOwner, issueOrPullRequest } = required(scope, data.repository);
  const node = present(issueOrPullRequest, `${slugOf(scope.repo)}#${number}`);

  const name = titled(`${nameWithOwner}#${number}`, node.title);
  const author = { name: "author", value: loginOf(node.author) };
  if (node.__typename === "Issue") {
    return { name, facts: [word("current_state", node.issueState), author] };
  }
  const branches = { name: "branches", value: `${node.headRefName} → ${node.baseRefName}` };
  const facts = [word("current_state", node.pullState), author, branches];
  return { name, facts, head: node.headRefOid };
}

/** The same arguments, with a title beside each issue, pull request or item that they refer to. */
export async function withTitles(
  args: Arguments,
  find: (text: string) => Promise<Named>,
): Promise<Arguments> {
  // A bulk call goes on past an entry that is missing, so its prompt does too.
  const nameOf = async (reference: unknown) => {
    try {
      return (await find(String(reference))).name;
    } catch (error) {
      if (error instanceof ToolError && error.code === "not_found") return `${reference} (?)`;
      throw error;
    }
  };
  const nameEntry = async (entry: unknown) => {
    const key = isFields(entry) && ["issue", "item"].find((name) => entry[name]);
    return key ? { ...entry, [key]: await nameOf(entry[key]) } : entry;
  };
  const entries = Object.entries(args).map(async ([name, value]) => {
    const isRelated = RELATED_ARGUMENT.test(name) && typeof value !== "boolean";
    if (Array.isArray(value)) {
      return [name, await Promise.all(value.map(isRelated ? nameOf : nameEntry))];
    }
    return [name, isRelated && value ? await nameOf(value) : value];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/** Who will see the write, and whether it lands with a stranger. */
export async function nameRepository(scope: RepoScope): Promise<Named> {
  const [{ slug, foreign }, { repository }] = await Promise.all([
    findRepository(scope),
    scope.github.query(RepositoryVisibilityDocument, repoVariables(scope)),
  ]);
  const facts = [word("current_visibility", required(scope, repository).visibility)];
  return { name: slug, facts: foreign ? [...facts, word("warning", "foreign")] : facts };
}

/** The board among a call's resources, unless it is yet to be made. */
export async function nameBoard(
  resources: string[],
  args: BoardArgs,
  context: Context,
): Promise<string | undefined> {
  const board = resources.find((resource) => /^[^/]+\/projects\/\d+$/.test(resource));
  if (!board) return undefined;
  const [owner = "", , number] = board.split("/");
  // A resource does not say which host it is on.
  const github = (await addressOf(context, args))?.github ?? (await githubFor(context, args));
  const { repositoryOwner } = await github.query(BoardTitleDocument, {
    owner,
    number: Number(number),
  });
  return titled(board, present(repositoryOwner?.projectV2, board).title);
}
