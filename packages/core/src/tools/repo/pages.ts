// Lists that may be longer than one of GitHub's pages.
import { badCursor, type Connection, continuation, nodesOf } from "../../github/paging.ts";

export interface PageWanted {
  limit: number;
  cursor?: string;
}

export interface Page<Row> {
  rows: Row[];
  truncated: boolean;
  cursor?: string;
}

export const MOST_ROWS = 1000;
const LARGEST_PAGE = 100;

/** Asks for no more than `limit` in all, so that GitHub's last cursor is also ours. */
export async function readPage<Node>(
  { limit, cursor }: PageWanted,
  ask: (window: { first: number; after?: string }) => Promise<Connection<Node> | null | undefined>,
): Promise<Page<Node>> {
  const rows: Node[] = [];
  for (let after = cursor; ; ) {
    const connection = await ask({ first: Math.min(LARGEST_PAGE, limit - rows.length), after });
    rows.push(...nodesOf(connection));
    const next = continuation(connection);
    if (!next.cursor || next.cursor === after || rows.length >= limit) return { rows, ...next };
    after = next.cursor;
  }
}

/** A page of a list that had to be read whole, to be sorted or filtered here. */
export function slicePage<Row>(
  all: readonly Row[],
  { limit, cursor = "0" }: PageWanted,
): Page<Row> {
  if (!/^\d+$/.test(cursor)) throw badCursor(cursor);
  const end = Number(cursor) + limit;
  const rows = all.slice(Number(cursor), end);
  return end < all.length
    ? { rows, truncated: true, cursor: String(end) }
    : { rows, truncated: false };
}
