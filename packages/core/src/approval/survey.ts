// Works out from a tool's definition, its arguments and live data what a call is about to do.
import { attempt, ToolError } from "../errors.ts";
import { slugOf } from "../github/references.ts";
import type { Context, RepoScope } from "../tool/context.ts";
import type { ToolInfo } from "../tool/info.ts";
import { outlineArguments } from "./arguments.ts";
import type { Arguments, Outline } from "./outline.ts";
import { SUBJECTS, type SubjectArgs } from "./subjects.ts";
import { nameBoard, nameReference, nameRepository, withTitles } from "./titles.ts";

export interface PlannedCall {
  info: ToolInfo;
  args: Arguments;
  resources: string[];
}

/** Every name is asked for in the same tick, so that they share one lookup. */
export async function survey(call: PlannedCall, context: Context): Promise<Outline> {
  const { info, args, resources } = call;
  const kind = SUBJECTS.find(({ tools, argument }) => tools.test(info.id) && args[argument]);
  const opened = await kind?.open(args as unknown as SubjectArgs, context);
  const scope = opened?.scope ?? (await defaultScope(call, context));
  const { [kind?.argument ?? "repo"]: _subject, repo: _repo, ...others } = args;

  const [subject, repository, board, named] = await Promise.all([
    opened?.name(),
    scope && isWrittenTo(scope, call) ? nameRepository(scope) : undefined,
    nameBoard(resources, opened?.scope ? { ...args, repo: opened.scope } : args, context),
    withTitles(others, (text) => nameReference(text, scope, context)),
  ]);
  const name = subject?.name ?? repository?.name;
  const schema = info.details().commands[0]?.input ?? {};
  const head = schema.properties?.head_sha ? subject?.head : undefined;
  const { project: _, ...withoutBoard } = named;
  const { facts, text } = outlineArguments(board ? withoutBoard : named, schema);
  return {
    subject: name ?? board ?? resources.join(", "),
    facts: [
      ...(repository?.facts ?? []),
      ...(name && board ? [{ name: "project", value: board }] : []),
      ...(subject?.facts ?? []),
      ...(head ? [{ name: "commit", value: head }] : []),
      ...facts,
    ],
    text: text ?? subject?.text,
    guards: { head_sha: head, layer_shas: subject?.layers },
  };
}

/** A call on a board, or on the account, may be made where there is no repository. */
async function defaultScope({ info, args, resources }: PlannedCall, context: Context) {
  if (!info.input_schema.properties?.repo) return undefined;
  const scope = await attempt(context.repository(args.repo as string | undefined));
  if (!(scope instanceof ToolError)) return scope;
  if (resources.includes("*")) throw scope;
  return undefined;
}

function isWrittenTo({ repo }: RepoScope, { info, resources }: PlannedCall): boolean {
  return info.id !== "github_repo_create" && resources.includes(slugOf(repo).toLowerCase());
}
