// What calls with many entries have in common: an outcome each, and a way to go on.
import * as z from "zod";
import { rejected, type ToolError, throwProblems } from "../../errors.ts";
import { quote } from "../../names.ts";
import { MOST_ENTRIES } from "../../tool/args.ts";
import { errorsResult, stepErrors } from "../../tool/results.ts";

export type Failures = Record<string, ToolError | undefined>;

export function entriesArg<Shape extends z.ZodRawShape>(shape: Shape) {
  return z
    .array(z.strictObject(shape))
    .min(1, "is empty: give at least one entry")
    .max(MOST_ENTRIES, `takes at most ${MOST_ENTRIES} entries: split them over several calls`);
}

/** Two spellings, such as 12 and a URL, may have led to the same thing. */
export function checkEditedOnce(
  noun: "Issue" | "Item",
  edits: readonly { name: string; id: string }[],
): void {
  const repeats = edits.filter(
    ({ id }, index) => edits.findIndex((edit) => edit.id === id) < index,
  );
  throwProblems(
    repeats.map(({ name }) =>
      rejected(`${noun} ${quote(name)} is in edits twice.`, "Merge its edits into one."),
    ),
  );
}

export const outcomeResult = {
  status: z.enum(["changed", "unchanged", "failed", "remaining"]),
  changed: z.array(z.string()),
  errors: errorsResult,
};
type Outcome = z.output<z.ZodObject<typeof outcomeResult>>;

/** The step was put off, not refused: the call ran into its time or a rate limit. */
export function isPutOff(error: ToolError): boolean {
  return error.code === "rate_limited" || error.details?.not_sent === true;
}

export function describeOutcome(changed: string[], failures: Failures): Outcome {
  const all = Object.values(failures).filter((error) => error !== undefined);
  const errors = stepErrors(withoutPutOff(failures));
  if (all.length === 0) {
    return { status: changed.length > 0 ? "changed" : "unchanged", changed, errors };
  }
  return { status: all.every(isPutOff) ? "remaining" : "failed", changed, errors };
}

function withoutPutOff(failures: Failures): Failures {
  return Object.fromEntries(
    Object.entries(failures).filter(([, error]) => error && !isPutOff(error)),
  );
}

/**
 * A bulk call's `errors`: each refusal as `<entry>.<step>`, and all that was put off in one
 * `remaining`, which ends with `wayOn`.
 */
export function bulkErrors(
  entries: readonly { name: string; failures: Failures }[],
  wayOn: string,
) {
  const refusals = entries.flatMap(({ name, failures }) =>
    Object.entries(withoutPutOff(failures)).map(([step, error]) => [`${name}.${step}`, error]),
  );
  const putOff = entries.flatMap(({ name, failures }) => {
    const error = Object.values(failures).find((each) => each && isPutOff(each));
    return error ? [{ name, error }] : [];
  });
  const errors = stepErrors(Object.fromEntries(refusals));
  const cause = putOff[0]?.error;
  if (!cause) return errors;
  const names = putOff.map(({ name }) => name).join(", ");
  return { remaining: `${cause.summary} Unfinished: ${names}. ${wayOn}`, ...errors };
}

/** Entries that went alike share a line. Their errors are in the call's own. */
export function briefOutcomes(outcomes: readonly (Outcome & { name: string })[]) {
  const groups = new Map<string, { entries: string[]; status: string; changed: string[] }>();
  for (const { name, status, changed } of outcomes) {
    const key = JSON.stringify([status, changed]);
    const group = groups.get(key) ?? { entries: [], status, changed };
    group.entries.push(name);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** When one cause, such as a missing scope, stopped everything, the call itself has failed. */
export function throwIfAllFailed(
  entries: readonly { changed: string[]; failures: Failures }[],
): void {
  const errors = entries
    .flatMap(({ failures }) => Object.values(failures))
    .filter((error) => error !== undefined);
  const [first] = errors;
  const isOneCause = errors.every(({ message }) => message === first?.message);
  const isAll = entries.every(
    ({ changed, failures }) => changed.length === 0 && Object.values(failures).some(Boolean),
  );
  if (first && isOneCause && isAll) throw first;
}
