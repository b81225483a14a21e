// Sends the changes to issues or pull requests, and keeps what became of each.
import type { ToolError } from "../../errors.ts";
import type { Outcome } from "../../github/batch.ts";
import type { EnsuredMilestone } from "../milestone/lookup.ts";
import type { Failures } from "./bulk.ts";
import { type Change, dropped, type IssueState, type KnownIssue } from "./metadata.ts";

export type Changes = readonly (Change | undefined)[];

/** What became of each argument of an edit. */
export class EditReport {
  readonly issue: KnownIssue;
  readonly applied = new Set<string>();
  /** GitHub answered with an error. */
  readonly refused = new Map<string, ToolError>();
  /** GitHub answered with success, and left it out. */
  readonly ignored = new Map<string, ToolError>();
  milestone: EnsuredMilestone | undefined;

  constructor(issue: KnownIssue) {
    this.issue = { ...issue };
  }

  /** The arguments that took effect in full, in the order of `names`. */
  changedAmong(names: readonly string[]): string[] {
    return names.filter(
      (name) => this.applied.has(name) && !this.refused.has(name) && !this.ignored.has(name),
    );
  }

  get failures(): Failures {
    return Object.fromEntries([...this.ignored, ...this.refused]);
  }

  write(changes: Changes): Promise<void> {
    return writeChanges([{ report: this, changes }]);
  }

  record({ expects }: Change, { result, error }: Outcome<IssueState>): void {
    if (result) this.issue.state = result;
    for (const [argument, lacking] of Object.entries(expects)) {
      const failure = error ?? dropped(lacking(result), argument);
      if (failure) {
        (error ? this.refused : this.ignored).set(argument, failure);
      } else {
        this.applied.add(argument);
      }
    }
  }
}

/** One batch for the changes to any number of issues on one host. */
export async function writeChanges(groups: readonly { report: EditReport; changes: Changes }[]) {
  const steps = groups.flatMap(({ report, changes }) =>
    changes.flatMap((each) => (each ? [{ report, change: each }] : [])),
  );
  const github = steps[0]?.report.issue.scope.github;
  const outcomes = (await github?.batch(steps.map((step) => step.change.write))) ?? [];
  for (const [index, outcome] of outcomes.entries()) {
    const step = steps[index];
    step?.report.record(step.change, outcome);
  }
}
