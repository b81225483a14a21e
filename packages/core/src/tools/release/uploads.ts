// Uploads assets side by side, and no more of them than the call has time for.
import pLimit from "p-limit";
import * as z from "zod";
import { attempt, ToolError } from "../../errors.ts";
import type { Context } from "../../tool/context.ts";
import type { AssetFile } from "./asset-files.ts";
import { holdsAlready, putAsset, type ReleaseScope } from "./assets.ts";

const MOST_PARALLEL_UPLOADS = 6;
/** Above this, an upload waits for the line's bandwidth more than for GitHub. */
const LARGE_FILE = 16 * 2 ** 20;

export const uploadedResult = z.array(
  z.object({
    name: z.string(),
    size: z.number(),
    result: z.enum(["uploaded", "replaced", "unchanged"]),
  }),
);
type Uploaded = z.output<typeof uploadedResult>[number];

/** It never throws for one asset: the others go on. `unsent` are those that there was no time for. */
export async function uploadAssets(scope: ReleaseScope, files: AssetFile[], context: Context) {
  const onSent = progressFor(files, context);
  const inTurn = scheduleFor(context);
  const outcomes = new Map<AssetFile, Uploaded["result"] | ToolError | undefined>();
  await Promise.all(
    // Largest first, so that the uploads before one are a safe guess of how long it will take.
    files
      .toSorted((a, b) => b.size - a.size)
      .map(async (file) => {
        const put = () => attempt(putAsset(scope, file, (bytes) => onSent(file, bytes)));
        outcomes.set(file, await (holdsAlready(scope.release, file) ? put() : inTurn(file, put)));
      }),
  );

  const assets: Uploaded[] = [];
  const failures = new Map<string, ToolError>();
  const unsent: string[] = [];
  for (const file of files) {
    const result = outcomes.get(file);
    if (!result) {
      unsent.push(file.name);
    } else if (result instanceof ToolError) {
      failures.set(file.name, result);
    } else {
      assets.push({ name: file.name, size: file.size, result });
    }
  }
  return { assets, failures, unsent };
}

export function outOfTime(): ToolError {
  const message = "Some assets were not sent, because the call ran out of time.";
  return new ToolError("upstream_error", message, {
    hint: "Send those with github_release_upload.",
    details: { not_sent: true },
  });
}

/**
 * Gives the function that runs an upload in its turn, or skips it if it would outlast the call.
 * An upload cannot be resumed, so none is broken off, and the first ones always start.
 */
function scheduleFor({ clock, finishBy }: Context) {
  const together = pLimit(MOST_PARALLEL_UPLOADS);
  // Large files that share the line may all miss a deadline which each alone would meet.
  const large = Number.isFinite(finishBy) ? pLimit(1) : together;
  let longest: number | undefined;
  return <Result>({ size }: AssetFile, upload: () => Promise<Result>) =>
    (size > LARGE_FILE ? large : together)(async () => {
      const started = clock.now();
      if (longest !== undefined && started + longest > finishBy) return undefined;
      const result = await upload();
      longest = Math.max(longest ?? 0, clock.now() - started);
      return result;
    });
}

/** Reports the bytes of all files together, once for each per cent. */
function progressFor(files: AssetFile[], { progress }: Context) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const sent = new Map<AssetFile, number>();
  let done = 0;
  let shown = -1;
  return (file: AssetFile, bytes: number) => {
    done += bytes - (sent.get(file) ?? 0);
    sent.set(file, bytes);
    const percent = Math.floor((100 * done) / total);
    if (percent <= shown) return;
    shown = percent;
    progress({ message: "Uploading bytes", done, total });
  };
}
