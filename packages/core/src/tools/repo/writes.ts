// What the REST writes to a repository and its parts have in common.
import { attempt, rejected, ToolError } from "../../errors.ts";
import { settled } from "../../github/batch.ts";
import type { Repository } from "./lookup.ts";

export const NEEDS_ADMIN =
  "the admin role, and a token with the repo scope or Administration: write";
export const NEEDS_ISSUES = "the write role, and a token with the repo scope or Issues: write";
export const NEEDS_CONTENTS = "the write role, and a token with the repo scope or Contents: write";

/**
 * Awaits a write to something that was just read. A 404 is then a refusal, not an absence.
 * `readBack` finds the result after a lost reply.
 */
export async function settleWrite<Result>(
  write: Promise<Result>,
  {
    needs,
    readBack,
  }: { needs: string; readBack?(): Promise<NoInfer<Result> | null | undefined | false> },
): Promise<Result> {
  const result = await attempt(settled(write, readBack));
  if (!(result instanceof ToolError)) return result;
  if (result.code !== "not_found") throw result;
  throw new ToolError("forbidden", "GitHub answered 404, which is how it refuses this write.", {
    hint: `It needs ${needs}.`,
    details: result.details,
  });
}

/** The same for a deletion, which has nothing to show but that the thing is gone. */
export async function settleDeletion(
  write: Promise<unknown>,
  { needs, isGone }: { needs: string; isGone(): Promise<boolean> },
): Promise<void> {
  await settleWrite(
    write.then(() => true),
    { needs, readBack: isGone },
  );
}

export function describeRepoWrite({ slug, foreign }: Repository) {
  return { repo: slug, foreign };
}

/** The wanted values that are not held yet. An empty text is the same as none. */
export function differences<Wanted extends object>(
  wanted: Wanted,
  held: { [Name in keyof Wanted]?: unknown },
): Partial<Wanted> {
  const entries = Object.entries(wanted).filter(
    ([name, value]) => value !== undefined && (value ?? "") !== (held[name as keyof Wanted] ?? ""),
  );
  return Object.fromEntries(entries) as Partial<Wanted>;
}

export function isEmpty(changes: object): boolean {
  return Object.keys(changes).length === 0;
}

/** In these edits `false` and an empty list are values, so only an absent argument asks for nothing. */
export function needAnyChange(changes: object, shape: object, ...subjects: string[]): void {
  if (Object.values(changes).some((value) => value !== undefined)) return;
  const names = Object.keys(shape).filter((name) => name !== "repo" && !subjects.includes(name));
  throw rejected("The call asks for no change.", `Pass at least one of: ${names.join(", ")}.`);
}
