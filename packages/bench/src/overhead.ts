// What github-tools costs before GitHub is asked anything: start-up, and its definitions.
import { join } from "node:path";
import { INSTRUCTIONS, selectTools } from "@gh-tools/core";
import type { Rig, RunOptions } from "@gh-tools/e2e";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { startBareHost } from "./bare-host.ts";
import { mediansInTurn, printTable, timed, timeOf } from "./figures.ts";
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

/** From spawning the server to its answer to tools/list. */
async function timeMcpStart(rig: Rig): Promise<number> {
  const started = performance.now();
  const host = await startBareHost(rig);
  await host.ask("tools/list");
  const time = performance.now() - started;
  await host.close();
  return time;
}

async function timeCliRead(rig: Rig, options?: RunOptions): Promise<number> {
  const [time, { status, stderr }] = await timed(() => rig.cli(["issue", "view", "9"], options));
  if (status !== 0) throw new Error(stderr);
  return time;
}

/** As most people run it: in a clone, logged in to gh, with no variable set. */
async function cloneWithLogin(rig: Rig): Promise<RunOptions> {
  const cwd = join(rig.home, "clone");
  await rig.run("git", ["init", cwd]);
  await rig.run("git", ["remote", "add", "origin", "https://github.com/acme/widgets"], { cwd });
  return { cwd, env: { ...rig.logIn(rig.token), GH_REPO: undefined } };
}

export async function measureStartUp(rig: Rig): Promise<Target[]> {
  const inClone = await cloneWithLogin(rig);
  const ours = {
    "node -e 0": () => timeOf(() => rig.run(process.execPath, ["-e", "0"])),
    "MCP server, to its tool list": () => timeMcpStart(rig),
    "github-tools-cli issue view": () => timeCliRead(rig),
  };
  const withGh = {
    "gh api": () => timeOf(() => rig.gh(["api", "graphql", "-f", READ])),
    "github-tools-cli, by gh's login and a git remote": () => timeCliRead(rig, inClone),
  };
  const programs = { ...ours, ...(ghVersion && withGh) };
  const times = await mediansInTurn(Object.values(programs), ROUNDS);
  const rows = Object.keys(programs).map((name, index) => [name, times[index] ?? ""]);
  printTable("Start-up, with no latency", ["Program", "Wall ms"], rows);

  const [node = 0, mcp = 0, cli = 0, gh] = times;
  return [
    { name: "MCP start-up ÷ node -e 0", figure: mcp / node, bound: "at most", limit: 1.7 },
    { name: "One CLI read ÷ gh api", figure: gh && cli / gh, bound: "at most", limit: 1.5 },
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
