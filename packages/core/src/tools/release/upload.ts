import * as z from "zod";
import { checkAll, rejected } from "../../errors.ts";
import { repoArg } from "../../tool/args.ts";
import { repoTargets } from "../../tool/context.ts";
import { defineTool } from "../../tool/define.ts";
import { writeResult } from "../../tool/results.ts";
import { describeRepoWrite } from "../repo/writes.ts";
import { assetsArg, inspectAssets, openAssets } from "./asset-files.ts";
import { conflictingAsset } from "./assets.ts";
import { openReleaseToWrite, tagArg } from "./lookup.ts";
import { outOfTime, uploadAssets, uploadedResult } from "./uploads.ts";

export const tool = defineTool({
  id: "github_release_upload",
  title: "Upload assets to a release",
  description: "Upload assets to a release. Safe to repeat.",
  help: "An asset that is there with the same bytes is skipped. One with other bytes needs replace, and is kept until its successor is in place.",
  toolset: "releases",
  effect: "overwrite",
  input: z.strictObject({
    repo: repoArg,
    tag: tagArg,
    assets: assetsArg.min(1),
    replace: z.boolean().optional(),
  }),
  output: z.object({ ...writeResult, tag: z.string(), assets: uploadedResult }),
  subject: "tag",
  examples: [{ tag: "v1.1.0", assets: ["dist/widgets.zip"] }],
  targets: repoTargets,

  async run({ repo, tag, assets: paths, replace }, context) {
    const opened = await openAssets(context, paths);
    const scope = await context.repository(repo);
    const [{ repository, release }, files] = await checkAll([
      openReleaseToWrite(scope, tag),
      inspectAssets(scope.github, opened),
    ]);
    if (release.immutable) {
      throw rejected(`${tag} is immutable, so its assets cannot change.`, "Make a new release.");
    }
    const conflicts = files
      .filter((file) => conflictingAsset(release, file))
      .map(({ name }) => name);
    if (conflicts.length > 0 && !replace) {
      throw rejected(`${tag} already has ${conflicts.join(", ")}.`, "Set replace to overwrite.");
    }

    const { assets, failures, unsent } = await uploadAssets({ ...scope, release }, files, context);
    const missing = [...failures.keys(), ...unsent];
    if (missing.length > 0) {
      const [failure = outOfTime()] = failures.values();
      const applied = assets.map(({ name }) => name);
      throw failure.midway(missing, applied).adding("The call is safe to repeat.");
    }
    return { ...describeRepoWrite(repository), tag, assets };
  },
});
