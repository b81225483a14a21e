import * as z from "zod";
import { checkAll, rejected, type ToolError } from "../../errors.ts";
import { settled } from "../../github/batch.ts";
import { commaListArg, repoArg } from "../../tool/args.ts";
import { type RepoScope, repoParameters, repoTargets } from "../../tool/context.ts";
import { defineTool } from "../../tool/define.ts";
import { writeResult } from "../../tool/results.ts";
import { enforce } from "../../tool/rules.ts";
import { checkOpen } from "../pr/lookup.ts";
import { readStacked, type StackedPull } from "../pr/mergeability.ts";
import { findRepository } from "../repo/lookup.ts";
import {
  explainingAbsence,
  fromRest,
  STACKS,
  type Stack,
  stackOf,
  stackOptions,
  stackResult,
} from "./api.ts";

export const tool = defineTool({
  id: "github_stack_link",
  title: "Link pull requests into a stack",
  description:
    "Stack pull requests, lowest first, each based on the one before. To extend a stack, start with its top.",
  help: "No base is changed, and two stacks cannot be joined.",
  toolset: "pull_requests",
  effect: "idempotent",
  input: z.strictObject({
    prs: commaListArg(z.int().min(1)).min(1),
    repo: repoArg,
  }),
  output: z.object({
    ...writeResult,
    stack: stackResult,
    changed: z.boolean(),
    created: z.boolean(),
    added: z.array(z.number()),
  }),
  examples: [{ prs: [122, 123, 124] }],
  subject: "prs",
  targets: repoTargets,

  async run({ prs, repo }, context) {
    const repeated = prs.find((number, index) => prs.indexOf(number) < index);
    if (repeated) throw rejected(`prs names ${repeated} twice.`, "Name each once.");
    const scope = await context.repository(repo);
    const [{ slug, foreign }, pulls] = await checkAll([
      findRepository(scope),
      checkAll(prs.map((number) => readStacked({ ...scope, number }))),
    ]);
    const existing = stackOf(pulls[0] as StackedPull);
    const added = checkNewLayers(pulls, existing);
    const changed = added.length > 0;
    const stack = existing && !changed ? existing : await link(scope, existing, added);
    return { repo: slug, stack, changed, created: !existing, added, foreign };
  },
});

/** The numbers that `existing`, the stack of the first, still lacks. */
function checkNewLayers(pulls: StackedPull[], existing: Stack | null): number[] {
  const held = existing?.layers.map(({ number }) => number) ?? [];
  const upward = held.slice(held.indexOf(pulls[0]?.number ?? 0));
  const expected = upward.slice(0, pulls.length);
  if (expected.some((number, index) => pulls[index]?.number !== number)) {
    throw rejected(
      `Stack ${existing?.number} holds ${held.join(", ")}, and can only grow at its top.`,
      `Start prs with ${held.at(-1)}, or unlink it first.`,
    );
  }
  if (!existing && pulls.length < 2) {
    throw rejected(
      "A new stack needs two pull requests.",
      "Add the one that is based on this one.",
    );
  }

  const fresh = pulls.slice(expected.length);
  for (const pull of fresh) checkOpen(pull, "be stacked");
  enforce(...fresh.map((pull) => layerProblem(pull, pulls[pulls.indexOf(pull) - 1])));
  return fresh.map(({ number }) => number);
}

function layerProblem(pull: StackedPull, beneath: StackedPull | undefined): ToolError | undefined {
  const { number, stack, baseRefName } = pull;
  if (stack) return rejected(`#${number} is in stack ${stack.number}.`, "Unlink that first.");
  if (pull.isCrossRepository) {
    return rejected(`#${number} comes from a fork, and cannot be stacked.`);
  }
  if (!beneath || baseRefName === beneath.headRefName) return undefined;
  return rejected(
    `#${number} is based on ${baseRefName}, not on ${beneath.headRefName} of #${beneath.number}.`,
    "Put the lowest first, or change its base with github_pr_edit.",
  );
}

async function link(scope: RepoScope, existing: Stack | null, added: number[]): Promise<Stack> {
  const { github } = scope;
  const parameters = { ...repoParameters(scope), pull_requests: added };
  const options = stackOptions(scope);
  const request = existing
    ? github.rest(
        `POST ${STACKS}/{stack_number}/add`,
        { ...parameters, stack_number: existing.number },
        options,
      )
    : github.rest(`POST ${STACKS}`, parameters, options);
  return settled(explainingAbsence(scope, request.then(fromRest)), async () =>
    stackOf(await readStacked({ ...scope, number: added.at(-1) as number })),
  );
}
