// What github-tools costs before GitHub is asked anything: start-up, and its definitions.
import { INSTRUCTIONS, selectTools } from "@gh-tools/core";
import type { Rig } from "@gh-tools/e2e";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { startBareHost } from "./bare-host.ts";
import { median, printTable, timed } from "./figures.ts";
import { startOfficial } from "./official/server.ts";
import { ghVersion, officialBinary } from "./peers.ts";
import type { Target } from "./targets.ts";

const ROUNDS = 21;
const READ = 'query={repository(owner:"acme",name:"widgets"){issue(number:9){title body state}}}';

interface Definition {
  name: string;
  description?: string;
  inputSchema: object;
}

const timeOf = async (work: () => Promise<unknown>) => (await timed(work))[0];

/** From spawning the server to its answer to tools/list. */
async function timeMcpStart(rig: Rig): Promise<number> {
  const started = performance.now();
  const host = await startBareHost(rig);
  await host.ask("tools/list");
  const time = performance.now() - started;
  await host.close();
  return time;
}

async function timeCliRead(rig: Rig): Promise<number> {
  const [time, { status, stderr }] = await timed(() => rig.cli(["issue", "view", "9"]));
  if (status !== 0) throw new Error(stderr);
  return time;
}

export async function measureStartUp(rig: Rig): Promise<Target[]> {
  const times = { node: [], mcp: [], gh: [], cli: [] } as Record<string, number[]>;
  for (let round = 0; round < ROUNDS; round++) {
    times.node?.push(await timeOf(() => rig.run(process.execPath, ["-e", "0"])));
    times.mcp?.push(await timeMcpStart(rig));
    if (ghVersion) times.gh?.push(await timeOf(() => rig.gh(["api", "graphql", "-f", READ])));
    times.cli?.push(await timeCliRead(rig));
  }

  const [node = 0, mcp = 0, gh = 0, cli = 0] = Object.values(times).map(median);
  const rows = [
    ["node -e 0", node],
    ["MCP server, to its tool list", mcp],
    ["gh api", gh || ""],
    ["github-tools-cli issue view", cli],
  ];
  printTable("Start-up, with no latency", ["Program", "Wall ms"], rows);
  const againstGh = ghVersion ? cli / gh : undefined;
  return [
    { name: "MCP start-up ÷ node -e 0", figure: mcp / node, bound: "at most", limit: 1.7 },
    { name: "One CLI read ÷ gh api", figure: againstGh, bound: "at most", limit: 1.5 },
  ];
}

function ourDefinitions(toolsets?: string): Definition[] {
  return selectTools({ toolsets }, {}).map(({ id, description, input_schema }) => ({
    name: id,
    description,
    inputSchema: input_schema,
  }));
}

async function officialDefinitions(rig: Rig, binary: string): Promise<Definition[]> {
  const client = await startOfficial(rig, binary);
  const { tools } = await client.listTools().finally(() => client.close());
  return tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
}

export async function measureDefinitions(rig: Rig): Promise<Target[]> {
  const tokensOf = (definitions: Definition[]) => countTokens(JSON.stringify(definitions));
  const row = (name: string, list: Definition[]) => [name, list.length, tokensOf(list)];
  const [byDefault, all] = [ourDefinitions(), ourDefinitions("all")];
  const rows = [
    row("default", byDefault),
    row("all", all),
    ["server instructions", "", countTokens(INSTRUCTIONS)],
  ];
  if (officialBinary) {
    rows.push(
      row("official, the toolsets of its jobs", await officialDefinitions(rig, officialBinary)),
    );
  }
  printTable("Tool definitions", ["Toolsets", "Tools", "Tokens"], rows);
  const bound = "at most";
  return [
    { name: "Tokens of the default definitions", figure: tokensOf(byDefault), bound, limit: 6000 },
    { name: "Tokens of all definitions", figure: tokensOf(all), bound, limit: 14_000 },
  ];
}
