import * as z from "zod";
import { checkAll } from "../../errors.ts";
import { settled } from "../../github/batch.ts";
import { repoArg } from "../../tool/args.ts";
import { repoParameters, repoTargets } from "../../tool/context.ts";
import { defineTool } from "../../tool/define.ts";
import { writeResult } from "../../tool/results.ts";
import { findRepository } from "../repo/lookup.ts";
import { findWorkflow, workflowArg, workflowResult } from "./lookup.ts";

export const tool = defineTool({
  id: "github_workflow_enable",
  title: "Enable or disable a workflow",
  description: "Switch a workflow on or off.",
  help: "Runs that have begun go on.",
  toolset: "actions",
  effect: "admin",
  input: z.strictObject({ workflow: workflowArg, enabled: z.boolean(), repo: repoArg }),
  output: z.object({ ...writeResult, workflow: workflowResult, changed: z.boolean() }),
  examples: [{ workflow: "ci.yml", enabled: false }],
  targets: repoTargets,

  async run({ enabled, ...args }, context) {
    const scope = await context.repository(args.repo);
    const [{ slug, foreign }, { url: _, ...workflow }] = await checkAll([
      findRepository(scope),
      findWorkflow(scope, args.workflow),
    ]);
    const isAsWanted = ({ state }: typeof workflow) => (state === "active") === enabled;
    if (isAsWanted(workflow)) return { repo: slug, workflow, changed: false, foreign };

    const route = enabled
      ? "PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/enable"
      : "PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/disable";
    await settled<unknown>(
      scope.github.restAnswer(route, { ...repoParameters(scope), workflow_id: workflow.id }),
      async () => isAsWanted(await findWorkflow(scope, String(workflow.id))),
    );
    const state = enabled ? "active" : "disabled_manually";
    return { repo: slug, workflow: { ...workflow, state }, changed: true, foreign };
  },
});
