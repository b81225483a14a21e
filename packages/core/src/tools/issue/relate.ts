import * as z from "zod";
import { checkAll, rejected } from "../../errors.ts";
import type { Write } from "../../github/batch.ts";
import type { GitHub } from "../../github/client.ts";
import type { RelatedIssueFragment } from "../../github/operations.generated.ts";
import { distinctById } from "../../names.ts";
import { issueArg, issuesArg, repoArg } from "../../tool/args.ts";
import { type NumberedScope, numberedBeside } from "../../tool/context.ts";
import { defineTool } from "../../tool/define.ts";
import { asksForChange, atMostOne, enforce, inBoth } from "../../tool/rules.ts";
import { findRepository, type Repository } from "../repo/lookup.ts";
import {
  describeRelated,
  describeWrite,
  findIssue,
  issueWriteResult,
  openIssue,
  type RelatedIssue,
  relatedIssueResult,
  relatedTargets,
  shortReference,
} from "./lookup.ts";
import { type Links, readLinks, setBlocker, setSubIssue } from "./relations.ts";

type Issue = RelatedIssueFragment & Links & { home: Repository };

/** One relation that the call asks for or against; without a write, it is so already. */
interface Step {
  argument: string;
  other: RelatedIssueFragment;
  write: Write<true> | undefined;
}

const LISTS = [
  "remove_sub_issues",
  "remove_blocked_by",
  "remove_blocking",
  "add_sub_issues",
  "add_blocked_by",
  "add_blocking",
] as const;
type List = (typeof LISTS)[number];
const RELATIONS = ["sub_issues", "blocked_by", "blocking"] as const;

const related = z.array(relatedIssueResult);
const listResult = z.object({ added: related, removed: related, unchanged: related });

export const tool = defineTool({
  id: "github_issue_relate",
  title: "Relate issues",
  description: "Set an issue's parent, sub-issues and dependencies.",
  help: "Only the missing changes are written. An issue has one parent, so adding a sub-issue takes it from its old one, which `moved` names.",
  toolset: "issues",
  effect: "idempotent",
  input: z.strictObject({
    issue: issueArg,
    repo: repoArg,
    parent: issueArg.optional(),
    remove_parent: z.boolean().optional(),
    add_sub_issues: issuesArg.optional(),
    remove_sub_issues: issuesArg.optional(),
    add_blocked_by: issuesArg.optional(),
    remove_blocked_by: issuesArg.optional(),
    add_blocking: issuesArg.optional(),
    remove_blocking: issuesArg.optional(),
  }),
  output: z.object({
    ...issueWriteResult,
    parent: z.object({
      before: relatedIssueResult.nullable(),
      after: relatedIssueResult.nullable(),
      changed: z.boolean(),
    }),
    sub_issues: listResult,
    blocked_by: listResult,
    blocking: listResult,
    moved: z.array(z.object({ issue: z.string(), from: z.string() })).optional(),
    other_repos: z.array(z.object({ repo: z.string(), foreign: z.boolean() })),
  }),
  examples: [{ issue: 30, add_sub_issues: [31, 32], add_blocked_by: [33] }],
  targets: async (args, context) =>
    relatedTargets(await openIssue(args, context), [
      args.parent,
      ...LISTS.flatMap((name) => args[name] ?? []),
    ]),

  brief(result) {
    const short = (issue: RelatedIssue | null) => issue && shortReference(issue, result.repo);
    const { before, after, changed } = result.parent;
    const lists = RELATIONS.map((name) => [
      name,
      Object.fromEntries(
        Object.entries(result[name]).map(([key, issues]) => [key, issues.map(short)]),
      ),
    ]);
    return {
      ...result,
      parent: changed ? { before: short(before), after: short(after) ?? "none" } : short(after),
      ...Object.fromEntries(lists),
    };
  },

  async run(args, context) {
    enforce(
      atMostOne(args, "parent", "remove_parent"),
      asksForChange(args, ["parent", "remove_parent", ...LISTS]),
    );
    const scope = await openIssue(args, context);
    const { github } = scope;
    const named = await findNamed(scope, args);
    const { issue, parent, lists, others } = named;
    checkConsistent(named);

    // Removals go first, because they may make room or undo what would be a cycle.
    const listSteps = LISTS.flatMap((name) =>
      lists[name].map((other) => listStep(github, issue, name, other)),
    );
    const ownStep = parentStep(github, issue, parent, args.remove_parent);
    const isRemoval = ({ argument }: Step) => argument.startsWith("remove_");
    const steps = [...(ownStep ? [ownStep] : []), ...listSteps].sort(
      (a, b) => Number(isRemoval(b)) - Number(isRemoval(a)),
    );
    await applySteps(github, issue, steps);

    const issuesOf = (matches: (step: Step) => unknown) =>
      listSteps.filter(matches).map(({ other }) => describeRelated(other));
    const describeList = (name: string) => ({
      added: issuesOf(({ argument, write }) => write && argument === `add_${name}`),
      removed: issuesOf(({ argument, write }) => write && argument === `remove_${name}`),
      unchanged: issuesOf(({ argument, write }) => !write && argument.endsWith(name)),
    });
    const after = args.remove_parent ? null : (parent ?? issue.parent);
    const moved = lists.add_sub_issues.flatMap((child) =>
      child.parent && child.parent.id !== issue.id
        ? [{ issue: nameBeside(issue, child), from: nameBeside(issue, child.parent) }]
        : [],
    );
    return {
      ...describeWrite(issue.home, issue),
      parent: {
        before: issue.parent && describeRelated(issue.parent),
        after: after && describeRelated(after),
        changed: Boolean(ownStep?.write),
      },
      sub_issues: describeList("sub_issues"),
      blocked_by: describeList("blocked_by"),
      blocking: describeList("blocking"),
      ...(moved.length > 0 && { moved }),
      other_repos: distinctById(others.map(({ home }) => home))
        .filter(({ id }) => id !== issue.home.id)
        .map(({ slug, foreign }) => ({ repo: slug, foreign })),
    };
  },
});

