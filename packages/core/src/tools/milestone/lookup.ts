import * as z from "zod";
import { attempt, rejected, ToolError } from "../../errors.ts";
import { MilestoneChoicesDocument } from "../../github/operations.generated.ts";
import { allNodes } from "../../github/paging.ts";
import { slugOf } from "../../github/references.ts";
import { findByName, listChoices, quote } from "../../names.ts";
import { type RepoScope, repoParameters, repoVariables } from "../../tool/context.ts";
import { required } from "../repo/lookup.ts";

export interface Milestone {
  id: string;
  number: number;
  title: string;
}

export type EnsuredMilestone = Milestone & { created: boolean };

/** A milestone that exists, or one that the call has leave to create. */
export interface WantedMilestone {
  title: string;
  existing: Milestone | undefined;
}

export const milestoneResult = z.object({
  number: z.number(),
  title: z.string(),
  created: z.boolean(),
});

function listMilestones(scope: RepoScope, search?: string): Promise<Milestone[]> {
  return allNodes(async (after) => {
    const { repository } = await scope.github.query(MilestoneChoicesDocument, {
      ...repoVariables(scope),
      search,
      after,
    });
    return required(scope, repository).milestones;
  });
}

/** Matches a title in any state. `create` is undefined for tools that have no `create_milestone`. */
export async function resolveMilestone(
  scope: RepoScope,
  title: string,
  create?: boolean,
): Promise<WantedMilestone> {
  const among = (milestones: Milestone[]) =>
    findByName(milestones, title, (milestone) => milestone.title);
  // The search may read a title's punctuation as syntax, so only the whole list proves absence.
  // One that may be created is likely absent, and then the search is a wasted round trip.
  const searched = create ? undefined : among(await listMilestones(scope, title));
  const all = searched ? [] : await listMilestones(scope);
  const existing = searched ?? among(all);
  if (existing || create) return { title, existing };
  const choices = listChoices(
    "milestones",
    title,
    all.map((milestone) => milestone.title),
  );
  throw rejected(
    `${slugOf(scope.repo)} has no milestone ${quote(title)}. ${choices}`,
    create === false ? "Set create_milestone to make it." : undefined,
  );
}

/** Creates the milestone if it is missing. GraphQL has no mutation for that. */
export async function ensureMilestone(
  scope: RepoScope,
  { title, existing }: WantedMilestone,
): Promise<EnsuredMilestone> {
  if (existing) return { ...existing, created: false };
  const made = await attempt(
    scope.github.rest("POST /repos/{owner}/{repo}/milestones", { ...repoParameters(scope), title }),
  );
  if (!(made instanceof ToolError)) {
    return { id: made.node_id, number: made.number, title: made.title, created: true };
  }

  // The reply may have been lost, or someone else may have been quicker.
  const wasLost = made.code === "outcome_unknown";
  const found =
    wasLost || made.code === "invalid_argument"
      ? await attempt(resolveMilestone(scope, title, true))
      : made;
  if (found instanceof ToolError || !found.existing) throw made;
  return { ...found.existing, created: wasLost };
}

export function describeMilestone(milestone: EnsuredMilestone | undefined) {
  return milestone
    ? { number: milestone.number, title: milestone.title, created: milestone.created }
    : null;
}
