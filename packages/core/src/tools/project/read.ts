import * as z from "zod";
import { allNodes, badCursor, nodesOf } from "../../github/paging.ts";
import { cursorArg, intArg, repoArg } from "../../tool/args.ts";
import { defineMethod, defineReadTool } from "../../tool/define.ts";
import { pageResult, unavailableParts, unavailableResult } from "../../tool/results.ts";
import { atMostOne, enforce } from "../../tool/rules.ts";
import { doubtAboutNone } from "../issue/boards.ts";
import {
  type BoardSummary,
  briefField,
  describeBoard,
  describeField,
  fieldResult,
  isCustom,
  projectResult,
  toSummary,
} from "./board.ts";
import { itemList } from "./item-list.ts";
import { boardArgs, locateBoard, ownerArg, ownerLogin } from "./lookup.ts";
import { linkedShelf, ownerShelf, type Shelf } from "./shelves.ts";

const view = defineMethod({
  title: "View a board's fields and views",
  input: z.strictObject(boardArgs),
  output: z.object({
    project: projectResult.extend({
      id: z.string(),
      owner_type: z.string(),
      closed: z.boolean(),
      can_update: z.boolean(),
    }),
    route: z.string(),
    considered: z.array(z.object({ route: z.string(), outcome: z.string() })),
    fields: z.array(fieldResult),
    views: z.array(
      z.object({
        number: z.number(),
        name: z.string(),
        layout: z.string(),
        filter: z.string().nullable(),
      }),
    ),
  }),
  examples: [{}, { project: "acme/1" }],

  brief: ({ project: { id: _, ...project }, route, fields, views }) => ({
    project,
    route,
    fields: fields.filter(isCustom).map(briefField),
    built_in_fields: fields.filter((field) => !isCustom(field)).map(({ name }) => name),
    views,
  }),

  async run(args, context) {
    const { board, route, considered } = await locateBoard(context, args);
    return {
      project: {
        ...describeBoard(board),
        id: board.id,
        owner_type: board.ownerType,
        closed: board.closed,
        can_update: board.canUpdate,
      },
      route,
      considered,
      fields: board.fields.map(describeField),
      views: board.views.map(({ id: _, ...shown }) => shown),
    };
  },
});

const list = defineMethod({
  title: "List an owner's boards, or those linked to a repository",
  input: z.strictObject({
    owner: ownerArg.optional(),
    repo: repoArg,
    include_closed: z.boolean().optional(),
    limit: intArg(1, 100, 30),
    cursor: cursorArg,
  }),
  output: z.object({
    projects: z.array(projectResult.extend({ closed: z.boolean() })),
    unavailable: unavailableResult.optional(),
    ...pageResult,
  }),
  rows: "projects",
  examples: [{ owner: "acme" }],

  async run(args, context) {
    enforce(atMostOne(args, "owner", "repo"));
    const { owner, include_closed, limit, cursor } = args;
    const scope = owner ? undefined : await context.repository(args.repo);
    const github = scope?.github ?? (await context.github());
    const shelf = scope ? linkedShelf(scope) : ownerShelf(github, ownerLogin(owner as string));
    // Boards come newest first, so the cursor is the number of the last one shown.
    if (cursor && !/^\d+$/.test(cursor)) throw badCursor(cursor);
    const isWanted = ({ closed, number }: BoardSummary) =>
      (include_closed || !closed) && (!cursor || number < Number(cursor));
    const boards = await firstBoards(shelf, isWanted, limit + 1);
    const doubt = boards.length === 0 && !cursor && (await doubtAboutNone(github));
    if (doubt) {
      return { projects: [], unavailable: unavailableParts({ projects: doubt }), truncated: false };
    }
    const projects = boards
      .slice(0, limit)
      .map((board) => ({ ...describeBoard(board), closed: board.closed }));
    return boards.length > limit
      ? { projects, truncated: true, cursor: String(projects.at(-1)?.number) }
      : { projects, truncated: false };
  },
});

/** Reads pages until `count` wanted boards are in. */
async function firstBoards(
  shelf: Shelf,
  isWanted: (board: BoardSummary) => boolean,
  count: number,
) {
  return allNodes(async (after) => {
    const page = await shelf.page(after);
    return { ...page, nodes: nodesOf(page).map(toSummary).filter(isWanted) };
  }, count);
}

export const tool = defineReadTool({
  id: "github_project_read",
  title: "Read boards",
  description:
    "Read project boards. view: fields and views. list: boards of owner or repo. item_list: items with values. In all board tools, project is a number, URL or title (default Roadmap).",
  help: "A title is looked for among the open boards that are linked to the repository, then its organization's, then your own.",
  toolset: "projects",
  methods: { view, list, item_list: itemList },
});
