// Starts the built programs, and gh, against a sandbox: with a dummy token, a scratch home and no other host.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { type Listening, listen, Sandbox, type SandboxOptions } from "@gh-tools/sandbox";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

type Variables = Record<string, string | undefined>;

export interface RunOptions {
  /** Added to the rig's variables; undefined removes one. */
  env?: Variables;
  input?: string | Buffer;
  cwd?: string;
}

export interface Finished {
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface McpSession {
  client: Client;
  /** The tool's text; a failed call throws it. */
  call(name: string, args: Record<string, unknown>): Promise<string>;
}

/** This file and the bundles that hold it all lie two folders below `packages`. */
const built = (name: string, file: string) =>
  fileURLToPath(new URL(`../../${name}/dist/${file}`, import.meta.url));
export const PROGRAMS = {
  mcp: built("mcp", "main.cjs"),
  cli: built("cli", "main.cjs"),
  sandbox: built("sandbox", "main.js"),
};

export class Rig {
  readonly sandbox: Sandbox;
  readonly server: Listening;
  /** The home of every program. */
  readonly home = mkdtempSync(join(tmpdir(), "github-tools-"));
  /** The working directory. A model may name no local files while it is the home folder. */
  cwd = this.home;
  token = "dummy";
  readonly #clients: Client[] = [];

  private constructor(sandbox: Sandbox, server: Listening) {
    this.sandbox = sandbox;
    this.server = server;
    mkdirSync(join(this.home, "gh"));
  }

  static async start(options?: SandboxOptions): Promise<Rig> {
    const sandbox = new Sandbox(options);
    return new Rig(sandbox, await listen(sandbox));
  }

  env(overrides: Variables = {}): Record<string, string> {
    const { PATH, SystemRoot } = process.env;
    const variables = {
      PATH,
      SystemRoot,
      HOME: this.home,
      USERPROFILE: this.home,
      GH_CONFIG_DIR: join(this.home, "gh"),
      GITHUB_API_URL: this.server.url,
      GH_TOKEN: this.token,
      GH_REPO: "acme/widgets",
      ...overrides,
    };
    return Object.fromEntries(
      Object.entries(variables).filter(([, value]) => value !== undefined),
    ) as Record<string, string>;
  }

  spawn(
    program: string,
    args: string[],
    { env, cwd = this.cwd }: RunOptions = {},
  ): ChildProcessWithoutNullStreams {
    return spawn(program, args, { env: this.env(env), cwd });
  }

  async run(program: string, args: string[], options: RunOptions = {}): Promise<Finished> {
    const child = this.spawn(program, args, options);
    child.stdin.on("error", () => {}).end(options.input);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { status, stdout, stderr };
  }

  cli(args: string[], options?: RunOptions): Promise<Finished> {
    return this.run(process.execPath, [PROGRAMS.cli, ...args], options);
  }

  /** The sandbox is gh's proxy, so that nothing gh sends can leave the machine. */
  #ghVariables(): Variables {
    const { url } = this.server;
    return {
      HTTP_PROXY: url,
      HTTPS_PROXY: url,
      GH_NO_UPDATE_NOTIFIER: "1",
      GH_TELEMETRY: "0",
      DO_NOT_TRACK: "1",
    };
  }

  /** Stores a gh login, and gives the variables under which a program must ask gh for its token. */
  logIn(token: string): Variables {
    const login = `github.com:
  user: mona
  oauth_token: ${token}
  users:
    mona:
      oauth_token: ${token}
`;
    writeFileSync(join(this.home, "gh", "hosts.yml"), login);
    writeFileSync(join(this.home, "gh", "config.yml"), 'version: "1"\n');
    return { ...this.#ghVariables(), GH_TOKEN: undefined };
  }

  /** gh's output; a failure throws. It speaks plain http to github.localhost. */
  async gh(args: string[], options: RunOptions = {}): Promise<string> {
    const env = { ...this.#ghVariables(), GH_HOST: "github.localhost" };
    const { status, stdout, stderr } = await this.run("gh", args, {
      ...options,
      env: { ...env, ...options.env },
    });
    if (status !== 0) {
      throw new Error(
        `gh ${args.join(" ")} ended with ${status}: ${stderr}${stdout}\n${this.sandbox.violations.join("\n")}`,
      );
    }
    return stdout;
  }

  async mcp(args: string[] = [], { env, cwd = this.cwd }: RunOptions = {}): Promise<McpSession> {
    const client = new Client({ name: "rig", version: "1" });
    this.#clients.push(client);
    await client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [PROGRAMS.mcp, ...args],
        env: this.env(env),
        cwd,
      }),
    );
    return {
      client,
      async call(name, args) {
        const { content, isError } = await client.callTool({ name, arguments: args });
        const answer = (content as { text: string }[]).map((part) => part.text).join("\n");
        if (isError) throw new Error(answer);
        return answer;
      },
    };
  }

  async close(): Promise<void> {
    await Promise.all(this.#clients.map((client) => client.close()));
    await this.server.close();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
