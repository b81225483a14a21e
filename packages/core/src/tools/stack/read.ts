import * as z from "zod";
import { badCursor } from "../../github/paging.ts";
import { slugOf } from "../../github/references.ts";
import { cursorArg, intArg, repoArg } from "../../tool/args.ts";
import { type RepoScope, repoParameters } from "../../tool/context.ts";
import { defineMethod, defineReadTool } from "../../tool/define.ts";
import { pageResult, unavailableResult } from "../../tool/results.ts";
import { prArg } from "../pr/lookup.ts";
import { openForRest } from "../repo/rest-scope.ts";
import {
  explainingAbsence,
  STACKS,
  stackNumberArg,
  stackOptions,
  stackResult,
  unavailableStack,
} from "./api.ts";
import { openStack } from "./lookup.ts";

const rowResult = stackResult.omit({ layers: true }).extend({ prs: z.array(z.number()) });

const view = defineMethod({
  title: "View a stack",
  input: z.strictObject({ stack: stackNumberArg, pr: prArg.optional(), repo: repoArg }),
  output: z.object({
    repo: z.string(),
    stack: stackResult.nullable(),
    unavailable: unavailableResult,
  }),
  examples: [{ pr: 123 }, { stack: 1 }],
  brief: (result) => ({ ...result, stack: result.stack ?? "none" }),

  async run(args, context) {
    const { scope, read } = await openStack(args, context);
    return { repo: slugOf(scope.repo), stack: await read(), unavailable: unavailableStack(scope) };
  },
});

const list = defineMethod({
  title: "List stacks",
  input: z.strictObject({
    repo: repoArg,
    state: z.enum(["open", "all"]).default("open"),
    limit: intArg(1, 100, 30),
    cursor: cursorArg,
  }),
  output: z.object({ repo: z.string(), stacks: z.array(rowResult), ...pageResult }),
  rows: "stacks",
  examples: [{}],
  brief: (result) => ({
    ...result,
    stacks: result.stacks.map((row) => ({ ...row, prs: row.prs.join(" ") })),
  }),

  async run({ repo, state, limit, cursor }, context) {
    if (cursor && !/^\d+$/.test(cursor)) throw badCursor(cursor);
    const scope = await openForRest(context, repo);
    const below = Number(cursor ?? Number.POSITIVE_INFINITY);
    const isWanted = (row: Row) => row.number < below && (row.open || state === "all");
    const found = await explainingAbsence(scope, findStacks(scope, isWanted, limit + 1));
    const stacks = found.slice(0, limit);
    const truncated = found.length > limit;
    return {
      repo: slugOf(scope.repo),
      stacks,
      truncated,
      ...(truncated && { cursor: String(stacks.at(-1)?.number) }),
    };
  },
});

type Row = z.output<typeof rowResult>;

/** GitHub lists the newest first, and cannot filter by state. */
async function findStacks(scope: RepoScope, isWanted: (row: Row) => boolean, enough: number) {
  const found: Row[] = [];
  const parameters = { ...repoParameters(scope), per_page: 100 };
  for await (const { data } of scope.github.restPages(
    `GET ${STACKS}`,
    parameters,
    stackOptions(scope),
  )) {
    const rows = data.map(({ number, base, open, pull_requests: pulls }) => ({
      number,
      base: base.ref,
      open,
      size: pulls.length,
      prs: pulls.map((pull) => pull.number),
    }));
    if (found.push(...rows.filter(isWanted)) >= enough) break;
  }
  return found;
}

export const tool = defineReadTool({
  id: "github_stack_read",
  title: "Read stacks",
  description: "Read stacks of pull requests. view (stack or pr). list.",
  toolset: "pull_requests",
  methods: { view, list },
});
