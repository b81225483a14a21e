import type { Approval } from "./approval/approval.ts";
import { catalog, type ToolLoader } from "./catalog.ts";
import type { Diagnosis } from "./doctor.ts";
import { attempt, rejected } from "./errors.ts";
import { systemClock } from "./github/clock.ts";
import type { Session, SessionOptions } from "./github/session.ts";
import { tools } from "./manifest.generated.ts";
import { nearest, quote } from "./names.ts";
import {
  resolveSettings,
  SETTINGS,
  type SettingOptions,
  type Settings,
  whyOff,
} from "./settings.ts";
import type { Context } from "./tool/context.ts";
import { camelCase, snakeCase, type ToolInfo } from "./tool/info.ts";
import type { CallOptions, Invoked } from "./tool/invoke.ts";

export interface ClientOptions extends SessionOptions, SettingOptions {}

export interface InvokeOptions extends CallOptions {
  /** From `approval`. The call ends as `stale`, unrun, if what was approved has changed. */
  pin?: string;
}

export interface ApprovalOptions extends CallOptions {
  /** The host's own language tag, used when the `language` setting is not. */
  hostLanguage?: string;
}

/** The tools that some settings switch on, and the way to call them by ID. Adapters are built on it. */
export interface Toolbox {
  settings: Settings;
  tools: readonly ToolInfo[];
  /** Runs a tool. It rejects with a ToolError and nothing else. */
  invoke(id: string, args: unknown, options?: InvokeOptions): Promise<Invoked>;
  /** What to ask a person before that call. It writes nothing. */
  approval(id: string, args: unknown, options?: ApprovalOptions): Promise<Approval>;
  /** What that call would write to: `owner/repo`, `owner/projects/N`, or `*` for what is unclear. */
  targets(id: string, args: unknown, options?: CallOptions): Promise<string[]>;
  /** Checks the token, host, repository and rate limits. */
  diagnose(options?: CallOptions): Promise<Diagnosis[]>;
  /** Loads and compiles the enabled tools, so that a server's first call is quick. It sends nothing. */
  warmUp(): Promise<void>;
}

const SESSION_OPTIONS = [
  "repo",
  "token",
  "host",
  "baseUrl",
  "cwd",
  "env",
  "timeout",
  "shared",
  "clock",
];

/** `caller` says who supplies the arguments: a model's calls end within 45 seconds. */
export function createToolbox(
  given: ClientOptions = {},
  caller: Context["caller"] = "model",
): Toolbox {
  const options = readOptions(given);
  const settings = resolveSettings(options, options.env ?? process.env);
  const enabled = tools.filter((tool) => !whyOff(tool, settings));
  let session: Session | undefined;

  // Octokit, zod and the tools load on first use, so that listing tools is instant.
  async function prepare(call: CallOptions = {}) {
    const { Session } = await import("./github/session.ts");
    if (!session) {
      session = new Session(options);
      await session.credentials.lookAhead();
    }
    const engine = await import("./tool/invoke.ts");
    const cwd = call.cwd ?? options.cwd ?? process.cwd();
    const invocation = {
      ...call,
      session,
      settings,
      caller,
      cwd,
      clock: options.clock ?? systemClock,
    };
    return { engine, invocation };
  }

  async function prepareRequest(id: string, given: unknown, call?: CallOptions) {
    const info = findTool(id, settings);
    const { engine, invocation } = await prepare(call);
    const { tool } = await loadTool(info);
    return { tool, info, given, engine, invocation };
  }
  const loadApproval = () => import("./approval/approval.ts");

  return {
    settings,
    tools: enabled,
    async invoke(id, args, call) {
      const request = await prepareRequest(id, args, call);
      const approved = call?.pin ? await (await loadApproval()).checkPin(request, call.pin) : args;
      return request.engine.invokeTool(request.tool, approved, request.invocation);
    },
    async approval(id, args, call) {
      const request = await prepareRequest(id, args, call);
      const { prepareApproval } = await loadApproval();
      return prepareApproval(request, [settings.language, call?.hostLanguage]);
    },
    async targets(id, args, call) {
      const { tool, engine, invocation } = await prepareRequest(id, args, call);
      return engine.findTargets(tool, args, invocation);
    },
    async diagnose(call) {
      const [{ diagnose }, { engine, invocation }] = await Promise.all([
        import("./doctor.ts"),
        prepare(call),
      ]);
      return engine.withContext(invocation, diagnose);
    },
    async warmUp() {
      await Promise.all(enabled.map(loadTool));
      const { rehearse } = await import("./rehearsal.ts");
      // A failed rehearsal costs only time, and must not stop a server.
      await attempt(rehearse());
    },
  };
}

/** A misspelt `read_only` must not pass for an absent one. */
function readOptions(given: ClientOptions): ClientOptions {
  const known = [...SESSION_OPTIONS, ...SETTINGS.map(({ name }) => name)];
  const entries = Object.entries(given).map(([key, value]) => {
    const name = known.find((option) => snakeCase(option) === snakeCase(key));
    if (name) return [name, value];
    const guess = nearest(key, known);
    throw rejected(
      `Unknown option ${quote(key)}.`,
      guess ? `Did you mean ${guess}?` : `Valid options: ${known.join(", ")}.`,
    );
  });
  return Object.fromEntries(entries);
}

function findTool(id: string, settings: Settings): ToolInfo {
  const info = tools.find((tool) => tool.id === id);
  if (!info) {
    const guess = nearest(
      String(id),
      tools.map((tool) => tool.id),
    );
    throw rejected(`There is no tool ${quote(id)}.`, guess && `Did you mean ${guess}?`);
  }
  const reason = whyOff(info, settings);
  if (reason) {
    throw rejected(
      `${id} is switched off: ${reason}.`,
      "Whoever runs github-tools can change that setting.",
    );
  }
  return info;
}

function loadTool({ id }: ToolInfo) {
  const [, noun = "", ...verb] = id.split("_");
  const nouns: Record<string, Record<string, ToolLoader>> = catalog;
  const load = nouns[noun]?.[camelCase(verb.join("_"))] as ToolLoader;
  return load();
}