/** Every issue that the call names, with its present relations. */
async function findNamed(
  scope: NumberedScope,
  args: { parent?: string } & Partial<Record<List, string[]>>,
) {
  const findOther = async (text: string, argument: string) =>
    findWithLinks(numberedBeside(scope, text, argument, "issue"));
  const findList = async (name: List) =>
    distinctById(await checkAll((args[name] ?? []).map((text) => findOther(text, name))));
  const [issue, parent, ...found] = await checkAll([
    findWithLinks(scope),
    args.parent ? findOther(args.parent, "parent") : undefined,
    ...LISTS.map(findList),
  ]);
  const lists = Object.fromEntries(LISTS.map((name, index) => [name, found[index]]));
  const others = [...(parent ? [parent] : []), ...found.flat()];
  return { issue, parent, lists: lists as Record<List, Issue[]>, others };
}

async function findWithLinks(scope: NumberedScope): Promise<Issue> {
  const [issue, links, home] = await Promise.all([
    findIssue(scope),
    readLinks(scope),
    findRepository(scope),
  ]);
  return { ...issue, ...links, home };
}

function nameBeside({ home }: Issue, other: RelatedIssueFragment): string {
  return shortReference(describeRelated(other), home.slug);
}

function checkConsistent({ issue, parent, lists, others }: Awaited<ReturnType<typeof findNamed>>) {
  const common = (a: Issue[], b: Issue[]) =>
    a.filter(({ id }) => b.some((other) => other.id === id)).map((each) => nameBeside(issue, each));
  const inBothDirections = [
    ...common(lists.add_sub_issues, parent ? [parent] : []),
    ...common(lists.add_blocking, lists.add_blocked_by),
  ];
  enforce(
    ...common([issue], others).map((name) =>
      rejected("An issue cannot be related to itself.", `Take out ${name}.`),
    ),
    ...inBothDirections.map((name) =>
      rejected(`${name} is related in both directions, which is a cycle.`, "Keep one."),
    ),
    ...RELATIONS.map((relation) => {
      const [add, remove] = [`add_${relation}`, `remove_${relation}`] as const;
      const [both] = common(lists[add], lists[remove]);
      return both && inBoth(both, add, remove);
    }),
  );
}

function parentStep(
  github: GitHub,
  issue: Issue,
  parent: Issue | undefined,
  remove = false,
): Step | undefined {
  if (parent) {
    const write =
      issue.parent?.id === parent.id ? undefined : setSubIssue(github, parent, issue, true);
    return { argument: "parent", other: parent, write };
  }
  if (!remove || !issue.parent) return undefined;
  return {
    argument: "remove_parent",
    other: issue.parent,
    write: setSubIssue(github, issue.parent, issue, false),
  };
}

function listStep(github: GitHub, issue: Issue, argument: string, other: Issue): Step {
  const wanted = argument.startsWith("add_");
  const isHierarchy = argument.endsWith("sub_issues");
  const [upper, lower] = argument.endsWith("blocked_by") ? [other, issue] : [issue, other];
  const isLinked = isHierarchy
    ? lower.parent?.id === upper.id
    : lower.blockerIds.includes(upper.id);
  const set = isHierarchy ? setSubIssue : setBlocker;
  return {
    argument,
    other,
    write: isLinked === wanted ? undefined : set(github, upper, lower, wanted),
  };
}

async function applySteps(github: GitHub, issue: Issue, steps: Step[]) {
  const outcomes = await github.batch(steps.map(({ write }) => write));
  const namesOf = (failed: boolean) =>
    steps
      .filter((_, index) => outcomes[index] && Boolean(outcomes[index].error) === failed)
      .map(({ argument, other }) => `${argument} ${nameBeside(issue, other)}`);
  const error = outcomes.find((outcome) => outcome?.error)?.error;
  if (error) throw error.midway(namesOf(true), namesOf(false));
}
