// Our own time in a warm call: the call's time, less that of the same requests sent bare.
// The sandbox is another process here, so that its work and its garbage stay out of the figure.
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";
import { createToolbox } from "@gh-tools/core";
import { PROGRAMS, type Rig } from "@gh-tools/e2e";
import type { SandboxRequest } from "@gh-tools/sandbox/domain";
import { startBareHost } from "./bare-host.ts";
import { mediansInTurn, printTable, timeOf } from "./figures.ts";
import type { ToolCall } from "./job.ts";
import type { Target } from "./targets.ts";

const WARMING_ROUNDS = 30;
const ROUNDS = 61;
/** Each is one round trip. The first stands for the target. */
const CALLS: Record<string, ToolCall> = {
  "Read an issue": { tool: "github_issue_read", args: { method: "view", issue: 1 } },
  "Read a pull request": { tool: "github_pr_read", args: { method: "view", pr: 121 } },
  "List 100 issues": { tool: "github_issue_read", args: { method: "list", limit: 100 } },
};

/** What a call sends, once it has learnt what it keeps between calls. */
async function requestsOf(rig: Rig, { tool, args }: ToolCall): Promise<SandboxRequest[]> {
  const { sandbox } = rig;
  const toolbox = createToolbox({ env: rig.env(), cwd: rig.home });
  await toolbox.invoke(tool, args);
  const requests: SandboxRequest[] = [];
  const { handle } = sandbox;
  sandbox.handle = (sent, hold) => {
    requests.push(sent);
    return handle.call(sandbox, sent, hold);
  };
  await toolbox.invoke(tool, args);
  sandbox.handle = handle;
  return requests;
}

async function sendBare(origin: string, recorded: SandboxRequest, agent: Agent): Promise<void> {
  const { url, method, headers, body } = recorded;
  const sent = request(origin + url.pathname + url.search, { method, headers, agent }).end(body);
  const [response] = (await once(sent, "response")) as [IncomingMessage];
  await buffer(response);
  if (response.statusCode !== 200) throw new Error(`The sandbox said ${response.statusCode}.`);
}

/** The median time of each piece of work, taken in turn. */
async function timeInTurn(works: (() => Promise<unknown>)[]): Promise<number[]> {
  const measures = works.map((work) => () => timeOf(work));
  await mediansInTurn(measures, WARMING_ROUNDS);
  return mediansInTurn(measures, ROUNDS);
}

async function measureCalls(rig: Rig, url: string) {
  const env = rig.env({ GITHUB_API_URL: url });
  const toolbox = createToolbox({ env, cwd: rig.home }, "person");
  const agent = new Agent({ keepAlive: true });
  const host = await startBareHost(rig, { env });
  try {
    const measured = [];
    for (const [name, call] of Object.entries(CALLS)) {
      const requests = await requestsOf(rig, call);
      const [bare = 0, library = 0, mcp = 0] = await timeInTurn([
        () => Promise.all(requests.map((recorded) => sendBare(url, recorded, agent))),
        () => toolbox.invoke(call.tool, call.args),
        () => host.ask("tools/call", { name: call.tool, arguments: call.args }),
      ]);
      measured.push({ name, bare, library: library - bare, mcp: mcp - bare });
    }
    return measured;
  } finally {
    agent.destroy();
    await host.close();
  }
}

export async function measureWarmCalls(rig: Rig): Promise<Target[]> {
  const sandbox = rig.spawn(process.execPath, [PROGRAMS.sandbox]);
  try {
    const [line] = await once(createInterface(sandbox.stdout), "line");
    const measured = await measureCalls(rig, JSON.parse(line).url);
    printTable(
      "Our own time in a warm call, with no latency",
      ["Call", "Bare requests ms", "Library adds ms", "MCP adds ms"],
      measured.map(({ name, bare, library, mcp }) => [
        name,
        ...[bare, library, mcp].map((time) => time.toFixed(2)),
      ]),
    );
    return (["library", "mcp"] as const).map((way) => ({
      name: `Our own ms in a warm read of an issue, through ${way}`,
      figure: measured[0]?.[way],
      bound: "under",
      limit: 3,
    }));
  } finally {
    sandbox.kill();
  }
}
