import * as z from "zod";
import { checkAll, rejected } from "../../errors.ts";
import { LONGEST_TITLE, repoArg, textArg } from "../../tool/args.ts";
import { repoParameters, repoTargets } from "../../tool/context.ts";
import { defineTool } from "../../tool/define.ts";
import { errorsResult, stepErrors, writeResult } from "../../tool/results.ts";
import { findRepository } from "../repo/lookup.ts";
import { describeRepoWrite, settleWrite } from "../repo/writes.ts";
import { assetsArg, inspectAssets, openAssets } from "./asset-files.ts";
import {
  findByTag,
  findTagCommit,
  NEEDS_RELEASING,
  notesArg,
  recentReleases,
  resolveTarget,
  tagArg,
  tagFixesTarget,
  targetArg,
} from "./lookup.ts";
import { outOfTime, uploadAssets, uploadedResult } from "./uploads.ts";

export const tool = defineTool({
  id: "github_release_create",
  title: "Draft a release",
  description:
    "Draft a release, with its assets. Nothing is tagged or public until github_release_publish.",
  help: "Given notes come before generated ones. If an upload fails the draft stays, `missing` names the assets that it lacks, and github_release_upload finishes the work.",
  toolset: "releases",
  effect: "add",
  input: z.strictObject({
    repo: repoArg,
    tag: tagArg,
    target: targetArg,
    title: textArg(LONGEST_TITLE).optional(),
    notes: notesArg,
    generate_notes: z.boolean().optional(),
    prerelease: z.boolean().optional(),
    assets: assetsArg.optional(),
  }),
  output: z.object({
    ...writeResult,
    tag: z.string(),
    url: z.string(),
    draft: z.boolean(),
    assets: uploadedResult,
    missing: z.array(z.string()),
    errors: errorsResult,
  }),
  subject: "tag",
  examples: [{ tag: "v2.0.0", title: "Discounts", generate_notes: true }],
  targets: repoTargets,
  brief: ({ assets, missing, ...result }) => ({
    ...result,
    assets: assets.length > 0 ? assets.map(({ name }) => name) : null,
    missing: missing.length > 0 ? missing : null,
    hint: missing.length > 0 ? "Send the missing assets with github_release_upload." : null,
  }),

  async run({ repo, tag, ...args }, context) {
    const opened = await openAssets(context, args.assets);
    const scope = await context.repository(repo);
    const [repository, existing, tagCommit, target, files] = await checkAll([
      findRepository(scope),
      findByTag(scope, tag),
      findTagCommit(scope, tag),
      args.target && resolveTarget(scope, args.target),
      inspectAssets(scope.github, opened),
    ]);
    if (existing) {
      throw rejected(
        `${tag} has a ${existing.isDraft ? "draft" : "release"} already.`,
        "Use github_release_edit or github_release_upload.",
      );
    }
    if (target && tagCommit) throw tagFixesTarget(tag);

    const write = scope.github.rest("POST /repos/{owner}/{repo}/releases", {
      ...repoParameters(scope),
      tag_name: tag,
      target_commitish: target,
      name: args.title,
      body: args.notes,
      generate_release_notes: args.generate_notes,
      prerelease: args.prerelease,
      draft: true,
    });
    const release = await settleWrite(write, {
      needs: NEEDS_RELEASING,
      readBack: async () =>
        (await recentReleases(scope)).find((made) => made.draft && made.tag_name === tag),
    });
    const { assets, failures, unsent } = await uploadAssets({ ...scope, release }, files, context);
    return {
      ...describeRepoWrite(repository),
      tag,
      url: release.html_url,
      draft: release.draft,
      assets,
      missing: [...failures.keys(), ...unsent],
      errors: stepErrors({
        ...Object.fromEntries([...failures].map(([name, error]) => [`assets.${name}`, error])),
        assets: unsent.length > 0 ? outOfTime() : undefined,
      }),
    };
  },
});
