// A board's status updates: the notes that say whether its work is on track.
import * as z from "zod";
import {
  type StatusUpdateFragment,
  StatusUpdatesDocument,
} from "../../github/operations.generated.ts";
import type { Context } from "../../tool/context.ts";
import { loginOf, lower } from "../../tool/results.ts";
import type { BoardAddress } from "../project/board.ts";
import { type BoardArgs, findBoard, plainAddressOf } from "../project/lookup.ts";

interface Paging {
  first: number;
  after?: string;
}

export const updateResult = z.object({
  status: z.string().nullable(),
  author: z.string(),
  created_at: z.string(),
  start_date: z.string().nullable(),
  target_date: z.string().nullable(),
  body: z.string(),
});

export function describeUpdate(update: StatusUpdateFragment): z.output<typeof updateResult> {
  return {
    status: update.status && lower(update.status),
    author: loginOf(update.creator),
    created_at: update.createdAt,
    start_date: update.startDate,
    target_date: update.targetDate,
    body: update.body ?? "",
  };
}

/** Newest first. */
export async function readUpdates({ github, owner, number }: BoardAddress, paging: Paging) {
  const data = await github.query(StatusUpdatesDocument, { owner, number, ...paging });
  return data.repositoryOwner?.projectV2?.statusUpdates;
}

/** For a board that is named by number, both come in one round trip. */
export async function findBoardWithUpdates(context: Context, args: BoardArgs, paging: Paging) {
  const address = await plainAddressOf(context, args);
  const [board, early] = await Promise.all([
    findBoard(context, args),
    address && readUpdates(address, paging),
  ]);
  return { board, updates: early ?? (await readUpdates(board, paging)) };
}
