// Prints a laid-out result for a model, one page at a time.
import type { ToolError } from "../errors.ts";
import { type Block, labelOf } from "./layout.ts";

/** The most that every host shows whole. */
const LARGEST_TEXT = 20_000;

/** Where a page starts. `before` is the length of all that precedes it, to notice a change. */
interface Position {
  piece: number;
  offset: number;
  before: number;
}

/** How a read goes on: the tool's own cursor, and where in that result's text. */
export interface Resume {
  cursor: unknown;
  position: Position | undefined;
}

interface Piece {
  /** Printed above it, and again at the top of a page that starts with it. */
  head: string;
  /** It follows a piece with the same head. */
  continues?: boolean;
  text: string;
  fenced?: boolean;
}

const ROOM_FOR_FOOTER = 200;
const SMALLEST_SLICE = 500;

/** A text cursor wraps the tool's own: the call is run again, and shown from further on. */
export function splitCursor(cursor: unknown): Resume {
  const match = typeof cursor === "string" && /^text:(\d+):(\d+):(\d+):(.*)$/s.exec(cursor.trim());
  if (!match) return { cursor, position: undefined };
  const [piece = 0, offset = 0, before = 0] = match.slice(1, 4).map(Number);
  return { cursor: match[4] || undefined, position: { piece, offset, before } };
}

/** Without `resume`, as for a write, what does not fit is left out. */
export function renderText(blocks: Block[], resume?: Resume): string {
  // The tool's cursor comes last: following it sooner would skip the rest of this result.
  const isCursor = ({ depth, key }: Block) =>
    depth === 0 && (key === "truncated" || key === "cursor");
  const pieces = [
    ...blocks.filter((block) => !isCursor(block)),
    ...blocks.filter(isCursor),
  ].flatMap(toPieces);
  const lengthBefore = (piece: number) =>
    pieces.slice(0, piece).reduce((sum, { text }) => sum + text.length, 0);
  const ownCursor = String(resume?.cursor ?? "");
  const start = resume?.position ?? { piece: 0, offset: 0, before: 0 };

  const lines: string[] = [];
  if (lengthBefore(start.piece) !== start.before) {
    lines.push("note: the result changed since the last page");
  }
  let room = LARGEST_TEXT - ROOM_FOR_FOOTER - Buffer.byteLength(ownCursor + lines.join());
  for (let index = start.piece; index < pieces.length; index++) {
    const piece = pieces[index] as Piece;
    const isFirst = index === start.piece;
    const offset = isFirst ? start.offset : 0;
    const { printed, taken } = fit(piece, offset, room, isFirst);
    if (printed) lines.push(printed);
    room -= Buffer.byteLength(printed) + 1;
    if (offset + taken >= piece.text.length && printed) continue;

    const cursor = `text:${index}:${offset + taken}:${lengthBefore(index)}:${ownCursor}`;
    const way = resume
      ? `For the rest, repeat the call with cursor: ${cursor}`
      : "Read the changed items for the rest.";
    lines.push(`cut: over 20,000 bytes. ${way}`);
    break;
  }
  return lines.join("\n");
}

/** `code: message`, then what to do next. */
export function renderError({ code, message, hint }: ToolError): string {
  const tail = hint ? ` ${hint}` : "";
  const shown = headOf(message, LARGEST_TEXT - ROOM_FOR_FOOTER - Buffer.byteLength(tail));
  return `${code}: ${shown}${shown === message ? "" : "… (cut)"}${tail}`;
}

function toPieces(block: Block): Piece[] {
  const label = labelOf(block);
  if (block.kind === "line") return [{ head: "", text: `${label} ${block.value}`.trimEnd() }];
  if (block.kind === "text") return [{ head: label, text: block.text, fenced: true }];
  const head = `${label}\n${block.columns.join("|")}`;
  return block.rows.map((row, index) => ({ head, continues: index > 0, text: row.join("|") }));
}

/** As much of a piece as fits. Only a text is split, unless the piece is alone on its page. */
function fit(piece: Piece, offset: number, room: number, isFirst: boolean) {
  const head = piece.continues && !isFirst ? "" : piece.head + (offset > 0 ? " (continued)" : "");
  const rest = piece.text.slice(offset);
  for (let size = room; size >= SMALLEST_SLICE || size === room; ) {
    const slice = headOf(rest, size);
    if (slice !== rest && !piece.fenced && !isFirst) break;
    const fence = piece.fenced ? fenceFor(slice) : "";
    const printed = [head, fence, slice, fence].filter(Boolean).join("\n");
    const excess = Buffer.byteLength(printed) - room;
    if (excess <= 0) return { printed, taken: slice.length };
    size = Math.min(size, Buffer.byteLength(slice));
    size -= Math.min(excess, Math.ceil(size / 2));
  }
  return { printed: "", taken: 0 };
}

/** Longer than any run of backticks inside, so that no content can close it. */
function fenceFor(text: string): string {
  let longest = 2;
  for (const [run] of text.matchAll(/`{3,}/g)) longest = Math.max(longest, run.length);
  return "`".repeat(longest + 1);
}

/** The longest start of `text` that fits in `bytes`, ending on a code point. */
export function headOf(text: string, bytes: number): string {
  if (text.length * 3 <= bytes) return text;
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, bytes))).read);
}
