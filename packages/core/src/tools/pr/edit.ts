import * as z from "zod";
import { checkAll, rejected } from "../../errors.ts";
import { nodesOf } from "../../github/paging.ts";
import { checkRefName } from "../../github/references.ts";
import { issuesArg, loginsArg, nameArg, namesArg, repoArg, titleArg } from "../../tool/args.ts";
import type { Context, NumberedScope } from "../../tool/context.ts";
import { defineTool } from "../../tool/define.ts";
import { errorsResult, stepErrors } from "../../tool/results.ts";
import { asksForChange, atMostOne, enforce, inBoth } from "../../tool/rules.ts";
import { attachedResult, attachmentsArg, prepareAttachments } from "../attachment/attachments.ts";
import { bodyEditArgs, bodyRules, checkLength, editBody } from "../issue/body.ts";
import { EditReport } from "../issue/edit-report.ts";
import { relatedIssueResult } from "../issue/lookup.ts";
import { addAssignees, addLabels, removeAssignees, removeLabels } from "../issue/metadata.ts";
import { resolveLabels } from "../label/lookup.ts";
import { describeMilestone, milestoneResult, resolveMilestone } from "../milestone/lookup.ts";
import { resolveAssignees } from "../people/lookup.ts";
import { bareBranchName, findBranch, missingBranch } from "../repo/branches.ts";
import { findRepository } from "../repo/lookup.ts";
import {
  addClosingLines,
  appendAboveClosing,
  describeClosing,
  removeClosingLines,
  resolveClosed,
} from "./closing.ts";
import { knownPull, readEditable, updatePull } from "./editing.ts";
import {
  checkOpen,
  describeWrite,
  openPull,
  prArg,
  pullTargets,
  pullWriteResult,
} from "./lookup.ts";
import {
  changeReviewers,
  checkNotAuthor,
  isAmong,
  readRequested,
  resolveReviewers,
  reviewersArg,
} from "./reviewers.ts";

const changeArgs = {
  title: titleArg.optional(),
  ...bodyEditArgs,
  base: nameArg.optional(),
  add_labels: namesArg.optional(),
  remove_labels: namesArg.optional(),
  add_assignees: loginsArg.optional(),
  remove_assignees: loginsArg.optional(),
  add_reviewers: reviewersArg.optional(),
  remove_reviewers: reviewersArg.optional(),
  milestone: nameArg.optional().meta({ help: "Its title. It must exist." }),
  remove_milestone: z.boolean().optional(),
  add_closes: issuesArg.optional(),
  remove_closes: issuesArg.optional(),
  attachments: attachmentsArg,
};
type ChangeArgs = z.output<z.ZodObject<typeof changeArgs>>;
type Edit = Awaited<ReturnType<typeof prepare>>;

const CHANGE_NAMES = Object.keys(changeArgs) as (keyof ChangeArgs)[];

export const tool = defineTool({
  id: "github_pr_edit",
  title: "Edit a pull request",
  description: "Edit a pull request. body replaces the text.",
  help: "Only differences are written, and `changed` names the arguments that made one.",
  toolset: "pull_requests",
  effect: "overwrite",
  input: z.strictObject({ pr: prArg, repo: repoArg, ...changeArgs }),
  output: z.object({
    ...pullWriteResult,
    url: z.string(),
    changed: z.array(z.string()),
    milestone: milestoneResult.nullable(),
    closing_issues: z.array(relatedIssueResult).optional(),
    ...attachedResult,
    errors: errorsResult,
  }),
  examples: [{ pr: 121, add_labels: ["bug"], add_reviewers: ["mona"], add_closes: [2] }],
  targets: pullTargets,

  async run(args, context) {
    enforce(
      ...bodyRules(args),
      atMostOne(args, "milestone", "remove_milestone"),
      asksForChange({ ...args, append_body: args.append_body || undefined }, CHANGE_NAMES),
    );
    const scope = await openPull(args, context);
    const edit = await prepare(scope, args, context);
    const { repository, pull, milestone, closes } = edit;
    const { attached, ...text } = await composeBody(edit, args);
    const report = await apply(scope, edit, args, text);

    const { refused, ignored } = report;
    const changed = report.changedAmong(CHANGE_NAMES);
    const [refusal] = refused.values();
    if (refusal) throw refusal.midway([...refused.keys(), ...ignored.keys()], changed);

    const edited = { ...pull, body: text.body, baseRefName: edit.base ?? pull.baseRefName };
    const home = { repo: repository.slug, defaultBranch: edit.defaultBranch };
    const closing = describeClosing(edited, home, closes.add, closes.remove);
    return {
      ...describeWrite(repository, pull),
      url: pull.url,
      changed,
      milestone: ignored.has("milestone")
        ? null
        : describeMilestone(milestone && { ...milestone, created: false }),
      ...(closes.add.length + closes.remove.length > 0 && { closing_issues: closing.issues }),
      attachments: attached.report.attachments,
      notes: [...closing.notes, ...attached.report.notes],
      errors: stepErrors({ ...Object.fromEntries(ignored), attachments: attached.error }),
    };
  },
});

