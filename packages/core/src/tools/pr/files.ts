// The changed files of a pull request, which only REST gives with their patches.
import { attempt, ToolError } from "../../errors.ts";
import type { RestData } from "../../github/rest.ts";
import type { NumberedScope } from "../../tool/context.ts";
import { findPull, type Pull, pullParameters } from "./lookup.ts";

const ROUTE = "GET /repos/{owner}/{repo}/pulls/{pull_number}/files";
export const FILES_PER_PAGE = 100;
/** GitHub lists no more than this. */
export const MOST_FILES = 3000;

export type ChangedFile = RestData<typeof ROUTE>[number];

function readPage(scope: NumberedScope, page: number): Promise<ChangedFile[]> {
  return scope.github.rest(ROUTE, { ...pullParameters(scope), per_page: FILES_PER_PAGE, page });
}

/** The pull request and one page of its files, then all later pages at once unless that `isEnough`. */
export async function readFiles(
  scope: NumberedScope,
  isEnough: (files: ChangedFile[]) => boolean,
  page = 1,
): Promise<{ pull: Pull; files: ChangedFile[] }> {
  // The lookup explains a wrong number better than REST's 404 does.
  const [pull, files] = await Promise.all([findPull(scope), attempt(readPage(scope, page))]);
  if (files instanceof ToolError) throw files;
  if (isEnough(files)) return { pull, files };
  const lastPage = Math.ceil(Math.min(pull.changedFiles, MOST_FILES) / FILES_PER_PAGE);
  const later = await Promise.all(
    Array.from({ length: lastPage - page }, (_, index) => readPage(scope, page + index + 1)),
  );
  return { pull, files: [...files, ...later.flat()] };
}

/** A path as people write it, with `./` or a slash at either end. */
export function cleanPath(path: string): string {
  return path.replace(/^(\.?\/)+|\/$|^\.$/g, "");
}
