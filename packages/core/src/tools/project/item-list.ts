import * as z from "zod";
import { attempt, checkAll, rejected, ToolError } from "../../errors.ts";
import { parseRepo, slugOf } from "../../github/references.ts";
import { findByName, sameName } from "../../names.ts";
import { cursorArg, intArg, nameArg } from "../../tool/args.ts";
import type { Context } from "../../tool/context.ts";
import { defineMethod } from "../../tool/define.ts";
import { asOption } from "../../tool/field-values.ts";
import { pageResult } from "../../tool/results.ts";
import { shortReference } from "../issue/lookup.ts";
import {
  type Board,
  type BoardAddress,
  boardReference,
  briefBoard,
  describeBoard,
  findField,
  projectResult,
} from "./board.ts";
import { boardArgs, findBoard, plainAddressOf } from "./lookup.ts";
import { boardItems, contentResult, type ListedItem, PAGE_SIZE } from "./pages.ts";
import { describeCells, valuesResult } from "./values.ts";

const input = z.strictObject({
  ...boardArgs,
  status: nameArg.optional().meta({ description: "A,B or -A to exclude", commas: true }),
  content_type: z.enum(["issue", "pr", "draft"]).optional(),
  content_repo: nameArg
    .optional()
    .meta({ help: "Only this repository's issues and pull requests." }),
  search: nameArg.optional().describe("In titles"),
  include_archived: z.boolean().optional(),
  limit: intArg(1, 2000, 100),
  cursor: cursorArg,
});
type Args = z.output<typeof input>;

const itemResult = z.object({
  item_id: z.string(),
  archived: z.boolean(),
  fields: valuesResult,
  content: contentResult.nullable(),
});

/** `term` says the same in the board's filter syntax, where that is safe. */
interface Filter {
  term?: string;
  accepts(item: ListedItem): boolean;
}

export const itemList = defineMethod({
  title: "List a board's items",
  subject: "project",
  input,
  output: z.object({
    project: projectResult,
    /** The repository that a bare number means in other calls. */
    default_repo: z.string().nullable(),
    count: z.number(),
    ...pageResult,
    items: z.array(itemResult),
  }),
  rows: "items",
  examples: [{ project: 1, status: "-Done", limit: 10 }],

  brief: ({ project, default_repo, items, truncated, cursor }) => ({
    project: briefBoard(project),
    items: briefItems(items, default_repo),
    drafts: items.some(({ content }) => content?.body)
      ? items.flatMap(({ item_id, content }) =>
          content?.body ? [{ item_id, body: content.body }] : [],
        )
      : undefined,
    truncated,
    cursor,
  }),

  async run(args, context) {
    const filters = contentFilters(args);
    const address = await plainAddressOf(context, args);
    const finding = findBoard(context, args);
    // A board that is named by number can be read while it is looked up.
    const canStart = address && !args.status;
    const [board, page] = await checkAll([
      finding,
      canStart ? collect(context, address, args, filters) : undefined,
    ]).catch(async (error) => {
      await finding;
      throw error;
    });
    if (args.status) filters.push(...statusFilters(board, args.status));
    const { items, cursor } = page ?? (await collect(context, board, args, filters));
    const home = await attempt(context.repository());
    return {
      project: describeBoard(board),
      default_repo: home instanceof ToolError ? null : slugOf(home.repo),
      count: items.length,
      ...(cursor ? { truncated: true, cursor } : { truncated: false }),
      items: items.map(({ id, archived, cells, content }) => ({
        item_id: id,
        archived,
        fields: describeCells(cells),
        content,
      })),
    };
  },
});

