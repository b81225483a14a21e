// Putting issues and pull requests on a board, with their values and a starting Status.
import * as z from "zod";
import { attempt, rejected, ToolError } from "../../errors.ts";
import { mutation, type Outcome, type Write } from "../../github/batch.ts";
import { AddItemDocument } from "../../github/operations.generated.ts";
import { findByName } from "../../names.ts";
import type { FieldValue } from "../../tool/args.ts";
import type { Context, NumberedScope, RepoScope } from "../../tool/context.ts";
import { type Board, briefBoard, describeBoard, findField, projectResult } from "./board.ts";
import { findItemShowing } from "./holding.ts";
import { boardTargets, findBoard, projectArg } from "./lookup.ts";
import {
  boardFieldsArg,
  type Cell,
  cellFor,
  describeCells,
  holdsCell,
  type Item,
  optionValue,
  resolveCells,
  toItem,
  valuesResult,
  writeCell,
} from "./values.ts";

/** GitHub's boards can take several seconds to learn of a new issue. */
const NEW_CONTENT_DELAYS = [1000, 2000, 4000, 5000];

export const placementArgs = {
  project: projectArg.describe("Board to add it to"),
  fields: boardFieldsArg,
};

export const placementResult = projectResult
  .extend({ item_id: z.string(), fields: valuesResult })
  .nullable();

interface PlacementArgs {
  project?: string;
  fields?: Record<string, FieldValue>;
}

/** A board, and the checked values for one item. */
export interface Placement {
  board: Board;
  cells: Cell[];
}

/** An issue or pull request: its node ID, and where to read it. */
export interface Content {
  id: string;
  scope: NumberedScope;
}

/** Joins the lookup. Undefined when the call names no board. */
export async function preparePlacement(
  context: Context,
  scope: RepoScope,
  { project, fields }: PlacementArgs,
): Promise<Placement | undefined> {
  const board = await findNamedBoard(context, scope, project);
  const cells = cellsOn(context, board, fields);
  return board && { board, cells };
}

/** Unlike in the board tools, no `project` means no board. */
export async function findNamedBoard(
  context: Context,
  scope: RepoScope,
  project: string | undefined,
): Promise<Board | undefined> {
  return project ? findBoard(context, { project, repo: scope }) : undefined;
}

export function cellsOn(
  { clock }: Context,
  board: Board | undefined,
  fields: PlacementArgs["fields"] = {},
): Cell[] {
  if (board) return resolveCells(board, clock.now(), fields);
  if (Object.keys(fields).length === 0) return [];
  throw rejected("fields are values on a board, and no board is named.", "Pass project too.");
}

export async function placementTargets(
  context: Context,
  scope: RepoScope,
  { project }: PlacementArgs,
): Promise<string[]> {
  return project ? boardTargets({ project, repo: scope }, context) : [];
}

/**
 * Adds one issue or pull request. It never throws: `failures` are steps for `stepErrors`.
 * One that is not new may be on the board already, and then keeps its Status.
 */
export async function place(
  context: Context,
  placement: Placement | undefined,
  content: Content,
  isNew = true,
) {
  if (!placement) return { project: null, failures: {} };
  const { board, cells } = placement;
  const item = await addToBoard(context, board, content);
  if (item instanceof ToolError) return { project: null, failures: { project: item } };
  const keepsStatus = !isNew && hasStatus(board, item);
  const filling = new Filling(item, keepsStatus ? cells : withStartingStatus(board, cells, false));
  await fillItems(board, [filling]);
  return { project: describePlacement(board, filling), failures: filling.failures };
}

export function describePlacement(board: Board, { item, values }: Filling) {
  return { ...describeBoard(board), item_id: item.id, fields: values };
}

/** Board tools take the issue itself, so a model needs no item ID. */
export function briefPlacement(project: z.output<typeof placementResult>) {
  return project && { board: briefBoard(project), fields: project.fields };
}

