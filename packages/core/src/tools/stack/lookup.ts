import { rejected } from "../../errors.ts";
import type { Context, RepoScope } from "../../tool/context.ts";
import { openPull } from "../pr/lookup.ts";
import { readStacked } from "../pr/mergeability.ts";
import { openForRest } from "../repo/rest-scope.ts";
import { readStack, type Stack, stackOf } from "./api.ts";

interface StackArgs {
  stack?: number;
  pr?: string;
  repo?: string;
}

/** The repository of a stack that is named by its number or by a layer, and how to read it. */
export async function openStack(
  { stack, pr, repo }: StackArgs,
  context: Context,
): Promise<{ scope: RepoScope; read(): Promise<Stack | null> }> {
  if (Boolean(stack) === Boolean(pr)) {
    throw rejected(
      "Exactly one of stack and pr is needed.",
      "Give the stack's number, or any pull request in it.",
    );
  }
  if (stack) {
    const scope = await openForRest(context, repo);
    return { scope, read: () => readStack(scope, stack) };
  }
  const scope = await openPull({ pr, repo }, context);
  return { scope, read: async () => stackOf(await readStacked(scope)) };
}
