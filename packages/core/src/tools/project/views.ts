// Saved views. Only REST sets sorting and grouping, and only GraphQL the order of columns.
import { attempt, ToolError } from "../../errors.ts";
import { mutation, settled, type Write } from "../../github/batch.ts";
import {
  DeleteViewDocument,
  OrderColumnsDocument,
  ViewColumnsDocument,
} from "../../github/operations.generated.ts";
import { nodesOf } from "../../github/paging.ts";
import { findByName } from "../../names.ts";
import { type Board, type Field, readBoard, type View } from "./board.ts";

export interface WantedView {
  name: string;
  layout: "table" | "board" | "roadmap";
  filter?: string;
  columns?: Field[];
  groupBy?: Field;
  columnBy?: Field;
  sortBy?: Field;
  descending?: boolean;
}

export function findView({ views }: Board, name: string): View | undefined {
  return findByName(views, name, (view) => view.name);
}

/** `ordering` is the write that puts its columns in order, which REST ignores. */
export async function createView(board: Board, wanted: WantedView) {
  const { name, columns } = wanted;
  const view = await settled(postByEitherIds(board, wanted), async () =>
    findView(await readBoard(board), name),
  );
  return { view, ordering: columns && orderColumns(board, view, columns) };
}

/** GitHub does not promise that a field's databaseId is its number in REST. */
async function postByEitherIds(board: Board, wanted: WantedView): Promise<View> {
  const made = await attempt(postView(board, wanted));
  if (!(made instanceof ToolError)) return made;
  const restIds = made.code === "invalid_argument" && (await otherRestIds(board));
  if (!restIds) throw made;
  return postView(board, wanted, restIds);
}

async function postView(
  board: Board,
  wanted: WantedView,
  restIds?: ReadonlyMap<string, number>,
): Promise<View> {
  const { github, owner, number: project_number } = board;
  const { name, layout, filter, columns, groupBy, columnBy, sortBy, descending } = wanted;
  const idOf = ({ id, restId }: Field) => restIds?.get(id) ?? restId ?? 0;
  const settings = {
    project_number,
    name,
    layout,
    filter,
    visible_fields: columns?.map(idOf),
    group_by: groupBy && [idOf(groupBy)],
    vertical_group_by: columnBy && [idOf(columnBy)],
    sort_by: sortBy && [[idOf(sortBy), descending ? "desc" : "asc"]],
  };
  const made =
    board.ownerType === "organization"
      ? await github.rest("POST /orgs/{org}/projectsV2/{project_number}/views", {
          org: owner,
          ...settings,
        })
      : // Despite its name, user_id takes the login.
        await github.rest("POST /users/{user_id}/projectsV2/{project_number}/views", {
          user_id: owner,
          ...settings,
        });
  return {
    id: made.node_id,
    number: made.number,
    name: made.name,
    layout: made.layout,
    filter: made.filter ?? null,
  };
}

/** Undefined unless REST numbers some field otherwise than GraphQL does. */
async function otherRestIds({ github, owner, ownerType, number, fields }: Board) {
  const page = { project_number: number, per_page: 100 };
  const listed = await attempt(
    ownerType === "organization"
      ? github.rest("GET /orgs/{org}/projectsV2/{project_number}/fields", { org: owner, ...page })
      : github.rest("GET /users/{username}/projectsV2/{project_number}/fields", {
          username: owner,
          ...page,
        }),
  );
  if (listed instanceof ToolError) return undefined;
  const ids = new Map(listed.map(({ node_id = "", id }) => [node_id, Number(id)]));
  return fields.some(({ id, restId }) => ids.get(id) !== restId) ? ids : undefined;
}

function orderColumns({ github }: Board, view: View, columns: Field[]): Write<object> {
  const visibleFieldIds = columns.map(({ id }) => id);
  return mutation(
    OrderColumnsDocument,
    { input: { viewId: view.id, configuration: { visibleFieldIds } } },
    {
      read: (data) => data.updateProjectV2View?.projectV2View,
      async readBack() {
        const { node } = await github.query(ViewColumnsDocument, { id: view.id });
        const shown =
          node?.__typename === "ProjectV2View" ? nodesOf(node.configuration.visibleFields) : [];
        return String(shown.map(({ id }) => id)) === String(visibleFieldIds) && view;
      },
    },
  );
}

export function deleteView(board: Board, view: View): Write<object> {
  return mutation(
    DeleteViewDocument,
    { input: { viewId: view.id } },
    {
      read: (data): object | null => data.deleteProjectV2View,
      readBack: async () =>
        (await readBoard(board)).views.every(({ id }) => id !== view.id) && view,
    },
  );
}
