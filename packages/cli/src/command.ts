// A command for people: `<noun> <verb> [flags]`.
import { type CommandDetails, isOn, type Toolbox, ToolError, type ToolInfo } from "@gh-tools/core";
import { argumentsFrom, flagKinds } from "./arguments.ts";
import { commandHelp } from "./help.ts";
import type { Io } from "./io.ts";
import { printJson, printJsonError } from "./machine.ts";
import type { PlanResult } from "./plan-view.ts";
import { parseFlags, toolboxFor } from "./selection.ts";
import { defuse, draw, painter, progressLine } from "./terminal.ts";

export async function runCommand(
  tool: ToolInfo,
  command: CommandDetails,
  words: string[],
  io: Io,
): Promise<number> {
  const parsed = parseFlags(words, {
    ...flagKinds(command),
    json: "switch",
    yes: "switch",
    help: "switch",
  });
  if (isOn(parsed, "help")) {
    io.stdout().write(`${commandHelp(tool, command)}\n`);
    return 0;
  }
  const toolbox = toolboxFor(parsed, io, "person", { toolsets: "all" });
  const progress = progressLine(io);
  try {
    const args = await argumentsFrom(command, parsed, io);
    const mustAsk = tool.class === "admin" && !isOn(parsed, "yes");
    const pin = mustAsk ? await confirm(toolbox, tool, args, io) : undefined;
    const { result, blocks } = await toolbox
      .invoke(tool.id, args, { signal: io.signal, onProgress: progress.show, pin })
      .finally(progress.clear);
    if (isOn(parsed, "json")) {
      printJson(result, io);
    } else if (tool.id === "github_issue_plan") {
      await printPlan(result as PlanResult, io);
    } else {
      io.stdout().write(`${await draw(blocks(), io)}\n`);
    }
    return 0;
  } catch (error) {
    if (isOn(parsed, "json") || !(error instanceof ToolError)) return printJsonError(error, io);
    io.stderr().write(
      `${defuse(error.summary)}\n${error.code === "internal_error" ? `${error.cause}\n` : ""}`,
    );
    return 1;
  }
}

async function printPlan(plan: PlanResult, io: Io): Promise<void> {
  const { drawPlan } = await import("./plan-view.ts");
  io.stdout().write(`${drawPlan(plan, painter(io))}\n`);
}

/** Gives the pin that holds the call to what was approved. */
async function confirm(toolbox: Toolbox, tool: ToolInfo, args: object, io: Io) {
  if (!io.stdin().isTTY) {
    throw new ToolError(
      "declined",
      "This command asks first, and there is no terminal to ask on.",
      { hint: "Pass --yes." },
    );
  }
  const approval = await toolbox.approval(tool.id, args, { signal: io.signal });
  if (approval.invalid) throw approval.invalid;
  const { createInterface } = await import("node:readline/promises");
  const terminal = createInterface({ input: io.stdin(), output: io.stderr() });
  const answer = await terminal
    .question(`${approval.text()}\n\nGo ahead? [y/N] `, { signal: io.signal })
    .catch(() => "");
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new ToolError("declined", "Nothing was done.");
  return approval.pin;
}
