import type { Readable } from "node:stream";
import * as z from "zod";
import { attempt, rejected, ToolError } from "../../errors.ts";
import { badCursor } from "../../github/paging.ts";
import { slugOf } from "../../github/references.ts";
import { quote } from "../../names.ts";
import { cursorArg, intArg, repoArg, textArg } from "../../tool/args.ts";
import type { Context, RepoScope } from "../../tool/context.ts";
import { defineMethod } from "../../tool/define.ts";
import { errorsResult, pageResult, stepErrors } from "../../tool/results.ts";
import { atMostOne, enforce } from "../../tool/rules.ts";
import { openForRest } from "../repo/rest-scope.ts";
import { chunksInTime, openLog, SAVE_LOG, scanLog } from "./download.ts";
import { finderOf } from "./grep.ts";
import { findJob, jobArg, listJobs, pickJob } from "./jobs.ts";
import { clip } from "./lines.ts";
import {
  findRun,
  idOf,
  openRepositoryOf,
  openRun,
  parseActionsUrl,
  runArg,
  stateOf,
} from "./lookup.ts";
import { inPrivateFolder, saveStream } from "./saving.ts";

const LONGEST_LINE = 2000;
/** What a model's text holds. A larger page would be downloaded again for each part of it. */
const MODEL_PAGE = 16_000;

export const log = defineMethod({
  title: "Read, search or save a job's log",
  input: z.strictObject({
    job: jobArg,
    run: runArg.optional().meta({ help: "Needed only when job is a name." }),
    repo: repoArg,
    grep: textArg(500)
      .optional()
      .describe("Text in any case; a|b, a.*b")
      .meta({ verbatim: true, help: "Only the lines that hold it." }),
    from_line: z.int().min(1).optional().meta({ help: "Counted from 1, as in an excerpt." }),
    limit: intArg(1, 1000, 200),
    save: z.boolean().optional().describe("Whole log to a file"),
    cursor: cursorArg,
  }),
  output: z.object({
    repo: z.string(),
    job: z.number(),
    /** Each line after its number. */
    log: z.string().nullable(),
    path: z.string().optional(),
    bytes: z.number().optional(),
    ...pageResult,
    hints: z.array(z.string()),
    errors: errorsResult,
  }),
  subject: "job",
  examples: [
    { run: 30000000001, job: "test", grep: "FAIL|expected" },
    { run: 30000000001, job: "typecheck", from_line: 10, limit: 20 },
  ],

  async run(args, context) {
    const { grep, cursor, limit, save } = args;
    enforce(
      atMostOne({ save, grep: grep || undefined }, "save", "grep"),
      atMostOne(args, "save", "from_line"),
      cursor && !/^[1-9]\d{0,14}$/.test(cursor) && badCursor(cursor),
    );
    const { scope, job } = await openJob(args, context);
    // A log does not say whose code printed it. The guard learns that from the run.
    if (context.guard?.isLockdown) {
      const { run_id } = await findJob(scope, job);
      await findRun({ ...scope, id: Number(run_id), attempt: undefined });
    }
    const subject = { repo: slugOf(scope.repo), job };
    if (save) {
      context.guard?.checkDownload("this log");
      const file = await inPrivateFolder(context, async (folder) =>
        saveStream(
          chunksInTime(await openExplained(scope, job), context, SAVE_LOG),
          folder,
          `job-${job}.log`,
          context,
        ),
      );
      return { ...subject, log: null, ...file, truncated: false, hints: [], errors: {} };
    }
    const from = cursor ? Number(cursor) : (args.from_line ?? 1);
    const room = context.caller === "model" ? MODEL_PAGE : Number.POSITIVE_INFINITY;
    const stream = await openExplained(scope, job);
    return { ...subject, ...(await readPage(stream, context, { from, grep, limit, room })) };
  },
});

async function openJob(args: { job: string; run?: string; repo?: string }, context: Context) {
  const { run, repo } = args;
  const url = parseActionsUrl(args.job);
  const job = idOf(args.job) ?? url?.job;
  if (url && job) return { scope: await openRepositoryOf(context, "job", url, repo), job };
  if (run) {
    const scope = await openRun({ run, repo }, context);
    return { scope, job: job ?? Number(pickJob(await listJobs(scope), args.job).id) };
  }
  if (job) return { scope: await openForRest(context, repo), job };
  throw rejected(`job ${quote(args.job)} is not a job's ID or URL.`, "For a name, also pass run.");
}

/** GitHub answers alike for an unknown job and for one without a log, so the job is asked. */
async function openExplained(scope: RepoScope, id: number): Promise<Readable> {
  const stream = await attempt(openLog(scope, id));
  if (!(stream instanceof ToolError)) return stream;
  if (stream.details?.status !== 404) throw stream;
  throw stream.adding(`Its state is ${stateOf(await findJob(scope, id))}.`);
}

async function readPage(
  stream: Readable,
  context: Context,
  { from, grep, limit, room }: { from: number; grep?: string; limit: number; room: number },
) {
  const find = grep ? finderOf(grep) : () => 0;
  const lines: string[] = [];
  let [size, total, lastShown, next] = [0, 0, 0, 0];
  let isClipped = false;

  const error = await scanLog(stream, context, (text, number) => {
    total = number;
    // A very long line comes in pieces, and is shown once.
    const at = number < from || number === lastShown ? -1 : find(text);
    if (at < 0) return true;
    const line = `${number}: ${clip(text, LONGEST_LINE, at)}`;
    size += Buffer.byteLength(line) + 1;
    if (lines.length === limit || size > room) {
      next = number;
      return false;
    }
    lines.push(line);
    lastShown = number;
    isClipped ||= text.length > LONGEST_LINE;
    return true;
  });

  const hints: string[] = [];
  if (lines.length === 0 && !error) hints.push(`No line matches. The log has ${total} lines.`);
  if (lines.length === 0 && /[[({?+]/.test(grep ?? "")) {
    hints.push("grep is no full regular expression: use text, a|b and a.*b.");
  }
  if (isClipped) hints.push("Long lines are cut at …: save gives them whole.");
  // After a break the last line may be incomplete, so it is read again.
  const cursor = next || (error && Math.max(from, total));
  return {
    log: lines.join("\n") || null,
    truncated: Boolean(cursor),
    ...(cursor ? { cursor: String(cursor) } : {}),
    hints,
    errors: stepErrors({ log: error }),
  };
}
