import type { GitHub } from "./client.ts";
import { badCursor } from "./paging.ts";
import { nextPage, type RestOptions, type RestParameters, type Route } from "./rest.ts";

/** All that a cursor may set. The page size comes along, since a page number depends on it. */
const PAGING_PARAMETERS = ["page", "after", "per_page"];

/** One page of a REST list, with the `truncated` and `cursor` that lead to the next. */
export async function restPage<R extends Route>(
  github: GitHub,
  route: R,
  parameters: RestParameters<R>,
  { limit, cursor }: { limit: number; cursor?: string },
  options?: RestOptions,
) {
  const paging = { per_page: limit, ...(cursor && readCursor(cursor)) };
  const answer = await github.restAnswer(route, { ...parameters, ...paging }, options);
  const next = [...(nextPage(answer)?.searchParams ?? [])].filter(isPaging);
  const continuation: { truncated: boolean; cursor?: string } =
    next.length > 0
      ? { truncated: true, cursor: String(new URLSearchParams(next)) }
      : { truncated: false };
  return { data: answer.json, headers: answer.headers, continuation };
}

function isPaging([name, value]: [string, string]): boolean {
  return PAGING_PARAMETERS.includes(name) && value !== "";
}

function readCursor(cursor: string): Record<string, string> {
  const entries = [...new URLSearchParams(cursor)];
  if (entries.every(isPaging)) return Object.fromEntries(entries);
  throw badCursor(cursor);
}
