// The flags and variables that belong to the server. Core has the settings that all interfaces share.
import { statSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import {
  describeSettings,
  type Environment,
  type FlagKinds,
  flagOf,
  helpLine,
  isOn,
  type ParsedFlags,
  quote,
  rejected,
  SETTINGS,
  type SettingOptions,
  settingFlags,
  settingsFromFlags,
} from "@gh-tools/core";
import { LOG_LEVELS, type LogLevel } from "./log.ts";

export interface HttpOptions {
  host: string;
  port: number;
  accessKey: string | undefined;
  allowedHosts: string[];
  allowedOrigins: string[];
}

export interface Options {
  settings: SettingOptions;
  logLevel: LogLevel;
  skillsDir: string | undefined;
  allowShell: boolean;
  http: HttpOptions | undefined;
}

interface ServerFlag {
  /** What stands for its value in the help. A switch has none. */
  value?: string;
  variable?: string;
  needsHttp?: boolean;
  description: string;
}

/** It has no flag, because other users of the machine can read a command line. */
export const ACCESS_KEY = "GITHUB_TOOLS_ACCESS_KEY";

const SERVER_FLAGS = {
  skills_dir: { value: "DIR", variable: "SKILLS_DIR", description: "Also serve these skills." },
  allow_shell: { description: "Add the shell tool, for skills with scripts." },
  log_level: {
    value: "LEVEL",
    variable: "LOG_LEVEL",
    description: `${LOG_LEVELS.join(", ")}. Default info.`,
  },
  http: { description: "Serve Streamable HTTP at /mcp, with a health check at /healthz." },
  host: {
    value: "ADDRESS",
    variable: "HOST",
    needsHttp: true,
    description: `Default 127.0.0.1. Beyond loopback, ${ACCESS_KEY} must be set.`,
  },
  port: { value: "N", variable: "PORT", needsHttp: true, description: "Default 5151." },
  allowed_hosts: {
    value: "A,B",
    variable: "GITHUB_TOOLS_ALLOWED_HOSTS",
    needsHttp: true,
    description: "The names by which callers reach this server.",
  },
  allowed_origins: {
    value: "A,B",
    variable: "GITHUB_TOOLS_ALLOWED_ORIGINS",
    needsHttp: true,
    description: "The web origins that may call it.",
  },
} satisfies Record<string, ServerFlag>;

const serverFlags = Object.entries<ServerFlag>(SERVER_FLAGS);
const LEVEL_SYNONYMS: Record<string, LogLevel> = {
  trace: "debug",
  warning: "warn",
  critical: "error",
  fatal: "error",
  off: "silent",
};

export const FLAGS: FlagKinds = {
  ...settingFlags(SETTINGS),
  ...Object.fromEntries(serverFlags.map(([name, { value }]) => [name, value ? "value" : "switch"])),
  help: "switch",
  version: "switch",
};

export function usage(): string {
  const own = serverFlags.map(([name, { value = "", variable, description }]) =>
    helpLine(`${flagOf(name)} ${value}`, variable ? `${description} (${variable})` : description),
  );
  return [
    "Usage: github-tools [flags]",
    "",
    "An MCP server for GitHub, on standard input and output or over HTTP.",
    "",
    "Settings. Each is also a variable, such as GITHUB_TOOLS_READ_ONLY.",
    ...describeSettings(SETTINGS),
    "",
    "Server, with the variable in brackets.",
    ...own,
  ].join("\n");
}

type ValueOf = (name: keyof typeof SERVER_FLAGS) => string | undefined;

/** A flag beats its variable, and an empty variable is unset. */
export function readOptions(parsed: ParsedFlags, env: Environment): Options {
  if (parsed.positionals.length > 0) {
    throw rejected("The MCP server takes only flags.", "For commands, run github-tools-cli.");
  }
  const isHttp = isOn(parsed, "http");
  const stray = serverFlags.find(([name, { needsHttp }]) => needsHttp && parsed.flags.has(name));
  if (stray && !isHttp) throw rejected(`${flagOf(stray[0])} is for HTTP.`, "Add --http.");

  const given: ValueOf = (name) => {
    const { value, variable = "" }: ServerFlag = SERVER_FLAGS[name];
    const values = parsed.flags.get(name);
    const flag = value === "A,B" ? values?.join(",") : values?.at(-1);
    return (flag ?? env[variable])?.trim() || undefined;
  };
  const skillsDir = given("skills_dir");
  return {
    settings: settingsFromFlags(SETTINGS, parsed),
    logLevel: readLogLevel(given("log_level"), isHttp || parsed.flags.has("log_level")),
    skillsDir: skillsDir && readFolder(skillsDir),
    allowShell: isOn(parsed, "allow_shell"),
    http: isHttp ? readHttpOptions(given, env) : undefined,
  };
}

/** An agent host passes on the user's whole environment, where LOG_LEVEL may be another program's. */
function readLogLevel(text = "info", isMeantForUs: boolean): LogLevel {
  const word = text.toLowerCase();
  const level = LOG_LEVELS.find((level) => level === word || level === LEVEL_SYNONYMS[word]);
  if (level || !isMeantForUs) return level ?? "info";
  throw rejected(
    `LOG_LEVEL (--log-level) has the unknown value ${quote(text)}.`,
    `Valid values: ${LOG_LEVELS.join(", ")}.`,
  );
}

function readFolder(text: string): string {
  // No shell stands between a host's configuration and us to expand the tilde.
  const folder = resolve(text.replace(/^~(?=$|[\\/])/, () => homedir()));
  let problem: string | undefined;
  try {
    if (!statSync(folder).isDirectory()) problem = "is not a folder";
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    problem = code === "ENOENT" ? "does not exist" : `cannot be opened (${code})`;
  }
  if (!problem) return folder;
  throw rejected(
    `SKILLS_DIR (--skills-dir) names ${folder}, which ${problem}.`,
    "Give the folder that holds your skills, or leave it unset.",
  );
}

function readHttpOptions(given: ValueOf, env: Environment): HttpOptions {
  const port = given("port") ?? "5151";
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw rejected(`PORT (--port) is ${quote(port)}.`, "Give a number from 0 to 65535.");
  }
  const accessKey = env[ACCESS_KEY]?.trim() || undefined;
  if (accessKey && !/^[ -~]+$/.test(accessKey)) {
    throw rejected(`${ACCESS_KEY} cannot be sent in a header.`, "Use printable ASCII only.");
  }
  const list = (text = "") => text.split(/[\s,]+/).filter(Boolean);
  return {
    host: (given("host") ?? "127.0.0.1").replace(/^\[(.*)\]$/, "$1"),
    port: Number(port),
    accessKey,
    allowedHosts: list(given("allowed_hosts")),
    allowedOrigins: list(given("allowed_origins")),
  };
}
