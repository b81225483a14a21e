import { existsSync, statSync } from "node:fs";
import {
  type ClientOptions,
  createToolbox,
  type FlagKinds,
  type ParsedFlags,
  readFlags,
  SETTINGS,
  settingFlags,
  settingsFromFlags,
  type Toolbox,
  ToolError,
} from "@gh-tools/core";
import { type Io, UsageError } from "./io.ts";

export const CLI_SETTINGS = SETTINGS.filter(({ serverOnly }) => !serverOnly);

/** Runs a step in which any refusal is wrong usage. */
function asUsage<Result>(step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw error instanceof ToolError ? new UsageError(error.explanation) : error;
  }
}

/** Reads a command's own flags, the settings' flags and `--cwd`. */
export function parseFlags(args: readonly string[], own: FlagKinds = {}): ParsedFlags {
  return asUsage(() => readFlags(args, { ...settingFlags(CLI_SETTINGS), cwd: "value", ...own }));
}

export function toolboxFor(
  parsed: ParsedFlags,
  io: Io,
  caller: "model" | "person",
  defaults: ClientOptions = {},
): Toolbox {
  const cwd = parsed.flags.get("cwd")?.at(-1);
  if (cwd && !(existsSync(cwd) && statSync(cwd).isDirectory())) {
    throw new UsageError(`--cwd ${JSON.stringify(cwd)} is not a folder that exists.`);
  }
  const options = {
    ...defaults,
    ...settingsFromFlags(CLI_SETTINGS, parsed),
    env: io.env,
    cwd,
  };
  return asUsage(() => createToolbox(options, caller));
}
