import { tools } from "@gh-tools/core";
import type { Job } from "./job.ts";

/** The tools, and the methods of read tools, that no job calls. */
function untimedCommands(jobs: Job[]): string[] {
  const nameOf = (tool: string, method: unknown) => (method ? `${tool} ${method}` : tool);
  const called = jobs
    .flatMap(({ calls }) => calls)
    .flatMap(({ tool, args }) => [tool, nameOf(tool, args.method)]);
  return tools
    .flatMap(({ id, commands }) => commands.map(({ method }) => nameOf(id, method)))
    .filter((name) => !called.includes(name));
}

export function printCoverage(jobs: Job[]): void {
  const untimed = untimedCommands(jobs);
  if (untimed.length > 0) process.exitCode = 1;
  console.log(
    untimed.length > 0
      ? `\nNo job calls ${untimed.join(", ")}. Add one for each.`
      : `\nEach of the ${tools.length} tools, and each method of a read tool, is in some job.`,
  );
}