async function collect(
  { clock, finishBy }: Context,
  board: BoardAddress,
  args: Args,
  filters: Filter[],
) {
  const items: ListedItem[] = [];
  const listing = {
    query: filters.flatMap(({ term }) => term ?? []).join(" "),
    includeArchived: args.include_archived ?? false,
    first: filters.every(({ term }) => term) ? Math.min(args.limit, PAGE_SIZE) : PAGE_SIZE,
    after: args.cursor,
  };
  for await (const item of boardItems(board, listing)) {
    const isWanted = listing.includeArchived || !item.archived;
    if (isWanted && filters.every(({ accepts }) => accepts(item))) items.push(item);
    const mustStop = items.length === args.limit || clock.now() > finishBy;
    if (mustStop && !item.isLast) return { items, cursor: item.cursor };
  }
  return { items, cursor: undefined };
}

function contentFilters({ content_type, content_repo, search }: Args): Filter[] {
  const filters: Filter[] = [];
  if (content_type) {
    filters.push({
      term: `is:${content_type}`,
      accepts: ({ content }) => content?.type === content_type,
    });
  }
  if (content_repo) {
    const slug = slugOf(parseRepo(content_repo, "content_repo"));
    filters.push({
      term: `repo:${slug}`,
      accepts: ({ content }) => sameName(content?.repo ?? "", slug),
    });
  }
  if (search) {
    const fold = (text = "") => text.normalize().toLowerCase();
    filters.push({ accepts: ({ content }) => fold(content?.title).includes(fold(search)) });
  }
  return filters;
}

function statusFilters(board: Board, text: string): Filter[] {
  const { name, options } = findField(board, "Status") ?? {};
  if (!name || !options) {
    throw rejected(`Board ${boardReference(board)} has no Status field.`, "Leave status out.");
  }
  const isOption = (word: string) => findByName(options, word, (option) => option.name);
  const isOneWord = isOption(text) || isOption(text.replace(/^-/, ""));
  const words = isOneWord ? [text] : text.split(",").map((word) => word.trim());
  const choices = words.filter(Boolean).map((word) => {
    const excludes = word.startsWith("-") && !isOption(word);
    return { excludes, status: asOption(name, excludes ? word.slice(1) : word, options).name };
  });

  return [false, true].flatMap((excludes): Filter[] => {
    const statuses = choices
      .filter((each) => each.excludes === excludes)
      .map(({ status }) => status);
    if (statuses.length === 0) return [];
    // GitHub answers a filter that it misreads with no error, so only plain names go into one.
    const isPlain = statuses.every((status) => /^[a-z][\w ]*$/i.test(status));
    const term = `${excludes ? "-" : ""}status:${statuses.map((status) => `"${status}"`).join(",")}`;
    const accepts = ({ cells }: ListedItem) =>
      statuses.includes(describeCells(cells)[name] as string) !== excludes;
    return [{ term: isPlain ? term : undefined, accepts }];
  });
}

/** A bare `#12`, passed back, names the default repository's issue, so only its pages show them. */
function briefItems(items: z.output<typeof itemResult>[], defaultRepo: string | null) {
  const repos = items.flatMap(({ content }) => content?.repo ?? []);
  const isQualified = repos.some((repo) => !sameName(repo, defaultRepo ?? ""));
  return items.map((item) => briefItem(item, isQualified));
}

/** One flat row, in which `item` is what the item tools take. */
function briefItem(
  { item_id, archived, fields, content }: z.output<typeof itemResult>,
  isQualified: boolean,
) {
  if (!content) return { item: item_id, type: "hidden", archived };
  const { number, url: _, body: __, parent, sub_issues, ...rest } = content;
  const { repo = "" } = content;
  const home = isQualified ? "" : repo;
  const row = {
    item: number ? shortReference({ number, repo }, home) : item_id,
    ...rest,
    repo: home || null,
    parent: parent && shortReference(parent, home),
    sub_issues: sub_issues?.total ? `${sub_issues.completed}/${sub_issues.total}` : null,
    archived,
  };
  // A lower-case name could be taken for one of the row's own keys.
  const values = Object.entries(fields).map(([name, value]) => [
    /^[a-z_]+$/.test(name) ? `fields.${name}` : name,
    value,
  ]);
  return { ...row, ...Object.fromEntries(values) };
}
