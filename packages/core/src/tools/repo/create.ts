import * as z from "zod";
import { attempt, checkAll, rejected, ToolError } from "../../errors.ts";
import { parseRepo, slugOf } from "../../github/references.ts";
import { sameName } from "../../names.ts";
import { nameArg } from "../../tool/args.ts";
import { type RepoScope, repoBeside, repoTargets } from "../../tool/context.ts";
import { defineTool } from "../../tool/define.ts";
import { atMostOne, enforce } from "../../tool/rules.ts";
import { findViewer } from "./lookup.ts";
import { findOwner, internalNeedsOrganization, needsToCreateIn } from "./owners.ts";
import {
  descriptionArg,
  findSettings,
  homepageArg,
  type Settings,
  visibilityArg,
} from "./settings.ts";
import { settleWrite } from "./writes.ts";

const NOT_WITH_TEMPLATE = ["license", "gitignore", "add_readme", "homepage"] as const;

const input = z.strictObject({
  repo: nameArg.meta({ help: "owner/name, where the owner is you or an organization." }),
  visibility: visibilityArg.default("private"),
  description: descriptionArg,
  homepage: homepageArg,
  template: nameArg
    .optional()
    .meta({ help: "owner/name of a template, whose default branch is copied." }),
  license: nameArg.optional().describe("As mit"),
  gitignore: nameArg.optional().describe("As Node"),
  add_readme: z.boolean().optional(),
});
type Args = z.output<typeof input>;

export const tool = defineTool({
  id: "github_repo_create",
  title: "Create a repository",
  description: "Create a repository, private by default.",
  help: "A template excludes license, gitignore, add_readme, homepage and internal visibility.",
  toolset: "repos",
  effect: "admin",
  input,
  output: z.object({
    repo: z.string(),
    url: z.string(),
    visibility: z.string(),
    created: z.boolean(),
  }),
  examples: [{ repo: "acme/gadgets", license: "mit", add_readme: true }],
  targets: repoTargets,

  async run(args, context) {
    const isInternal = args.visibility === "internal";
    enforce(
      ...NOT_WITH_TEMPLATE.map((name) => atMostOne(args, "template", name)),
      args.template &&
        isInternal &&
        rejected(
          "A template cannot make an internal repository.",
          "Make it private, then use github_repo_visibility.",
        ),
    );
    const scope = await context.repository(args.repo);
    const source = args.template
      ? repoBeside(scope, parseRepo(args.template, "template"), "template")
      : undefined;
    const [owner, viewer, existing] = await checkAll([
      findOwner(scope.github, scope.repo.owner),
      attempt(findViewer(scope.github)),
      findByPresentName(scope),
      source && checkTemplate(source),
    ]);
    const isViewer = !(viewer instanceof ToolError) && sameName(viewer.login, owner.login);
    enforce(
      existing && rejected(`${existing.repo} exists already.`, "Choose another name."),
      !owner.isOrganization &&
        !isViewer &&
        rejected(
          `${owner.login} is another user.`,
          "Create it under your own login or an organization.",
        ),
      isInternal && !owner.isOrganization && internalNeedsOrganization(),
    );

    const write = send(scope, args, source, owner.isOrganization).then((made) => ({
      repo: made.full_name,
      url: made.html_url,
      visibility: made.visibility ?? (made.private ? "private" : "public"),
    }));
    const { repo, url, visibility } = await settleWrite(write, {
      needs: needsToCreateIn(owner.login),
      readBack: () => findByPresentName(scope),
    });
    return { repo, url, visibility, created: true };
  },
});

/** A name that only redirects to a renamed repository is free. */
async function findByPresentName(scope: RepoScope): Promise<Settings | undefined> {
  const found = await findSettings(scope);
  return found && sameName(found.repo, slugOf(scope.repo)) ? found : undefined;
}

async function checkTemplate(source: RepoScope): Promise<void> {
  const template = await findSettings(source);
  if (!template) {
    throw rejected(
      `The template ${slugOf(source.repo)} was not found.`,
      "Check the name, and that the token can see it.",
    );
  }
  if (!template.is_template) {
    throw rejected(
      `${template.repo} is not a template.`,
      "Set is_template on it with github_repo_edit.",
    );
  }
}

function send(
  { github, repo }: RepoScope,
  args: Args,
  source: RepoScope | undefined,
  isOrganization: boolean,
) {
  // GitHub's own default is public.
  const common = {
    name: repo.name,
    description: args.description,
    private: args.visibility !== "public",
  };
  if (source) {
    const template = { template_owner: source.repo.owner, template_repo: source.repo.name };
    return github.rest("POST /repos/{template_owner}/{template_repo}/generate", {
      ...template,
      ...common,
      owner: repo.owner,
    });
  }
  const contents = {
    ...common,
    homepage: args.homepage,
    auto_init: args.add_readme,
    license_template: args.license?.toLowerCase(),
    gitignore_template: args.gitignore,
  };
  if (!isOrganization) return github.rest("POST /user/repos", contents);
  // Only the description of Enterprise Cloud lists internal.
  return github.rest("POST /orgs/{org}/repos", {
    ...contents,
    org: repo.owner,
    visibility: args.visibility as "private",
  });
}
