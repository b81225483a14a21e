// Milestones as things to manage. `lookup.ts` finds them for issues and pull requests.
import * as z from "zod";
import { rejected } from "../../errors.ts";
import { MilestonePageDocument } from "../../github/operations.generated.ts";
import { allNodes } from "../../github/paging.ts";
import type { RestData } from "../../github/rest.ts";
import { findByName, quote } from "../../names.ts";
import { type RepoScope, repoVariables } from "../../tool/context.ts";
import { lower } from "../../tool/results.ts";
import { required } from "../repo/lookup.ts";

const STATES = { open: ["OPEN"], closed: ["CLOSED"], all: ["OPEN", "CLOSED"] } as const;

export const dueArg = z.iso
  .date("must be a real date, as YYYY-MM-DD")
  .optional()
  .describe("YYYY-MM-DD");

export const detailsResult = z.object({
  number: z.number(),
  title: z.string(),
  state: z.enum(["open", "closed"]),
  due: z.string().nullable(),
  description: z.string().nullable(),
  url: z.string(),
});
export type MilestoneDetails = z.output<typeof detailsResult>;

/** GitHub keeps the day on which the instant falls in its own time zone. Noon is the same day there. */
export function dueInstant(day: string | undefined): string | undefined {
  return day && `${day}T12:00:00Z`;
}

export async function readMilestones(scope: RepoScope, state: keyof typeof STATES) {
  const nodes = await allNodes(async (after) => {
    const { repository } = await scope.github.query(MilestonePageDocument, {
      ...repoVariables(scope),
      states: [...STATES[state]],
      after,
    });
    return required(scope, repository).milestones;
  });
  return nodes.map((node) => ({
    details: toDetails({
      ...node,
      state: lower(node.state),
      due_on: node.dueOn,
      html_url: node.url,
    }),
    counts: {
      progress: Math.round(node.progressPercentage),
      open_issues: node.openIssueCount,
      closed_issues: node.closedIssueCount,
    },
  }));
}

export async function allMilestones(scope: RepoScope): Promise<MilestoneDetails[]> {
  return (await readMilestones(scope, "all")).map(({ details }) => details);
}

type Written = Pick<
  RestData<"POST /repos/{owner}/{repo}/milestones">,
  "number" | "title" | "state" | "due_on" | "description" | "html_url"
>;

export function toDetails({
  number,
  title,
  state,
  due_on,
  description,
  html_url,
}: Written): MilestoneDetails {
  return {
    number,
    title,
    state,
    due: due_on?.slice(0, 10) ?? null,
    description: description || null,
    url: html_url,
  };
}

export function withTitle(
  milestones: MilestoneDetails[],
  title: string,
): MilestoneDetails | undefined {
  return findByName(milestones, title.trim(), (milestone) => milestone.title);
}

export function checkTitleIsFree(others: MilestoneDetails[], title: string): void {
  const taken = withTitle(others, title);
  if (taken) {
    throw rejected(
      `The milestone ${quote(taken.title)} exists already, and is ${taken.state}.`,
      "Choose another title, or edit that one.",
    );
  }
}
