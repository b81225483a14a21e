// The kinds of thing that a write acts on, each with how to find its real name.
import { DiscussionTitleDocument, MilestoneTitleDocument } from "../github/operations.generated.ts";
import { slugOf } from "../github/references.ts";
import { type Context, type RepoScope, repoParameters, repoVariables } from "../tool/context.ts";
import { loginOf } from "../tool/results.ts";
import { findRevision } from "../tools/code/revisions.ts";
import { openDiscussion } from "../tools/discussion/lookup.ts";
import { openGist } from "../tools/gist/shared.ts";
import { issueVariables } from "../tools/issue/lookup.ts";
import { openPull } from "../tools/pr/lookup.ts";
import { readStacked } from "../tools/pr/mergeability.ts";
import { openReleaseToWrite } from "../tools/release/lookup.ts";
import { findBranch } from "../tools/repo/branches.ts";
import { findRun, openRun } from "../tools/run/lookup.ts";
import { openStack } from "../tools/stack/lookup.ts";
import { findWorkflow } from "../tools/workflow/lookup.ts";
import { type Fact, titled, word } from "./outline.ts";
import { homeOf, type Named, nameReference, present } from "./titles.ts";

/** The arguments that can name a subject, as they are after parsing. */
export interface SubjectArgs {
  repo?: string;
  issue: string;
  pr: string;
  on: string;
  item: string;
  stack: number;
  discussion: string;
  gist: string;
  milestone: string;
  ruleset: number;
  tag: string;
  run: string;
  workflow: string;
  branch: string;
  ref?: string;
  from?: string;
  with_lower_layers?: boolean;
}

/** Opening asks GitHub nothing, so that the name can share its lookup with the call's other names. */
export interface Opened {
  scope?: RepoScope;
  name(): Promise<Named>;
}

interface Subject {
  tools: RegExp;
  argument: keyof SubjectArgs;
  open(args: SubjectArgs, context: Context): Promise<Opened>;
}

/** The first entry that fits the tool, and whose argument the call has, is its subject. */
export const SUBJECTS: Subject[] = [
  { tools: /_pr_merge$/, argument: "pr", open: merge },
  { tools: /_stack_/, argument: "stack", open: stack },
  { tools: /_stack_/, argument: "pr", open: stack },
  ...(["issue", "pr", "on", "item"] as const).map(numbered),
  { tools: /_discussion_/, argument: "discussion", open: discussion },
  { tools: /_gist_/, argument: "gist", open: gist },
  { tools: /_milestone_/, argument: "milestone", open: inRepository(milestone) },
  { tools: /_ruleset_/, argument: "ruleset", open: inRepository(ruleset) },
  { tools: /_release_publish$/, argument: "tag", open: inRepository(releaseWithNotes) },
  { tools: /_release_(?!create)/, argument: "tag", open: inRepository(release) },
  { tools: /_run_/, argument: "run", open: run },
  { tools: /_workflow_run$/, argument: "workflow", open: inRepository(workflowAtRef) },
  { tools: /_workflow_/, argument: "workflow", open: inRepository(workflow) },
  { tools: /_commit_/, argument: "branch", open: inRepository(branch) },
];

function inRepository(name: (scope: RepoScope, args: SubjectArgs) => Promise<Named>) {
  return async (args: SubjectArgs, context: Context): Promise<Opened> => {
    const scope = await context.repository(args.repo);
    return { scope, name: () => name(scope, args) };
  };
}

function within({ repo }: RepoScope, reference: string | number, title: string): string {
  return titled(`${slugOf(repo)} ${reference}`, title);
}

function numbered(argument: "issue" | "pr" | "on" | "item"): Subject {
  return {
    tools: /./,
    argument,
    async open(args, context) {
      const scope = await homeOf(args[argument], args.repo, context);
      // A reaction may go on a comment, which only the end of its URL names.
      const comment = /\d#(\D.*)/.exec(argument === "on" ? args.on : "")?.[1];
      async function name(): Promise<Named> {
        const named = await nameReference(args[argument], scope, context);
        if (!comment) return named;
        return { ...named, facts: [...named.facts, { name: "comment_id", value: comment }] };
      }
      return { scope, name };
    },
  };
}

function layerFact(layer: { number: number; title: string }, commit?: string): Fact {
  const name = titled(`#${layer.number}`, layer.title);
  return { name: "layer", value: commit ? `${name} ${commit}` : name };
}

async function merge(args: SubjectArgs, context: Context): Promise<Opened> {
  const scope = await openPull(args, context);
  async function name(): Promise<Named> {
    const [pull, stacked] = await Promise.all([
      nameReference(args.pr, scope, context),
      args.with_lower_layers ? readStacked(scope) : undefined,
    ]);
    if (!stacked?.beneath.length) return pull;
    const { beneath } = stacked;
    return {
      ...pull,
      facts: [...pull.facts, ...beneath.map((layer) => layerFact(layer, layer.headRefOid))],
      layers: Object.fromEntries(beneath.map((layer) => [layer.number, layer.headRefOid])),
    };
  }
  return { scope, name };
}

