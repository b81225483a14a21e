import type { Readable, Writable } from "node:stream";
import { isFields } from "@gh-tools/core";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import { readLines, TOO_LARGE } from "./lines.ts";
import { identityOf, listTools } from "./listing.ts";
import { CODES } from "./protocol-error.ts";
import type { Service } from "./service.ts";

interface Incoming {
  id?: string | number;
  method?: string;
  params?: { protocolVersion?: string };
}

/** The SDK negotiates any other. A test holds this list, and the early answers, to the SDK's own. */
const EARLY_VERSIONS = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"];

/**
 * Loading the SDK takes longer than starting Node, and hosts wait for every server's tool list.
 * So the opening exchange, whose answers never vary, is answered first and replayed to the SDK.
 */
function earlyAnswer({ method, params }: Incoming, service: Service): object | undefined {
  const protocolVersion = params?.protocolVersion ?? "";
  if (method === "initialize" && EARLY_VERSIONS.includes(protocolVersion)) {
    return { result: { protocolVersion, ...identityOf(service) } };
  }
  if (method === "server/discover") {
    return { error: { code: CODES.methodNotFound, message: "Method not found" } };
  }
  return method === "tools/list" ? { result: listTools(service) } : undefined;
}

export function serveStdio(
  service: Service,
  input: Readable,
  output: Writable,
  hostGone: AbortSignal,
): void {
  const write = (message: object) =>
    void output.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const backlog: Incoming[] = [];
  let answeredEarly: Incoming["id"];
  let loading: Promise<void> | undefined;
  let deliver = (message: Incoming): void => void backlog.push(message);

  const transport: Transport = {
    start: async () => {},
    close: async () => {},
    async send(message) {
      const isReplay = "result" in message && message.id === answeredEarly;
      if (isReplay) {
        answeredEarly = undefined;
      } else {
        write(message);
      }
    },
  };

  async function load(): Promise<void> {
    const { createServer, warmUp } = await import("./server.ts");
    await createServer(service, hostGone).connect(transport);
    deliver = (message) => transport.onmessage?.(message as JSONRPCMessage);
    for (const message of backlog.splice(0)) deliver(message);
    await warmUp(service);
  }

  function receive(message: Incoming): void {
    const { id, method } = message;
    const answer = loading || id === undefined ? undefined : earlyAnswer(message, service);
    if (answer) write({ id, ...answer });
    if (answer && method === "initialize") answeredEarly = id;
    if (!answer || method === "initialize") deliver(message);
    const isOpening = answer ? method !== "tools/list" : method === "notifications/initialized";
    if (!isOpening) loading ??= load();
  }

  function refuse(id: Incoming["id"] | null, code: number, message: string): void {
    service.log.warn(message);
    write({ id, error: { code, message } });
  }

  readLines(
    input,
    (line) => {
      let message: unknown;
      try {
        message = JSON.parse(line);
      } catch {
        return refuse(null, CODES.parseError, "A line of input is not JSON.");
      }
      if (isFields(message)) {
        receive(message);
      } else {
        refuse(null, CODES.invalidRequest, "A line of input is not a JSON-RPC message.");
      }
    },
    (ends) => {
      const id = /"id":\s*(\d+|"[\w-]+")/.exec(ends)?.[1];
      refuse(id ? JSON.parse(id) : null, CODES.invalidRequest, TOO_LARGE);
    },
  );
}
