// What stands in the way of a merge, in plain words.
import { lower } from "../../tool/results.ts";
import type { Checks } from "./check-runs.ts";
import { listNumbers, type StackedPull } from "./mergeability.ts";

const MOST_NAMES = 10;
const MERGEABLE_STATES = ["CLEAN", "HAS_HOOKS", "UNSTABLE"];

function listNames(names: readonly string[]): string {
  const rest = names.length - MOST_NAMES;
  return names.slice(0, MOST_NAMES).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}

interface Reviewing {
  decision: string | null;
  /** Who asks for changes. */
  objectors: string[];
  hasUnresolvedThreads: boolean;
}

/** Why it cannot merge now. A failed check that no rule requires blocks nothing. */
export function mergeBlockers(pull: StackedPull, checks: Checks, reviewing: Reviewing): string[] {
  if (pull.state !== "OPEN") return [`It is ${lower(pull.state)}.`];
  const base = pull.baseRefName;
  const reasons = [
    pull.isDraft && "It is a draft.",
    pull.mergeable === "CONFLICTING" && `It conflicts with ${base}.`,
    pull.mergeStateStatus === "BEHIND" && `It is behind ${base}, and must be updated.`,
    ...(MERGEABLE_STATES.includes(pull.mergeStateStatus) ? [] : brokenRules(checks, reviewing)),
  ].filter((reason) => typeof reason === "string");

  if (reasons.length === 0 && pull.mergeStateStatus === "BLOCKED") {
    const guess = reviewing.hasUnresolvedThreads ? "unresolved threads" : "a missing check";
    reasons.push(`A rule of ${base} blocks it. GitHub does not say which: perhaps ${guess}.`);
  }
  if (pull.mergeable === "UNKNOWN") reasons.push("GitHub has not yet checked it for conflicts.");
  if (pull.isInMergeQueue) reasons.push("It is waiting in the merge queue.");
  if (pull.beneath.length > 0) {
    reasons.push(`${listNumbers(pull.beneath)} below it must merge first, or with it.`);
  }
  return reasons;
}

function brokenRules({ runs, rules }: Checks, reviewing: Reviewing) {
  const { decision, objectors, hasUnresolvedThreads } = reviewing;
  const requiredIn = (bucket: string) =>
    listNames(runs.filter((run) => run.required && run.bucket === bucket).map(({ name }) => name));
  const [failed, pending] = [requiredIn("fail"), requiredIn("pending")];
  return [
    decision === "CHANGES_REQUESTED" &&
      `Changes are requested by ${listNames(objectors) || "a reviewer"}.`,
    decision === "REVIEW_REQUIRED" && "It needs an approving review.",
    failed !== "" && `Required checks failed: ${failed}.`,
    pending !== "" && `Required checks have not finished: ${pending}.`,
    rules.requiresResolvedThreads && hasUnresolvedThreads && "Its threads must be resolved.",
  ];
}
