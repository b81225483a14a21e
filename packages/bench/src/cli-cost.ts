// The CPU time and peak memory of one command, which leave out the sandbox's.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROGRAMS, type Rig, type RunOptions } from "@gh-tools/e2e";
import { timed } from "./figures.ts";

/** On Linux `maxRSS` starts from the parent's size, so the process's own peak is read instead. */
const REPORT_USAGE = `process.on("exit", () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  const kilobytes = process.platform === "linux"
    ? /VmHWM:\\s*(\\d+)/.exec(require("node:fs").readFileSync("/proc/self/status", "utf8"))[1]
    : maxRSS;
  console.error("usage", JSON.stringify({ megabytes: kilobytes * 1024 / 1e6, cpu: (userCPUTime + systemCPUTime) / 1000 }));
});`;

export interface Cost {
  /** Both are 0 for a process that crashed. */
  cpu: number;
  megabytes: number;
  wall: number;
  stdout: string;
  stderr: string;
}

export async function costOf(
  rig: Rig,
  args: string[],
  { nodeFlags = [], ...options }: RunOptions & { nodeFlags?: string[] } = {},
): Promise<Cost> {
  const reporter = join(rig.home, "usage.cjs");
  writeFileSync(reporter, REPORT_USAGE);
  const [wall, { stdout, stderr }] = await timed(() =>
    rig.run(process.execPath, [...nodeFlags, "-r", reporter, PROGRAMS.cli, ...args], options),
  );
  const usage = JSON.parse(/^usage (.*)$/m.exec(stderr)?.[1] ?? "{}");
  return { cpu: 0, megabytes: 0, ...usage, wall, stdout, stderr };
}

export type Call = [tool: string, args: object];

/** The same for a call as a model makes it, with the error that it ended in. */
export async function costOfCall(rig: Rig, [tool, args]: Call, nodeFlags?: string[]) {
  const command = ["run", `github_${tool}`, "--text", "--toolsets", "all"];
  const cost = await costOf(rig, command, { input: JSON.stringify(args), nodeFlags });
  const error: { code: string; message: string } | undefined = cost.stdout
    ? JSON.parse(cost.stdout).error
    : { code: "crash", message: "" };
  return { ...cost, error };
}
