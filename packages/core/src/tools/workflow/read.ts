import * as z from "zod";
import { ToolError } from "../../errors.ts";
import { WorkflowFileDocument } from "../../github/operations.generated.ts";
import { slugOf } from "../../github/references.ts";
import { quote } from "../../names.ts";
import { nameArg, repoArg } from "../../tool/args.ts";
import { repoVariables } from "../../tool/context.ts";
import { defineMethod, defineReadTool } from "../../tool/define.ts";
import { unavailableParts, unavailableResult } from "../../tool/results.ts";
import { required } from "../repo/lookup.ts";
import { openForRest } from "../repo/rest-scope.ts";
import { findWorkflow, listWorkflows, workflowArg, workflowResult } from "./lookup.ts";

const list = defineMethod({
  title: "List workflows, disabled ones too",
  input: z.strictObject({ repo: repoArg }),
  output: z.object({ repo: z.string(), workflows: z.array(workflowResult) }),
  examples: [{}],

  async run({ repo }, context) {
    const scope = await openForRest(context, repo);
    const workflows = (await listWorkflows(scope)).map(({ url: _, ...workflow }) => workflow);
    return { repo: slugOf(scope.repo), workflows };
  },
});

const view = defineMethod({
  title: "Read a workflow, with its file",
  input: z.strictObject({
    workflow: workflowArg,
    repo: repoArg,
    ref: nameArg.optional().meta({ help: "A branch, tag or commit. Default: the default branch." }),
  }),
  output: z.object({
    repo: z.string(),
    workflow: workflowResult.extend({ url: z.string() }),
    ref: z.string(),
    file: z.string().nullable(),
    hints: z.array(z.string()),
    unavailable: unavailableResult.optional(),
  }),
  examples: [{ workflow: "ci.yml" }],

  async run(args, context) {
    const scope = await openForRest(context, args.repo);
    const workflow = await findWorkflow(scope, args.workflow);
    const at = args.ref ?? "HEAD";
    const variables = { ...repoVariables(scope), ref: at, file: `${at}:${workflow.path}` };
    const { data, errorAt } = await scope.github.queryPartial(WorkflowFileDocument, variables);
    const refusal = errorAt("");
    const found = refusal ? data.repository : required(scope, data.repository);
    const repo = slugOf(scope.repo);
    if (args.ref && !refusal && !found?.commit) {
      throw new ToolError("not_found", `${repo} has no branch, tag or commit ${quote(at)}.`, {
        hint: "Check the name, or push it first.",
      });
    }

    const ref = args.ref ?? found?.defaultBranchRef?.name ?? at;
    const file = found?.file && "text" in found.file ? found.file.text : null;
    const result = { repo, workflow, ref, file, hints: [] };
    if (refusal) return { ...result, unavailable: unavailableParts({ file: refusal }) };
    const absence = `${ref} has no file ${workflow.path}: it is on another ref, or GitHub itself runs this workflow.`;
    return file === null ? { ...result, hints: [absence] } : result;
  },
});

export const tool = defineReadTool({
  id: "github_workflow_read",
  title: "Read workflows",
  description:
    "Read Actions workflows. list, or view (workflow, ref): its file, with the inputs it takes.",
  toolset: "actions",
  methods: { list, view },
});
