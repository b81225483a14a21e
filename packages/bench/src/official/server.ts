// GitHub's official MCP server, from a binary that whoever runs the benchmark supplies.
import type { Rig } from "@gh-tools/e2e";
import { roadmap } from "@gh-tools/sandbox/domains/projects/model";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const ID_EXCESS = 4_000_000_000;
/** The least that its jobs need. */
const ARGUMENTS = [
  "stdio",
  "--toolsets=issues,pull_requests,projects,actions",
  "--features=issue_dependencies",
];

export async function startOfficial(rig: Rig, command: string): Promise<Client> {
  // It reads the IDs of board fields as 32-bit numbers, which GitHub's still are and the sandbox's are not.
  for (const field of roadmap(rig.sandbox.world).fields) field.databaseId -= ID_EXCESS;
  const { url } = rig.server;
  const env = rig.env({
    GITHUB_HOST: url,
    GITHUB_PERSONAL_ACCESS_TOKEN: rig.token,
    // It probes a subdomain of its host as it starts. As the proxy, the sandbox gets that request too.
    HTTP_PROXY: url,
    HTTPS_PROXY: url,
  });
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(
    new StdioClientTransport({ command, args: ARGUMENTS, env, cwd: rig.home, stderr: "ignore" }),
  );
  return client;
}

/** The tool's text; a failed call throws it. */
export async function callOfficial(client: Client, name: string, args: Record<string, unknown>) {
  const { content, isError } = await client.callTool({ name, arguments: args });
  const answer = (content as { text: string }[]).map(({ text }) => text).join("\n");
  if (isError) throw new Error(`${name} failed: ${answer}`);
  return answer;
}
