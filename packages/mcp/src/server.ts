import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { createDirectoryFinder } from "./directory.ts";
import { identityOf, listTools } from "./listing.ts";
import { CODES, ProtocolError } from "./protocol-error.ts";
import type { Service } from "./service.ts";
import { callTool } from "./tool-call.ts";

/** HTTP makes a server for each request, and a new validator would cost more than the call. */
const jsonSchemaValidator = new AjvJsonSchemaValidator();

/** `callerGone` ends running reads and commands. Writes are left to finish. */
export function createServer(service: Service, callerGone: AbortSignal): Server {
  const { serverInfo, ...identity } = identityOf(service);
  const server = new Server(serverInfo, { ...identity, jsonSchemaValidator });
  // Over HTTP such an error goes back to its caller, and may quote what they sent.
  if (!service.shared) server.onerror = (error) => service.log.warn(error.message);
  const findDirectory = service.shared ? undefined : createDirectoryFinder(server);

  server.setRequestHandler(ListToolsRequestSchema, () => listTools(service));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, extra) => {
    const cwd = await findDirectory?.(params._meta);
    return callTool(params, { service, server, extra, cwd, callerGone });
  });

  // The SDK has no schemas for the skills extension, and the skills code should load on first use.
  server.fallbackRequestHandler = async ({ method, params = {} }) => {
    if (/^(resources|skills)\//.test(method)) {
      const { SKILL_METHODS } = await import("./skills/methods.ts");
      const answer = SKILL_METHODS[method];
      if (answer) return answer(await service.skills(), params);
    }
    throw new ProtocolError(CODES.methodNotFound, "Method not found");
  };
  return server;
}

/** The SDK compiles its checks on first use, so a server that no host sees takes the first call. */
export async function warmUp(service: Service): Promise<void> {
  await service.toolbox.warmUp();
  const [caller, transport] = InMemoryTransport.createLinkedPair();
  await createServer(service, new AbortController().signal).connect(transport);
  const params = { name: "no_such_tool", arguments: {} };
  await caller.send({ jsonrpc: "2.0", id: 1, method: "tools/call", params });
}
