import { rejected, type ToolError } from "../errors.ts";
import { quote } from "../names.ts";

/** The shape of any GraphQL connection, every part of which can be null. */
export interface Connection<Node> {
  nodes?: readonly (Node | null)[] | null;
  totalCount?: number;
  pageInfo?: { hasNextPage: boolean; endCursor: string | null };
}

/** The nodes that the token can see. */
export function nodesOf<Node>(
  connection: Pick<Connection<Node>, "nodes"> | null | undefined,
): Node[] {
  return (connection?.nodes ?? []).filter((node) => node !== null);
}

/** The `truncated` and `cursor` of a result that holds one page. */
export function continuation(connection: Connection<unknown> | null | undefined): {
  truncated: boolean;
  cursor?: string;
} {
  const { hasNextPage, endCursor } = connection?.pageInfo ?? {};
  return hasNextPage && endCursor ? { truncated: true, cursor: endCursor } : { truncated: false };
}

/** Follows cursors until the end, or until `most` nodes are in. */
export async function allNodes<Node>(
  page: (after: string | undefined) => Promise<Connection<Node> | null | undefined>,
  most = Number.POSITIVE_INFINITY,
): Promise<Node[]> {
  const nodes: Node[] = [];
  let after: string | undefined;
  do {
    const connection = await page(after);
    nodes.push(...nodesOf(connection));
    const { cursor } = continuation(connection);
    after = cursor === after ? undefined : cursor;
  } while (after && nodes.length < most);
  return nodes;
}

/** Names the nested lists that hold less than there is, as in `{ labels: "30 of 45" }`. */
export function cutLists(
  lists: Record<string, Connection<unknown> | null | undefined>,
): Record<string, string> {
  const counts = Object.entries(lists).map(
    ([name, list]) => [name, nodesOf(list).length, list?.totalCount ?? 0] as const,
  );
  return Object.fromEntries(
    counts
      .filter(([, shown, total]) => total > shown)
      .map(([name, shown, total]) => [name, `${shown} of ${total}`]),
  );
}

export function badCursor(cursor: string): ToolError {
  return rejected(`cursor ${quote(cursor)} is not from this list.`, "Leave it out to start again.");
}
