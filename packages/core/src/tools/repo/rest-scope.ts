import type { RepoReference } from "../../github/references.ts";
import type { Context, RepoScope } from "../../tool/context.ts";
import { findRepository } from "./lookup.ts";

/**
 * The repository of a call that may read it through REST alone. REST follows a former name
 * without a word, so under the repos setting the present one is checked first.
 */
export async function openForRest(
  context: Context,
  repo: string | RepoReference | undefined,
): Promise<RepoScope> {
  const scope = await context.repository(repo);
  if (context.guard?.limitsRepos) await findRepository(scope);
  return scope;
}
