import { ToolError } from "../errors.ts";
import { type Environment, variable } from "./call.ts";
import { type DefaultHost, GITHUB_COM, isCloud } from "./hosts.ts";
import { outputOf } from "./programs.ts";

/** A token, or a function that gives one, such as an App installation's. */
export type TokenOption = string | (() => string | Promise<string>);

export interface Credential {
  token: string;
  /** Where it came from, for messages. */
  source: string;
}

export type TokenKind = "oauth" | "classic" | "fine_grained" | "app" | "app_user" | "unknown";

const KINDS: Record<string, TokenKind> = {
  gho: "oauth",
  ghp: "classic",
  github: "fine_grained",
  ghs: "app",
  ghu: "app_user",
};
const CLOUD_VARIABLES = ["GH_TOKEN", "GITHUB_TOKEN"];
const SERVER_VARIABLES = ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];
/** Shorter tokens are dummies that ordinary text could hold by chance. */
const SHORTEST_SECRET = 20;

export function tokenKind(token: string): TokenKind {
  return KINDS[token.slice(0, token.indexOf("_"))] ?? "unknown";
}

/** Finds each host's token on first use and keeps it in memory. */
export class Credentials {
  readonly #option: TokenOption | undefined;
  readonly #env: Environment | undefined;
  readonly #home: DefaultHost;
  readonly #found = new Map<string, Promise<Credential | undefined>>();
  readonly #secrets = new Set<string>();

  /** Without `env`, the machine's variables and login are not used. */
  constructor(option: TokenOption | undefined, env: Environment | undefined, home: DefaultHost) {
    this.#option = option;
    this.#env = env;
    this.#home = home;
  }

  async find(host: string): Promise<Credential | undefined> {
    const search = this.#found.get(host) ?? this.#search(host);
    this.#found.set(host, search);
    let credential: Credential | undefined;
    try {
      credential = await search;
    } finally {
      // The user may log in while a server keeps running.
      if (!credential) this.#found.delete(host);
    }
    return credential;
  }

  /**
   * gh takes as long to give its token as a tool's code takes to load, so it is started first.
   * This waits only for that start. A failure comes up again when the token is needed.
   */
  async lookAhead(): Promise<void> {
    if (this.#option) return;
    const search = this.find(this.#home.name).catch(() => {});
    await Promise.race([search, new Promise(setImmediate)]);
  }

  async require(host: string): Promise<Credential> {
    const credential = await this.find(host);
    if (credential) return credential;
    const [name] = this.#variablesFor(host);
    const login = host === GITHUB_COM ? "gh auth login" : `gh auth login --hostname ${host}`;
    const variables =
      name ?? `GH_HOST=${host} and ${isCloud(host) ? "GH_TOKEN" : "GH_ENTERPRISE_TOKEN"}`;
    throw new ToolError("unauthenticated", `No token for ${host}.`, {
      hint: this.#env
        ? `Set ${variables}, or run \`${login}\`.`
        : `Send a token for ${this.#home.name} as \`Authorization: Bearer <token>\`.`,
    });
  }

  /** Makes the next request look for tokens afresh. */
  forget(): void {
    this.#found.clear();
  }

  appearsIn(text: string): boolean {
    for (const secret of this.#secrets) {
      if (text.includes(secret)) return true;
    }
    return false;
  }

  redact(text: string): string {
    let clean = text;
    for (const secret of this.#secrets) clean = clean.replaceAll(secret, "[token]");
    return clean;
  }

  /** A variable's token belongs to one host, so a URL or remote naming another never gets it. */
  #variablesFor(host: string): string[] {
    const home = this.#home;
    if (host === home.name) {
      if (isCloud(host)) return CLOUD_VARIABLES;
      return home.overridden ? [...SERVER_VARIABLES, ...CLOUD_VARIABLES] : SERVER_VARIABLES;
    }
    const takenByHome = isCloud(home.name) || home.overridden;
    return host === GITHUB_COM && !takenByHome ? CLOUD_VARIABLES : [];
  }

  async #search(host: string): Promise<Credential | undefined> {
    if (this.#option && host === this.#home.name) {
      return this.#accept(
        await fromOption(this.#option),
        this.#env ? "the token option" : "the Authorization header",
      );
    }
    if (!this.#env) return undefined;
    for (const name of this.#variablesFor(host)) {
      const token = variable(this.#env, name);
      if (token) return this.#accept(token, name);
    }
    // gh would hand these variables to any host that it is asked about.
    const env = { ...this.#env };
    for (const name of [...CLOUD_VARIABLES, ...SERVER_VARIABLES]) delete env[name];
    const stored = await outputOf("gh", ["auth", "token", "--hostname", host], { env });
    return stored?.trim() ? this.#accept(stored, "gh auth token") : undefined;
  }

  #accept(text: string, source: string): Credential {
    const token = String(text).trim();
    if (!/^[!-~]+$/.test(token)) {
      throw new ToolError("unauthenticated", `The value of ${source} is not a token.`, {
        hint: "Give the token alone, with no spaces, line breaks or prefix.",
      });
    }
    if (token.length >= SHORTEST_SECRET) this.#secrets.add(token);
    return { token, source };
  }
}

async function fromOption(option: TokenOption): Promise<string> {
  try {
    return typeof option === "string" ? option : await option();
  } catch (cause) {
    throw new ToolError("unauthenticated", "The token function failed.", {
      hint: "See this error's cause.",
      cause,
    });
  }
}
