// Which peers this machine can run. Whoever runs the benchmark supplies their binaries.
import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import type { Rig } from "@gh-tools/e2e";

/** pnpm runs scripts at the root, and says in INIT_CWD where it was called. */
export const callersPath = (path: string) => resolve(process.env.INIT_CWD ?? "", path);

const { OFFICIAL_MCP_SERVER, GH_STACK_EXTENSION } = process.env;
export const officialBinary = OFFICIAL_MCP_SERVER && callersPath(OFFICIAL_MCP_SERVER);
export const stackBinary = GH_STACK_EXTENSION && callersPath(GH_STACK_EXTENSION);

export const ghVersion = spawnSync("gh", ["--version"], { encoding: "utf8" }).stdout?.match(
  /version (\S+)/,
)?.[1];

/** How to add each peer that will not be run. */
export const MISSING_PEERS = [
  !ghVersion && "To run gh too, put it on the PATH.",
  !stackBinary && "To run gh's stack extension too, set GH_STACK_EXTENSION to its gh-stack binary.",
  !officialBinary &&
    "To run GitHub's official MCP server too, set OFFICIAL_MCP_SERVER to its binary.",
].filter(Boolean);

export function installStackExtension({ home }: Rig, binary: string): void {
  cpSync(binary, join(home, ".local/share/gh/extensions/gh-stack", `gh-stack${extname(binary)}`));
}
