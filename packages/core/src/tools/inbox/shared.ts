import { rejected, ToolError } from "../../errors.ts";
import type { GitHub } from "../../github/client.ts";
import { quote } from "../../names.ts";
import { nameArg } from "../../tool/args.ts";
import type { Context, RepoScope } from "../../tool/context.ts";
import { openForRest } from "../repo/rest-scope.ts";

export const inboxRepoArg = nameArg
  .optional()
  .meta({ help: "Only this repository. Default: all of them." });

/** An inbox spans repositories, so the working directory's is no default for it. */
export async function openInbox(
  repo: string | undefined,
  context: Context,
): Promise<{ github: GitHub; scope: RepoScope | undefined }> {
  const scope = repo ? await openForRest(context, repo) : undefined;
  return { github: scope?.github ?? (await context.github()), scope };
}

/** A date or time in the one form that GitHub takes. */
export function parseTime(text: string | undefined, argument: string): string | undefined {
  if (!text) return undefined;
  const day = /^\d{4}-\d\d-\d\d/.exec(text)?.[0];
  // Date would read 31 February as a day in March.
  const time = day && new Date(day).toJSON()?.startsWith(day) && new Date(text).toJSON();
  if (time) return time.replace(/\.\d+/, "");
  throw rejected(
    `${argument} ${quote(text)} is not a time.`,
    "Use 2027-03-01 or 2027-03-01T12:00:00Z.",
  );
}

/** No permission opens notifications to a fine-grained or App token, so the usual hint misleads. */
export function explainRefusal(error: unknown): never {
  if (!(error instanceof ToolError) || !/not accessible by/.test(error.message)) throw error;
  throw new ToolError("forbidden", "Fine-grained and App tokens cannot use notifications.", {
    hint: "Use the token of `gh auth login`, or a classic one with the notifications scope.",
  });
}