/** Every name is checked here, in one round trip. */
async function prepare(scope: NumberedScope, args: ChangeArgs, context: Context) {
  const reading = readEditable(scope);
  const [repository, pull, lists, base, milestone, attach, defaultBranch] = await checkAll([
    findRepository(scope),
    reading,
    resolveLists(scope, args, reading),
    args.base && resolveBase(scope, args.base, reading),
    args.milestone ? resolveMilestone(scope, args.milestone) : undefined,
    prepareAttachments(context, scope, args.attachments),
    // Only a note depends on it.
    args.add_closes && findBranch(scope, undefined).catch(() => null),
  ]);
  checkNotAuthor(lists.reviewers.add, pull.author?.login);
  return {
    ...lists,
    repository,
    pull,
    base,
    attach,
    milestone: milestone?.existing,
    defaultBranch: defaultBranch?.name,
  };
}

type Reading = ReturnType<typeof readEditable>;

async function resolveBase(scope: NumberedScope, given: string, reading: Reading): Promise<string> {
  const base = checkRefName(bareBranchName(given), "base");
  const [pull, branch] = await Promise.all([reading, findBranch(scope, base)]);
  if (base === pull.baseRefName) return base;
  checkOpen(pull, "get another base");
  if (!branch) throw rejected(missingBranch(scope, base).explanation);
  if (base === pull.headRefName && !pull.isCrossRepository) {
    throw rejected(`${base} is the head, so it cannot be the base.`, "Name another branch.");
  }
  return base;
}

async function resolveLists(scope: NumberedScope, args: ChangeArgs, reading: Reading) {
  /** Two spellings, such as @me and a login, may lead to the same name, so they are compared once resolved. */
  async function resolveBoth<Item>(
    list: "labels" | "assignees" | "reviewers" | "closes",
    resolve: (names: string[] | undefined, argument: string) => Promise<Item[]>,
    nameOf: (item: Item) => string,
  ) {
    const names = [`add_${list}`, `remove_${list}`] as const;
    const [add = [], remove = []] = await checkAll(names.map((name) => resolve(args[name], name)));
    const both = add.map(nameOf).find((name) => isAmong(remove.map(nameOf), name));
    if (both) throw inBoth(both, ...names);
    return { add, remove };
  }
  const assigned = async () => nodesOf((await reading).assignees);
  const [labels, people, reviewers, closes, requested] = await checkAll([
    resolveBoth(
      "labels",
      (names) => resolveLabels(scope, names),
      ({ name }) => name,
    ),
    resolveBoth(
      "assignees",
      (names) => resolveAssignees(scope, names, assigned),
      ({ login }) => login,
    ),
    resolveBoth("reviewers", (names) => resolveReviewers(scope, names), String),
    resolveBoth(
      "closes",
      (names, argument) => resolveClosed(scope, names, argument),
      ({ repo, number }) => `${repo}#${number}`,
    ),
    (args.add_reviewers ?? args.remove_reviewers) && readRequested(scope),
  ]);
  return { labels, people, reviewers, closes, requested };
}

/** The new body, and the arguments that made it differ. This is where files are uploaded. */
async function composeBody({ repository, pull, closes, attach }: Edit, args: ChangeArgs) {
  const text = editBody(pull.body, { body: args.body, replace_in_body: args.replace_in_body });
  const step = (argument: string, body: string) => {
    if (body === text.body) return;
    text.changedBy.push(argument);
    text.body = checkLength(body);
  };
  step("append_body", appendAboveClosing(text.body, args.append_body ?? ""));
  step("remove_closes", removeClosingLines(text.body, closes.remove, repository.slug));
  step("add_closes", addClosingLines(text.body, closes.add, repository.slug));
  const attached = await attach(text.body, appendAboveClosing);
  step("attachments", attached.body);
  return { ...text, attached };
}

async function apply(
  scope: NumberedScope,
  { pull, base, milestone, labels, people, reviewers, requested }: Edit,
  args: ChangeArgs,
  text: { body: string; changedBy: string[] },
): Promise<EditReport> {
  const known = knownPull(scope, pull);
  const report = new EditReport(known);
  const isRequested = (name: string) => isAmong(requested?.names ?? [], name);
  const mayBeRequested = (name: string) =>
    isRequested(name) || (requested?.error && name.includes("/"));
  await Promise.all([
    report.write([
      updatePull(known, {
        title: args.title,
        text,
        base,
        milestone: args.remove_milestone ? null : milestone,
      }),
      addLabels(known, "add_labels", labels.add),
      removeLabels(known, "remove_labels", labels.remove),
      removeAssignees(known, "remove_assignees", people.remove),
      addAssignees(known, "add_assignees", people.add),
    ]),
    changeReviewers(
      report,
      "add_reviewers",
      "POST",
      reviewers.add.filter((name) => !isRequested(name)),
    ),
    changeReviewers(report, "remove_reviewers", "DELETE", reviewers.remove.filter(mayBeRequested)),
  ]);
  return report;
}
