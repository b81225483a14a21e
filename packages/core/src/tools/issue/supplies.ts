// What a call may have to create before it can write to its issues.
import { attempt, ToolError } from "../../errors.ts";
import { slugOf } from "../../github/references.ts";
import type { RepoScope } from "../../tool/context.ts";
import type { Label } from "../label/lookup.ts";
import {
  type EnsuredMilestone,
  ensureMilestone,
  type WantedMilestone,
} from "../milestone/lookup.ts";
import { createKindLabel, type Kind } from "./kinds.ts";

/** A milestone or `type:` label that many entries want is made once. A failure is given, not thrown. */
export class Supplies {
  readonly #milestones = new Map<string, Promise<EnsuredMilestone | ToolError>>();
  readonly #labels = new Map<string, Promise<Label | ToolError>>();

  async milestone(scope: RepoScope, wanted: WantedMilestone) {
    if (wanted.existing) return ensureMilestone(scope, wanted);
    return once(this.#milestones, scope, wanted.title, () => ensureMilestone(scope, wanted));
  }

  /** The label is also remembered in `kind`. */
  async kindLabel(scope: RepoScope, kind: Kind) {
    if (kind.label) return kind.label;
    const label = await once(this.#labels, scope, kind.name, () => createKindLabel(scope, kind));
    if (!(label instanceof ToolError)) kind.label = label;
    return label;
  }
}

function once<Made>(
  known: Map<string, Promise<Made | ToolError>>,
  { repo }: RepoScope,
  name: string,
  make: () => Promise<Made>,
): Promise<Made | ToolError> {
  const key = `${slugOf(repo)} ${name}`.normalize().toLowerCase();
  const made = known.get(key) ?? attempt(make());
  known.set(key, made);
  return made;
}
