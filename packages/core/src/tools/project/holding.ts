// Finding the item that shows an issue or pull request on a board.
import { rejected } from "../../errors.ts";
import { ItemsHoldingDocument } from "../../github/operations.generated.ts";
import { allNodes } from "../../github/paging.ts";
import { slugOf } from "../../github/references.ts";
import { sameName } from "../../names.ts";
import type { NumberedScope } from "../../tool/context.ts";
import { issueVariables } from "../issue/lookup.ts";
import type { Board } from "./board.ts";
import { boardItems } from "./pages.ts";
import { type Item, toItem } from "./values.ts";

/** The board may still be under way, so that both travel in one lookup. */
export async function findItemShowing(
  scope: NumberedScope,
  finding: Board | Promise<Board>,
): Promise<Item | undefined> {
  const [board, items] = await Promise.all([finding, itemsHolding(scope)]);
  if (board.github !== scope.github) {
    throw rejected(
      `item is on ${scope.repo.host}, not on ${board.github.host.name}.`,
      "One call stays on one host.",
    );
  }
  const held = items.find(({ boardId }) => boardId === board.id);
  if (held || sameName(board.owner, scope.repo.owner)) return held;

  // An issue may not list another owner's boards, so the board itself is asked.
  const slug = slugOf(scope.repo);
  for await (const item of boardItems(board, { query: `repo:${slug}`, includeArchived: true })) {
    const { number, repo = "" } = item.content ?? {};
    if (number === scope.number && sameName(repo, slug)) return item;
  }
  return undefined;
}

/** The items that show an issue or pull request on any board, archived ones too. */
async function itemsHolding(scope: NumberedScope): Promise<Item[]> {
  const nodes = await allNodes(async (after) => {
    const variables = { ...issueVariables(scope), after };
    const { data, errorAt } = await scope.github.queryPartial(ItemsHoldingDocument, variables);
    const items = data.repository?.issueOrPullRequest?.projectItems;
    // An item on a board that the token cannot reach may be refused by itself.
    const error = errorAt("");
    if (error && !(items && error.code === "forbidden")) throw error;
    return items;
  });
  return nodes.map(toItem);
}
