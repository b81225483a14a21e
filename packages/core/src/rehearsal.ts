// V8 compiles each function when it first runs, which would add some 30 ms to a server's first call.
// So an idle server makes a call that never leaves the process, along the path that all tools share.
import { Agent } from "node:http";
import { Duplex } from "node:stream";
import { createSecureContext } from "node:tls";
import * as z from "zod";
import { systemClock } from "./github/clock.ts";
import { ViewerProfileDocument } from "./github/operations.generated.ts";
import { Session } from "./github/session.ts";
import { bodyArg, intArg, issueArg, namesArg, repoArg } from "./tool/args.ts";
import { openNumbered } from "./tool/context.ts";
import { defineMethod, defineReadTool } from "./tool/define.ts";
import { invokeTool } from "./tool/invoke.ts";

const BODY = '{"data":{"p0_viewer":{"login":"mona"}}}';
const REPLY = `HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: ${BODY.length}\r\nconnection: close\r\n\r\n${BODY}`;

/** Opens no socket, and gives every request the same reply. */
class InMemoryAgent extends Agent {
  createConnection(): Duplex {
    const socket = new Duplex({ read() {}, write: (_chunk, _encoding, done) => done() });
    setImmediate(() => socket.push(REPLY));
    return socket;
  }
}

const view = defineMethod({
  title: "Takes each common kind of argument, and gives each kind of block",
  input: z.strictObject({
    issue: issueArg,
    repo: repoArg,
    state: z.enum(["open"]),
    labels: namesArg,
    body: bodyArg,
    limit: intArg(1, 100, 30),
  }),
  output: z.unknown(),
  examples: [],
  async run(args, context) {
    const { github } = await openNumbered(context, {
      text: args.issue,
      argument: "issue",
      repo: args.repo,
    });
    const [{ viewer }] = await Promise.all([
      github.query(ViewerProfileDocument, {}),
      github.rest("GET /users/{username}", { username: "mona" }),
    ]);
    return { ...args, people: [viewer, viewer, viewer], comments: [{ viewer, body: args.body }] };
  },
});

const tool = defineReadTool({
  id: "github_rehearsal",
  title: "",
  description: "",
  toolset: "",
  methods: { view },
});

/** It shares nothing with a user's session: not the token, the variables or the directory. */
export async function rehearse(): Promise<string> {
  // The first TLS context reads every root certificate, which takes as long again.
  createSecureContext();
  const session = new Session({ baseUrl: "http://127.0.0.1:0", token: "-", env: {}, shared: true });
  session.host(session.home.name).agent = new InMemoryAgent();
  const { text } = await invokeTool(
    tool,
    { method: "view", issue: 1, repo: "a/b", state: "open", labels: ["bug"], body: "Text" },
    {
      session,
      settings: { repos: [], lockdown: false },
      caller: "model",
      clock: systemClock,
      cwd: "",
    },
  );
  return text();
}
