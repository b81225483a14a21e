// The sub-commands for programs: one line of JSON on standard output, and nothing else there.
import { isOn, type ParsedFlags, rejected, ToolError } from "@gh-tools/core";
import { type Io, readText, UsageError } from "./io.ts";
import { parseFlags, toolboxFor } from "./selection.ts";

export function printJson(value: unknown, io: Io): void {
  io.stdout().write(`${JSON.stringify(value)}\n`);
}

/** Prints a failure as JSON, and gives the exit status. */
export function printJsonError(error: unknown, io: Io): number {
  if (!(error instanceof ToolError)) throw error;
  if (error.code === "internal_error") io.stderr().write(`${error.cause}\n`);
  printJson({ error }, io);
  return 1;
}

export function list(args: string[], io: Io): number {
  const parsed = parseFlags(args);
  if (parsed.positionals.length > 0) {
    throw new UsageError("list takes only flags. To list issues, run: issue list");
  }
  const tools = toolboxFor(parsed, io, "model").tools.map(({ commands: _, details, ...tool }) => ({
    ...tool,
    class: tool.class === "admin" ? "administrative" : tool.class,
    output_schema: details().output_schema,
  }));
  printJson(tools, io);
  return 0;
}

export async function run(args: string[], io: Io): Promise<number> {
  const parsed = parseFlags(args, { pin: "value", text: "switch" });
  const id = toolIdOf("run", parsed);
  const pin = parsed.flags.get("pin")?.at(-1);
  if (pin !== undefined && !/^[0-9a-f]{64}$/.test(pin)) {
    throw new UsageError("--pin takes the 64 hex digits that target printed.");
  }
  const toolbox = toolboxFor(parsed, io, "model");
  try {
    const { result, text } = await toolbox.invoke(id, await readArguments(io), {
      signal: io.signal,
      pin,
    });
    printJson({ result: isOn(parsed, "text") ? text() : result }, io);
    return 0;
  } catch (error) {
    return printJsonError(error, io);
  }
}

/** Tells a host what to ask approval for, whichever tools are switched on. */
export async function target(args: string[], io: Io): Promise<number> {
  const parsed = parseFlags(args, { language: "value", harness_language: "value", text: "switch" });
  const id = toolIdOf("target", parsed);
  const language = parsed.flags.get("language")?.at(-1)?.split(/[-_]/)[0];
  const toolbox = toolboxFor(parsed, io, "model", { toolsets: "all", language });
  try {
    const hostLanguage = parsed.flags.get("harness_language")?.at(-1);
    const options = { signal: io.signal, hostLanguage };
    const approval = await toolbox.approval(id, await readArguments(io), options);
    const { resources, title, words, description, pin } = approval;
    const prompt = isOn(parsed, "text") ? approval.text() : undefined;
    printJson({ resources, title, words, description, pin, prompt }, io);
    return 0;
  } catch (error) {
    return printJsonError(error, io);
  }
}

function toolIdOf(command: string, { positionals: [id, ...extra] }: ParsedFlags): string {
  if (id && extra.length === 0) return id;
  throw new UsageError(
    `${command} takes one tool ID, and its arguments as JSON on standard input.`,
  );
}

async function readArguments(io: Io): Promise<unknown> {
  const text = io.stdin().isTTY ? "" : await readText("-", io);
  try {
    return text.trim() ? JSON.parse(text) : {};
  } catch {
    throw rejected("Standard input is not JSON.", "Pass the arguments as one JSON object.");
  }
}
