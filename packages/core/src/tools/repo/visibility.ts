import * as z from "zod";
import { rejected } from "../../errors.ts";
import { repoArg } from "../../tool/args.ts";
import { repoTargets } from "../../tool/context.ts";
import { defineTool } from "../../tool/define.ts";
import { internalNeedsOrganization } from "./owners.ts";
import { readSettings, visibilityArg, writeSetting } from "./settings.ts";

export const tool = defineTool({
  id: "github_repo_visibility",
  title: "Change who can see a repository",
  description: "Change who can see a repository.",
  help: "Going public exposes the whole history and the Actions logs. Either way, GitHub erases stars and watchers, and detaches forks.",
  toolset: "repos",
  effect: "admin",
  input: z.strictObject({ repo: repoArg, visibility: visibilityArg }),
  output: z.object({ repo: z.string(), visibility: visibilityArg, previous: visibilityArg }),
  examples: [{ visibility: "private" }],
  targets: repoTargets,

  async run({ repo: given, visibility }, context) {
    const scope = await context.repository(given);
    const { repo, visibility: previous, owner_type } = await readSettings(scope);
    if (visibility === previous) throw rejected(`${repo} is ${previous} already.`);
    if (visibility === "internal" && owner_type !== "organization") {
      throw internalNeedsOrganization();
    }
    await writeSetting(scope, { visibility });
    return { repo, visibility, previous };
  },
});
