import * as z from "zod";
import { rejected } from "../../errors.ts";
import { settled } from "../../github/batch.ts";
import { slugOf } from "../../github/references.ts";
import { quote, sameName } from "../../names.ts";
import { issueArg, repoArg } from "../../tool/args.ts";
import {
  type Context,
  type NumberedScope,
  openNumbered,
  repoParameters,
} from "../../tool/context.ts";
import { defineTool } from "../../tool/define.ts";
import { writeResult } from "../../tool/results.ts";
import { findRepository, findViewer } from "../repo/lookup.ts";

const emojiArg = z.enum([
  "thumbs_up",
  "thumbs_down",
  "laugh",
  "confused",
  "heart",
  "hooray",
  "rocket",
  "eyes",
]);

const input = z.strictObject({
  on: issueArg.describe("Issue, PR or comment URL").meta({
    help: "An issue or pull request as 12, owner/repo#12 or a URL; or the URL of a comment on one.",
  }),
  repo: repoArg,
  emoji: emojiArg,
  remove: z.boolean().optional().meta({ help: "Take your reaction back." }),
});
type Args = z.output<typeof input>;

/** Reactions on comments have the same routes but for the path, so these types serve for all. */
type Collection = "/repos/{owner}/{repo}/issues/{issue_number}/reactions";

export const tool = defineTool({
  id: "github_reaction_set",
  title: "React",
  description: "Add or remove my reaction.",
  toolset: "reactions",
  effect: "idempotent",
  input,
  output: z.object({
    ...writeResult,
    emoji: z.string(),
    reacted: z.boolean(),
    changed: z.boolean(),
  }),
  subject: "on",
  examples: [{ on: 12, emoji: "eyes" }],
  targets: async (args, context) => [slugOf((await openSubject(args, context)).repo)],

  async run(args, context) {
    const scope = await openSubject(args, context);
    const reactions: Reactions = { ...locate(scope, args.on), content: restName(args.emoji) };
    const reacted = !args.remove;
    // Adding one twice is harmless, so that is not worth a search through thousands of others.
    const [{ slug, foreign }, held] = await Promise.all([
      findRepository(scope),
      findOwn(scope, reactions, { firstPageOnly: reacted }),
    ]);
    let changed = false;
    if (reacted && !held) changed = await add(scope, reactions);
    if (!reacted && held) changed = await withdraw(scope, reactions, held.id);
    return { repo: slug, emoji: args.emoji, reacted, changed, foreign };
  },
});

/** One subject's reactions with one emoji. */
type Reactions = ReturnType<typeof locate> & { content: ReturnType<typeof restName> };

async function findOwn(
  { github }: NumberedScope,
  { path, parameters, content }: Reactions,
  { firstPageOnly = false } = {},
) {
  const pages = github.restPages(`GET ${path}`, { ...parameters, content, per_page: 100 });
  const [first, { login }] = await Promise.all([pages.next(), findViewer(github)]);
  for (let page = first; !page.done; page = await pages.next()) {
    const own = page.value.data.find(({ user }) => sameName(user?.login ?? "", login));
    if (own || firstPageOnly) return own;
  }
  return undefined;
}

/** Whether it is new. GitHub answers 200 for one that was there. */
async function add(scope: NumberedScope, reactions: Reactions): Promise<boolean> {
  const { path, parameters, content } = reactions;
  const write = scope.github.restAnswer(`POST ${path}`, { ...parameters, content });
  const { status } = await settled<{ status: number }>(
    write,
    async () => (await findOwn(scope, reactions)) && { status: 201 },
  );
  return status === 201;
}

async function withdraw(scope: NumberedScope, reactions: Reactions, id: number): Promise<true> {
  const { path, parameters } = reactions;
  await scope.github.rest(
    `DELETE ${path}/{reaction_id}`,
    { ...parameters, reaction_id: id },
    { readBack: async () => !(await findOwn(scope, reactions)) as never },
  );
  return true;
}

function openSubject({ on, repo }: Args, context: Context): Promise<NumberedScope> {
  return openNumbered(context, { text: on, argument: "on", repo });
}

function restName(emoji: Args["emoji"]) {
  if (emoji === "thumbs_up") return "+1";
  return emoji === "thumbs_down" ? "-1" : emoji;
}

function locate(scope: NumberedScope, on: string) {
  const [, anchor, id] = /\/\d+[^#]*#(.*?)(\d+)$/.exec(on) ?? [];
  const section = { "issuecomment-": "issues", discussion_r: "pulls", r: "pulls" }[anchor ?? ""];
  if (anchor && !section && anchor !== "issue-") {
    throw rejected(
      `on ${quote(on)} points at something that takes no reaction here.`,
      "Use the URL of the issue, the pull request, a comment or a review comment.",
    );
  }
  const subject = section ? `${section}/comments/{comment_id}` : "issues/{issue_number}";
  const key = section ? { comment_id: Number(id) } : { issue_number: scope.number };
  return {
    path: `/repos/{owner}/{repo}/${subject}/reactions` as Collection,
    parameters: { ...repoParameters(scope), ...(key as { issue_number: number }) },
  };
}