/** Pass its outcome to `settleAddition`. */
export function addItem(board: Board, content: Content): Write<Item> {
  return mutation(
    AddItemDocument,
    { input: { projectId: board.id, contentId: content.id } },
    {
      read: ({ addProjectV2ItemById: payload }) => payload?.item && toItem(payload.item),
      readBack: () => findItemShowing(content.scope, board),
    },
  );
}

/** Gets past the two refusals that mean no harm: a workflow was quicker, or the issue is too new. */
export async function settleAddition(
  context: Context,
  board: Board,
  content: Content,
  { result, error }: Outcome<Item>,
  [delay, ...laterDelays] = NEW_CONTENT_DELAYS,
): Promise<Item | ToolError> {
  if (!error) return result;
  if (/already exists/i.test(error.message)) {
    return (await attempt(findItemShowing(content.scope, board))) ?? error;
  }
  const { clock, signal, finishBy } = context;
  if (error.code !== "not_found" || !delay || clock.now() + delay > finishBy) return error;
  const cancellation = await attempt(clock.sleep(delay, signal));
  if (cancellation) return cancellation;
  return addToBoard(context, board, content, laterDelays);
}

export async function addToBoard(
  context: Context,
  board: Board,
  content: Content,
  delays?: number[],
): Promise<Item | ToolError> {
  const [outcome] = await board.github.batch([addItem(board, content)]);
  return settleAddition(context, board, content, outcome, delays);
}

/** Adding what is on the board already gives its item, and then the Status is someone's choice. */
export function hasStatus(board: Board, { cells }: Item): boolean {
  const field = findField(board, "Status");
  return Boolean(field && cellFor(cells, field));
}

/** Adds the Status in which a new item starts, unless `cells` give one. */
export function withStartingStatus(board: Board, cells: Cell[], isBlocked: boolean): Cell[] {
  const field = findField(board, "Status");
  if (!field?.options || field.issue_field || cellFor(cells, field)) return cells;
  const option = (isBlocked ? ["Waiting", "Todo"] : ["Todo"])
    .map((name) => findByName(field.options ?? [], name, (each) => each.name))
    .find(Boolean);
  return option ? [{ field, value: optionValue(option) }, ...cells] : cells;
}

/** The values wanted for one item, and what became of each. */
export class Filling {
  readonly item: Item;
  readonly wanted: Cell[];
  /** Those that the item does not hold yet. */
  readonly pending: Cell[];
  readonly failed = new Map<Cell, ToolError>();

  constructor(item: Item, wanted: Cell[]) {
    this.item = item;
    this.wanted = wanted;
    this.pending = wanted.filter((cell) => !holdsCell(item, cell));
  }

  /** The wanted values that the item holds now. */
  get values(): Record<string, FieldValue> {
    return describeCells(this.wanted.filter((cell) => !this.failed.has(cell)));
  }

  /** The steps that were written, as `fields.<Name>` or `clear_fields.<Name>`. */
  get changed(): string[] {
    return this.pending.filter((cell) => !this.failed.has(cell)).map(stepOf);
  }

  get failures(): Record<string, ToolError> {
    return Object.fromEntries([...this.failed].map(([cell, error]) => [stepOf(cell), error]));
  }
}

function stepOf({ field, value }: Cell): string {
  return `${value ? "fields" : "clear_fields"}.${field.name}`;
}

/** Writes the pending values of any number of items in one batch. */
export async function fillItems({ github }: Board, fillings: readonly Filling[]): Promise<void> {
  const steps = fillings.flatMap((filling) => filling.pending.map((cell) => ({ filling, cell })));
  const outcomes = await github.batch(
    steps.map(({ filling, cell }) => writeCell(github, filling.item, cell)),
  );
  for (const [index, { filling, cell }] of steps.entries()) {
    const error = outcomes[index]?.error;
    if (error) filling.failed.set(cell, error);
  }
}
