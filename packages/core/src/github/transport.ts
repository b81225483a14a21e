import http, { type Agent, type ClientRequest, type IncomingMessage } from "node:http";
import { pipeline, type Readable } from "node:stream";
import { getProxyForUrl } from "proxy-from-env";
import { isLoopback } from "./hosts.ts";

/** A body that is streamed. It is opened afresh for each attempt. */
export interface Upload {
  size: number;
  /** A chunk is sent before the next is asked for, so they may share one buffer. */
  open(): AsyncIterable<Buffer>;
}

export interface Exchange {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body?: string | Upload;
  token: string;
  signal: AbortSignal;
  /** For the whole exchange, or, where bytes are streamed, for a silence within it. */
  timeout: number;
  /** Hands over a successful reply's bytes as they come, from whichever host stores them. */
  download?: boolean;
  agent?: Agent;
}

export interface Reply {
  status: number;
  url: string;
  headers: Record<string, string>;
  /** Empty for a successful download, which has `stream`. */
  text: string;
  stream?: Readable;
}

/** No whole reply arrived. `sent` is false only when the request cannot have reached GitHub. */
export class TransportError extends Error {
  readonly kind: "network" | "timeout" | "cancelled" | "redirect";
  readonly sent: boolean;

  constructor(kind: TransportError["kind"], message: string, sent: boolean) {
    super(message);
    this.kind = kind;
    this.sent = sent;
  }
}

const MOST_REDIRECTS = 5;
const LARGEST_REPLY = 256 * 2 ** 20;
const agents = new Map<string, Promise<Agent>>();

/** Sends a request and reads the whole reply. The token goes to the origin of `url` alone. */
export async function send(exchange: Exchange): Promise<Reply> {
  let { url } = exchange;
  for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
    const reply = await sendOnce(exchange, url);
    const { location } = reply.headers;
    if (!location || ![301, 302, 303, 307, 308].includes(reply.status)) return reply;
    url = redirectTarget(exchange, reply.status, new URL(location, url));
  }
  throw new TransportError("redirect", "it redirected too many times", false);
}

function redirectTarget({ url, method, download }: Exchange, status: number, target: URL): URL {
  // A moved resource was not written, so the write goes on whole. After "see other" it may have been.
  if (method !== "GET" && (status === 302 || status === 303)) {
    throw new TransportError("redirect", `it answered with a ${status} redirect`, true);
  }
  const secure = target.protocol === "https:" || (isLoopback(url) && isLoopback(target));
  if (target.origin === url.origin || (download && secure)) return target;
  throw new TransportError("redirect", `it redirected to another host, ${target.host}`, false);
}

async function sendOnce(exchange: Exchange, url: URL): Promise<Reply> {
  const { method, body, signal, timeout, download } = exchange;
  const secure = url.protocol === "https:";
  const [client, agent] = await Promise.all([
    secure ? loadHttps() : http,
    exchange.agent ?? agentFor(url),
  ]);
  if (signal.aborted) throw new TransportError("cancelled", "cancelled", false);

  const headers: Record<string, string | number> = { ...exchange.headers };
  headers["accept-encoding"] = "gzip";
  if (url.origin === exchange.url.origin) headers.authorization = `Bearer ${exchange.token}`;
  if (body !== undefined) {
    headers["content-length"] = typeof body === "string" ? Buffer.byteLength(body) : body.size;
  }

  return new Promise((resolve, reject) => {
    const request = client.request(url, { method, headers, agent });
    let sent = false;
    let stream: Readable | undefined;
    const stop = (kind: TransportError["kind"], message: string) => {
      const error = new TransportError(kind, message, sent);
      finish();
      reject(error);
      stream?.destroy(error);
      request.destroy();
    };
    const onError = (error: NodeJS.ErrnoException) => stop("network", error.code ?? error.message);
    const onAbort = () => stop("cancelled", "cancelled");
    const deadline = setTimeout(() => stop("timeout", `no answer in ${timeout / 1000} s`), timeout);
    const finish = () => {
      clearTimeout(deadline);
      signal.removeEventListener("abort", onAbort);
    };
    signal.addEventListener("abort", onAbort);

    request.on("error", onError);
    request.on("socket", (socket) => {
      if (!socket.connecting) {
        sent = true;
      } else {
        socket.once(secure ? "secureConnect" : "connect", () => (sent = true));
      }
    });
    request.on("response", async (response) => {
      sent = true;
      const status = response.statusCode ?? 0;
      const head = { status, url: url.href, headers: flatten(response.headers) };
      try {
        const bytes = await decompress(response);
        if (download && status === 200) {
          stream = bytes.on("close", finish);
          clearTimeout(deadline);
          request.setTimeout(timeout, () => stop("timeout", `silent for ${timeout / 1000} s`));
          return resolve({ ...head, text: "", stream });
        }
        resolve({ ...head, text: await readText(bytes) });
        finish();
      } catch (error) {
        stop("network", `the reply was cut off (${(error as Error).message})`);
      }
    });

    if (typeof body !== "object") return void request.end(body);
    writeBody(request, body, () => deadline.refresh()).catch(onError);
  });
}

/** A failed write is not thrown here: the request reports it. */
async function writeBody(request: ClientRequest, body: Upload, onWritten: () => void) {
  let wake = () => {};
  request.on("close", () => wake());
  for await (const chunk of body.open()) {
    await new Promise<void>((resolve) => {
      wake = resolve;
      request.write(chunk, () => resolve());
    });
    if (request.destroyed) return;
    onWritten();
  }
  request.end();
}

async function loadHttps() {
  return (await import("node:https")).default;
}

/** Node's own agents drop idle connections after five seconds, which is less than an agent thinks. */
function agentFor(url: URL): Promise<Agent> {
  // Plain http is loopback only, and a proxy would see its token.
  const secure = url.protocol === "https:";
  const proxy = secure ? proxyFor(url) : "";
  const key = proxy || url.protocol;
  const agent = agents.get(key) ?? createAgent(secure, proxy);
  agents.set(key, agent);
  return agent;
}

/** As for curl and gh, `NO_PROXY=example.com` covers its subdomains too. */
function proxyFor({ host }: URL): string {
  const proxies = host
    .split(".")
    .map((_, index, labels) => getProxyForUrl(`https://${labels.slice(index).join(".")}`));
  const isAddress = /^[\d.:]+$/.test(host);
  return isAddress || proxies.every(Boolean) ? (proxies[0] ?? "") : "";
}

async function createAgent(secure: boolean, proxy: string): Promise<Agent> {
  const options = { keepAlive: true };
  if (!proxy) return new (secure ? await loadHttps() : http).Agent(options);
  const { HttpsProxyAgent } = await import("https-proxy-agent");
  // A proxy written without a scheme speaks plain http.
  const hasScheme = Object.values(process.env).includes(proxy);
  return new HttpsProxyAgent(hasScheme ? proxy : proxy.replace(/^https:/, "http:"), options);
}

async function decompress(response: IncomingMessage): Promise<Readable> {
  if (response.headers["content-encoding"] !== "gzip") return response;
  const { createGunzip } = await import("node:zlib");
  // The reader of the returned stream meets any error.
  return pipeline(response, createGunzip(), () => {});
}

async function readText(stream: Readable): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > LARGEST_REPLY) throw new Error("over 256 MiB");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function flatten(headers: IncomingMessage["headers"]): Record<string, string> {
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, String(value)]));
}
