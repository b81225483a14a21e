// What one MCP server holds on to after many calls: reads, writes, refusals, faults and cancellations.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { tools } from "@gh-tools/core";
import type { McpSession, Rig } from "@gh-tools/e2e";
import { printTable } from "./figures.ts";
import { enterProject } from "./rigs.ts";

type Call = [name: string, args: Record<string, unknown>];

interface Reading {
  heap: number;
  resident: number;
  sockets: number;
  children: number;
}

const CALLS = 10_000;
const CALLS_A_ROUND = 250;
const CALLS_A_READING = 1000;
const AT_ONCE = 8;
/** Until then, tools are loaded and compiled. */
const WARM_READINGS = 2;
/** Over 8,000 calls, about 250 bytes for each. */
const MOST_HEAP_GROWTH = 2e6;
/** Idle connections are kept for the next call, and one call opens at most this many. */
const MOST_SOCKETS = 16 * AT_ONCE;

/** Runs in the server, and answers a file named `ask` with one named `reading`. */
const PROBE = `const fs = require("node:fs");
process.report.excludeNetwork = true;
setInterval(() => {
  if (!fs.existsSync("ask")) return;
  gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  const { libuv } = process.report.getReport();
  const count = (type) => libuv.filter((handle) => handle.type === type).length;
  const reading = { heap: heapUsed + external, resident: rss, sockets: count("tcp"), children: count("process") };
  fs.writeFileSync("reading", JSON.stringify(reading));
  fs.rmSync("ask");
}, 100).unref();`;

/** Every example of a read, but for those that wait or save a file. */
const READS = tools
  .filter((tool) => tool.class === "read")
  .flatMap(({ id, details }) =>
    details().commands.flatMap(({ method, examples }) =>
      examples.map((example): Call => [id, { ...example, method }]),
    ),
  )
  .filter(([, args]) => !args.wait && !args.save && !(args.method === "artifacts" && args.name));

/** Issues and comments are paced to GitHub's limits, so these writes make none. */
function otherCalls(index: number): Call[] {
  const issue = 1 + (index % 20);
  return [
    ["github_issue_edit", { issue, title: `Title ${index}`, add_labels: ["ui"] }],
    ["github_project_item_edit", { item: issue, project: 1, fields: { Priority: "P1" } }],
    ["github_label_create", { name: `label ${index}` }],
    // A local file, for which git is started.
    [
      "github_commit_create",
      { branch: `b${index}`, from: "main", message: "Add", files: [{ path: "a.txt" }] },
    ],
    ["github_issue_edit", { issue, add_labels: [`unknown ${index}`] }],
    ["github_issue_read", { method: "view", repo: `acme/missing-${index}`, issue }],
    ["github_pr_read", { method: `unknown-${index}` }],
  ];
}

function callAt(index: number): Call {
  const choices = index % 2 === 0 ? READS : otherCalls(index);
  return choices[Math.floor(index / 2) % choices.length] as Call;
}

/** Gives how many calls succeeded. The last is cancelled while its request hangs. */
async function runRound({ sandbox }: Rig, { client }: McpSession, first: number): Promise<number> {
  sandbox.reset();
  sandbox.faults.length = 0;
  for (const [position, reply] of (["drop", "cut", "bad_gateway"] as const).entries()) {
    sandbox.faults.push({
      on: (_, index) => index % 97 === position,
      times: 3,
      reply,
      applied: true,
    });
  }

  let [next, succeeded] = [first, 0];
  const work = async () => {
    while (next < first + CALLS_A_ROUND - 1) {
      const [name, args] = callAt(next++);
      const result = await client.callTool({ name, arguments: args });
      if (JSON.stringify(result).includes("internal_error")) throw new Error(`${name} crashed.`);
      if (!result.isError) succeeded++;
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));

  const cancelling = new AbortController();
  sandbox.faults.unshift({ reply: "stall", meanwhile: () => cancelling.abort() });
  const hanging = { name: "github_issue_read", arguments: { method: "view", issue: 1 } };
  await client.callTool(hanging, undefined, { signal: cancelling.signal }).catch(() => {});
  return succeeded;
}

async function takeReading(folder: string): Promise<Reading> {
  writeFileSync(join(folder, "ask"), "");
  while (existsSync(join(folder, "ask"))) await sleep(50);
  return JSON.parse(readFileSync(join(folder, "reading"), "utf8"));
}

function problemsOf(readings: Reading[], files: string[]): string[] {
  const growth = (readings.at(-1)?.heap ?? 0) - (readings[WARM_READINGS - 1]?.heap ?? 0);
  console.log(`\nOnce warm, the heap grew by ${Math.round(growth / 1000)} kB.`);
  return [
    growth > MOST_HEAP_GROWTH && "the heap grows",
    readings.some(({ sockets }) => sockets > MOST_SOCKETS) && "sockets pile up",
    readings.some(({ children }) => children > 0) && "a child process is left",
    files.length > 0 && `temporary files are left: ${files.join(", ")}`,
  ].filter((problem) => problem !== false);
}

export async function measureSoak(rig: Rig): Promise<void> {
  enterProject(rig);
  const { cwd } = rig;
  const temporary = join(rig.home, "temporary");
  mkdirSync(temporary);
  writeFileSync(join(cwd, "a.txt"), "A file.\n");
  writeFileSync(join(cwd, "probe.cjs"), PROBE);
  const env = {
    NODE_OPTIONS: "--expose-gc --require ./probe.cjs",
    TMPDIR: temporary,
    TEMP: temporary,
  };
  const session = await rig.mcp(["--toolsets", "all"], { env });

  const readings: Reading[] = [];
  const rows: (string | number)[][] = [];
  for (let made = 0, succeeded = 0; made < CALLS; ) {
    succeeded += await runRound(rig, session, made);
    made += CALLS_A_ROUND;
    if (made % CALLS_A_READING !== 0) continue;
    const reading = await takeReading(cwd);
    readings.push(reading);
    const { heap, resident, sockets, children } = reading;
    rows.push([made, succeeded, (heap / 1e6).toFixed(1), resident / 1e6, sockets, children]);
  }
  const head = ["Calls", "Succeeded", "Heap MB", "Resident MB", "Sockets", "Child processes"];
  printTable(`Mixed calls on one MCP server, ${AT_ONCE} at a time`, head, rows);

  const problems = problemsOf(readings, readdirSync(temporary));
  if (problems.length > 0) throw new Error(`The server leaks: ${problems.join("; ")}.`);
}
