// Which items a call means: by ID, which fixes the board, or by the issue or pull request they show.
import { attempt, checkAll, rejected, ToolError } from "../../errors.ts";
import type { GitHub } from "../../github/client.ts";
import {
  BoardOfItemDocument,
  type CreatedIssueFragment,
  FindContentDocument,
  ItemByIdDocument,
} from "../../github/operations.generated.ts";
import { quote } from "../../names.ts";
import { nameOrNumberArg } from "../../tool/args.ts";
import { type Context, type NumberedScope, openNumbered } from "../../tool/context.ts";
import { issueVariables } from "../issue/lookup.ts";
import { required } from "../repo/lookup.ts";
import { type Board, boardReference, toBoard } from "./board.ts";
import { findItemShowing } from "./holding.ts";
import {
  addressOf,
  type BoardArgs,
  boardTarget,
  boardTargets,
  findBoard,
  githubFor,
} from "./lookup.ts";
import { type Item, toItem } from "./values.ts";

export const itemArg = nameOrNumberArg.meta({
  help: "An issue or pull request on the board, or an item ID (PVTI_…). A draft has only the ID.",
});

export interface ItemArgs extends BoardArgs {
  repo?: string;
}

/** `draft` and `issue` are known only for an item that was named by its ID. */
export interface FoundItem extends Item {
  draft?: { id: string; title: string; body: string };
  issue?: CreatedIssueFragment;
}

export function isItemId(text: string): boolean {
  return text.startsWith("PVTI_");
}

export function openContent(context: Context, { repo }: ItemArgs, text: string) {
  return openNumbered(context, { text, argument: "item", repo });
}

/** Outside a clone, an item such as `acme/widgets#12` says where to look for the board. */
async function withHome(context: Context, args: ItemArgs, text: string): Promise<BoardArgs> {
  const hasHome = args.repo || !((await attempt(context.repository())) instanceof ToolError);
  return hasHome ? args : { ...args, repo: await openContent(context, args, text) };
}

async function hostOf(context: Context, args: ItemArgs): Promise<GitHub> {
  return (await addressOf(context, args))?.github ?? githubFor(context, args);
}

/** One call stays on one board: the one that is named, else that of the first ID. */
export async function boardOfItems(context: Context, args: ItemArgs, texts: readonly string[]) {
  const id = texts.find(isItemId);
  if (!id) return findBoard(context, await withHome(context, args, texts[0] ?? ""));
  if (args.project) return findBoard(context, args);
  const github = await githubFor(context, args);
  const { node } = await github.query(BoardOfItemDocument, { id });
  if (node?.__typename !== "ProjectV2Item") throw unknownItem(id);
  return toBoard(github, node.project);
}

/** The board may still be under way, so that both travel in one lookup. */
export async function findItem(
  context: Context,
  args: ItemArgs,
  text: string,
  finding: Promise<Board>,
): Promise<FoundItem> {
  if (isItemId(text)) {
    const [board, item] = await Promise.all([
      finding,
      readItemById(await hostOf(context, args), text),
    ]);
    if (item.boardId === board.id) return item;
    throw rejected(
      `Item ${text} is not on board ${boardReference(board)}.`,
      "An ID fixes its board: leave project out, and keep a call to one board.",
    );
  }
  const scope = await openContent(context, args, text);
  const [board, item] = await Promise.all([finding, findItemShowing(scope, finding)]);
  if (item) return item;
  const { repo } = await findContent(scope);
  throw new ToolError(
    "not_found",
    `${repo}#${scope.number} is not on board ${boardReference(board)}.`,
    {
      hint: "Add it with github_project_item_add.",
    },
  );
}

/** The board and the item of a call that has one `item`. */
export async function openItem(context: Context, args: ItemArgs & { item: string }) {
  const finding = boardOfItems(context, args, [args.item]);
  const [board, item] = await checkAll([finding, findItem(context, args, args.item, finding)]);
  return { board, item };
}

export async function itemTargets(args: ItemArgs & { item: string }, context: Context) {
  if (isItemId(args.item)) return [boardTarget(await boardOfItems(context, args, [args.item]))];
  return boardTargets(await withHome(context, args, args.item), context);
}

export async function readItemById(github: GitHub, id: string): Promise<FoundItem> {
  const { node } = await github.query(ItemByIdDocument, { id });
  if (node?.__typename !== "ProjectV2Item") throw unknownItem(id);
  const { content } = node;
  return {
    ...toItem(node),
    draft: content?.__typename === "DraftIssue" ? content : undefined,
    issue: content?.__typename === "Issue" ? content : undefined,
  };
}

function unknownItem(id: string): ToolError {
  return new ToolError("not_found", `Item ${quote(id)} was not found.`, {
    hint: "Take the ID from github_project_read's item_list; it may have been removed.",
  });
}

export async function findContent(scope: NumberedScope) {
  const data = await scope.github.query(FindContentDocument, issueVariables(scope));
  const { nameWithOwner: repo, issueOrPullRequest: node } = required(scope, data.repository);
  if (!node) {
    throw new ToolError("not_found", `${repo} has no issue or pull request #${scope.number}.`, {
      hint: "Check the number.",
    });
  }
  const type = node.__typename === "Issue" ? ("issue" as const) : ("pr" as const);
  return { id: node.id, type, repo, number: scope.number, url: node.url };
}
