import * as z from "zod";
import { attempt, ToolError } from "../../errors.ts";
import { settled } from "../../github/batch.ts";
import { slugOf } from "../../github/references.ts";
import { repoArg } from "../../tool/args.ts";
import { type RepoScope, repoParameters } from "../../tool/context.ts";
import { defineTool } from "../../tool/define.ts";
import { unavailableResult, writeResult } from "../../tool/results.ts";
import { prArg } from "../pr/lookup.ts";
import { findRepository } from "../repo/lookup.ts";
import {
  explainingAbsence,
  fromRest,
  readStack,
  STACKS,
  type Stack,
  stackNumberArg,
  stackOptions,
  stackResult,
  unavailableStack,
} from "./api.ts";
import { openStack } from "./lookup.ts";

export const tool = defineTool({
  id: "github_stack_unlink",
  title: "Dissolve a stack",
  description: "Dissolve a whole stack (stack or pr). Its pull requests stay.",
  help: "Merged and queued layers remain in it. No state, branch or base changes.",
  toolset: "pull_requests",
  effect: "overwrite",
  input: z.strictObject({ stack: stackNumberArg, pr: prArg.optional(), repo: repoArg }),
  output: z.object({
    ...writeResult,
    stack_number: z.number().nullable(),
    removed: z.array(z.number()),
    remaining: stackResult.nullable(),
    changed: z.boolean(),
    unavailable: unavailableResult,
  }),
  examples: [{ pr: 123 }],
  targets: async (args, context) => [slugOf((await openStack(args, context)).scope.repo)],

  async run(args, context) {
    const { scope, read } = await openStack(args, context);
    const [{ slug, foreign }, stack] = await Promise.all([findRepository(scope), read()]);
    const hasFreeLayers = stack?.layers.some(({ state }) => state !== "merged");
    const { remaining } =
      stack && hasFreeLayers ? await unstack(scope, stack) : { remaining: stack };
    const removed = numbersIn(stack).filter((number) => !numbersIn(remaining).includes(number));
    const changed = removed.length > 0;
    return {
      repo: slug,
      stack_number: stack?.number ?? null,
      removed,
      remaining,
      changed,
      foreign,
      unavailable: unavailableStack(scope),
    };
  },
});

function numbersIn(stack: Stack | null): number[] {
  return stack?.layers.map(({ number }) => number) ?? [];
}

function unstack(scope: RepoScope, { number, size }: Stack): Promise<{ remaining: Stack | null }> {
  const request = scope.github
    .restAnswer(
      `POST ${STACKS}/{stack_number}/unstack`,
      { ...repoParameters(scope), stack_number: number },
      stackOptions(scope),
    )
    .then(({ status, json }) => ({ remaining: status === 204 ? null : fromRest(json) }));
  return settled(explainingAbsence(scope, request, number), async () => {
    const now = await attempt(readStack(scope, number));
    if (now instanceof ToolError) return now.code === "not_found" && { remaining: null };
    return now.size < size && { remaining: now };
  });
}
