// A repository's own properties: reading them, and the one route that writes them.
import * as z from "zod";
import { ToolError } from "../../errors.ts";
import { RepoSettingsDocument } from "../../github/operations.generated.ts";
import { nodesOf } from "../../github/paging.ts";
import type { RestParameters } from "../../github/rest.ts";
import { textArg } from "../../tool/args.ts";
import { type RepoScope, repoParameters, repoVariables } from "../../tool/context.ts";
import { lower } from "../../tool/results.ts";
import { required } from "./lookup.ts";
import { differences, isEmpty, NEEDS_ADMIN, settleWrite } from "./writes.ts";

export const visibilityArg = z.enum(["public", "private", "internal"]);
export const descriptionArg = textArg(350).optional();
export const homepageArg = textArg(255).optional();

export const settingsResult = z.object({
  repo: z.string(),
  url: z.string(),
  description: z.string().nullable(),
  homepage: z.string().nullable(),
  visibility: visibilityArg,
  archived: z.boolean(),
  is_template: z.boolean(),
  fork: z.string().nullable(),
  default_branch: z.string().nullable(),
  topics: z.array(z.string()),
  license: z.string().nullable(),
  template: z.string().nullable(),
  pushed_at: z.string().nullable(),
  owner_type: z.string(),
  permission: z.string().nullable(),
  features: z.object({
    issues: z.boolean(),
    wiki: z.boolean(),
    projects: z.boolean(),
    discussions: z.boolean(),
  }),
  merge: z.object({
    merge_commit: z.boolean(),
    squash: z.boolean(),
    rebase: z.boolean(),
    auto_merge: z.boolean(),
    delete_branch_on_merge: z.boolean(),
    update_branch: z.boolean(),
  }),
});
export type Settings = z.output<typeof settingsResult>;

export async function findSettings(scope: RepoScope): Promise<Settings | null> {
  const { repository: found } = await scope.github.query(
    RepoSettingsDocument,
    repoVariables(scope),
  );
  if (!found) return null;
  const { spdxId, name: licenseName = null } = found.licenseInfo ?? {};
  return {
    repo: found.nameWithOwner,
    url: found.url,
    description: found.description,
    homepage: found.homepageUrl || null,
    visibility: lower(found.visibility),
    archived: found.isArchived,
    is_template: found.isTemplate,
    fork: found.parent?.nameWithOwner ?? null,
    default_branch: found.defaultBranchRef?.name ?? null,
    topics: nodesOf(found.repositoryTopics).map(({ topic }) => topic.name),
    license: spdxId && spdxId !== "NOASSERTION" ? spdxId : licenseName,
    template: found.templateRepository?.nameWithOwner ?? null,
    pushed_at: found.pushedAt,
    owner_type: lower(found.owner.__typename),
    permission: found.viewerPermission && lower(found.viewerPermission),
    features: {
      issues: found.hasIssuesEnabled,
      wiki: found.hasWikiEnabled,
      projects: found.hasProjectsEnabled,
      discussions: found.hasDiscussionsEnabled,
    },
    merge: {
      merge_commit: found.mergeCommitAllowed,
      squash: found.squashMergeAllowed,
      rebase: found.rebaseMergeAllowed,
      auto_merge: found.autoMergeAllowed,
      delete_branch_on_merge: found.deleteBranchOnMerge,
      update_branch: found.allowUpdateBranch,
    },
  };
}

export async function readSettings(scope: RepoScope): Promise<Settings> {
  return required(scope, await findSettings(scope));
}

/** The settings by the names that REST, and so the edit tool, has for them. */
export function asWritten({ features, merge, ...settings }: Settings) {
  return {
    description: settings.description,
    homepage: settings.homepage,
    default_branch: settings.default_branch,
    visibility: settings.visibility,
    archived: settings.archived,
    is_template: settings.is_template,
    has_issues: features.issues,
    has_wiki: features.wiki,
    has_projects: features.projects,
    has_discussions: features.discussions,
    allow_merge_commit: merge.merge_commit,
    allow_squash_merge: merge.squash,
    allow_rebase_merge: merge.rebase,
    allow_auto_merge: merge.auto_merge,
    delete_branch_on_merge: merge.delete_branch_on_merge,
    allow_update_branch: merge.update_branch,
  };
}
export type SettingChanges = Partial<ReturnType<typeof asWritten>>;

/** Returns the names of the changes that GitHub accepted and did not make. */
export async function writeSettings(scope: RepoScope, changes: SettingChanges): Promise<string[]> {
  const route = "PATCH /repos/{owner}/{repo}";
  // The description of github.com lacks has_discussions and internal, which it takes all the same.
  const parameters = { ...repoParameters(scope), ...changes } as RestParameters<typeof route>;
  const write = scope.github
    .rest(route, parameters)
    .then((held) => Object.keys(differences(changes, { ...changes, ...held })));
  return settleWrite(write, {
    needs: NEEDS_ADMIN,
    readBack: async () => isEmpty(differences(changes, asWritten(await readSettings(scope)))) && [],
  });
}

export function ignoredSetting(name: string): ToolError {
  return new ToolError("forbidden", `GitHub took the request, and left ${name} as it was.`, {
    hint: "The plan or a policy of the organization may rule it out.",
  });
}

/** For tools that make one change, which must hold. */
export async function writeSetting(scope: RepoScope, change: SettingChanges): Promise<void> {
  const [ignored] = await writeSettings(scope, change);
  if (ignored) throw ignoredSetting(ignored);
}