async function stack(args: SubjectArgs, context: Context): Promise<Opened> {
  const { scope, read } = await openStack(args, context);
  async function name(): Promise<Named> {
    const found = await read();
    if (!found) return nameReference(args.pr, scope, context);
    const facts = found.layers.map((layer) => layerFact(layer));
    return { name: `${slugOf(scope.repo)} ${found.number}`, facts };
  }
  return { scope, name };
}

async function discussion(args: SubjectArgs, context: Context): Promise<Opened> {
  const scope = await openDiscussion(args, context);
  async function name(): Promise<Named> {
    const reference = `${slugOf(scope.repo)}#${scope.number}`;
    const { repository } = await scope.github.query(DiscussionTitleDocument, issueVariables(scope));
    const { title, author } = present(repository?.discussion, reference);
    const facts = [{ name: "author", value: loginOf(author) }];
    return { name: titled(reference, title), facts };
  }
  return { scope, name };
}

async function gist(args: SubjectArgs, context: Context): Promise<Opened> {
  const { github, gist_id } = await openGist(args.gist, context);
  async function name(): Promise<Named> {
    const found = await github.rest("GET /gists/{gist_id}", { gist_id });
    const title = found.description || Object.keys(found.files ?? {}).join(", ");
    return { name: titled(gist_id, title), facts: [word("public", Boolean(found.public))] };
  }
  return { name };
}

async function milestone(scope: RepoScope, { milestone: given }: SubjectArgs): Promise<Named> {
  if (!/^\d+$/.test(given)) return { name: titled(slugOf(scope.repo), given), facts: [] };
  const variables = { ...repoVariables(scope), number: Number(given) };
  const { repository } = await scope.github.query(MilestoneTitleDocument, variables);
  return { name: within(scope, given, present(repository?.milestone, given).title), facts: [] };
}

async function ruleset(scope: RepoScope, { ruleset: ruleset_id }: SubjectArgs): Promise<Named> {
  const found = await scope.github.rest("GET /repos/{owner}/{repo}/rulesets/{ruleset_id}", {
    ...repoParameters(scope),
    ruleset_id,
  });
  const facts = [
    word("current_state", found.enforcement),
    { name: "current_rules", value: (found.rules ?? []).map(({ type }) => type).join(", ") },
    { name: "last_changed", value: found.updated_at ?? "" },
  ];
  return { name: within(scope, ruleset_id, found.name), facts };
}

async function readRelease(scope: RepoScope, tag: string) {
  const { release: found, commit } = await openReleaseToWrite(scope, tag);
  const assets = found.assets.map(({ name }) => name).join(", ");
  const facts = [
    word("current_state", found.draft ? "draft" : "published"),
    ...(assets ? [{ name: "current_assets", value: assets }] : []),
  ];
  return { named: { name: within(scope, tag, found.name ?? ""), facts }, found, commit };
}

async function release(scope: RepoScope, { tag }: SubjectArgs): Promise<Named> {
  return (await readRelease(scope, tag)).named;
}

/** Publishing shows the world text that is in no argument. */
async function releaseWithNotes(scope: RepoScope, { tag }: SubjectArgs): Promise<Named> {
  const { named, found, commit } = await readRelease(scope, tag);
  const text = found.body ? { name: "notes", body: found.body } : undefined;
  return { ...named, text, head: await commit() };
}

async function run(args: SubjectArgs, context: Context): Promise<Opened> {
  const scope = await openRun(args, context);
  async function name(): Promise<Named> {
    const found = await findRun(scope);
    // Its state is left out: a run that moves on while the person reads is still the same run.
    const facts = [
      { name: "workflow", value: found.name ?? found.path },
      { name: "branch", value: found.head_branch ?? "" },
      { name: "commit", value: found.head_sha },
    ];
    return { name: within(scope, scope.id, found.display_title), facts };
  }
  return { scope, name };
}

async function workflow(scope: RepoScope, args: SubjectArgs): Promise<Named> {
  const { path, name, state } = await findWorkflow(scope, args.workflow);
  return { name: within(scope, path, name), facts: [word("current_state", state)] };
}

async function workflowAtRef(scope: RepoScope, args: SubjectArgs): Promise<Named> {
  const [named, asBranch, asTag] = await Promise.all([
    workflow(scope, args),
    findBranch(scope, args.ref),
    args.ref ? findRevision(scope, args.ref) : undefined,
  ]);
  const facts = args.ref ? [] : [{ name: "ref", value: asBranch?.name ?? "" }];
  return { name: named.name, facts, head: (asBranch ?? asTag)?.oid };
}

async function branch(scope: RepoScope, args: SubjectArgs): Promise<Named> {
  const [existing, start] = await Promise.all([
    findBranch(scope, args.branch),
    args.from ? findRevision(scope, args.from) : undefined,
  ]);
  const facts = existing ? [] : [word("current_state", "new")];
  return { name: titled(slugOf(scope.repo), args.branch), facts, head: (existing ?? start)?.oid };
}
