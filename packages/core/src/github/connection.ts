import type { Agent } from "node:http";
import pLimit from "p-limit";
import { rejected, ToolError } from "../errors.ts";
import {
  fromStatus,
  fromTransport,
  type GraphqlProblem,
  isBreakdown,
  outcomeUnknown,
  parseJson,
  type RateLimit,
  rateLimited,
  rateLimitOf,
} from "./api-errors.ts";
import { type Budget, budgetFor } from "./budget.ts";
import type { Call } from "./call.ts";
import type { Credential, Credentials } from "./credentials.ts";
import type { Addresses } from "./hosts.ts";
import type { Ticket } from "./octokit.ts";
import { type Exchange, type Reply, send, TransportError, type Upload } from "./transport.ts";

/** A host, and what a client keeps about it between calls. */
export interface Host {
  name: string;
  addresses: Addresses;
  credentials: Credentials;
  timeout: number;
  /** Optional GraphQL fields that the server or the token turned out to lack, with the reason. */
  missingFields: Map<string, ToolError>;
  viewerLogin?: string;
  /** In place of the process's own connections. */
  agent?: Agent;
}

export interface RequestPlan {
  /** GitHub's rate-limit bucket. */
  resource: "core" | "graphql" | "search";
  write: boolean;
  /** How many issues, comments and the like it makes. */
  creations?: number;
  expects: "json" | "text" | "stream";
  /** Statuses of 300 or more that are answers to this request, not failures. */
  accept?: readonly number[];
  upload?: Upload;
  /** Hands the request to Octokit, with these `request` options. */
  dispatch(options: object): Promise<unknown>;
}

export interface Answer extends Reply {
  json: unknown;
}

const MOST_PARALLEL_REQUESTS = 16;
const READ_RETRY_DELAYS = [0, 400];
/** A longer rate limit is reported, since the caller has better things to do than wait. */
const LONGEST_LIMIT_WAIT = 5000;

/** Carries one call's requests to one host: the token, pacing, and what may be tried again. */
export class Connection {
  readonly host: Host;
  readonly call: Call;
  readonly #inFlight = pLimit(MOST_PARALLEL_REQUESTS);
  #created = 0;
  #hasWritten = false;

  constructor(host: Host, call: Call) {
    this.host = host;
    this.call = call;
  }

  /** A read is tried again after a passing failure; a write only after a definite refusal. */
  async request(plan: RequestPlan): Promise<Answer> {
    const { credentials, name } = this.host;
    let credential = await credentials.require(name);
    this.#refuseToken(this.call.writtenText);
    let renewed = false;
    const delays = plan.write ? [] : [...READ_RETRY_DELAYS];

    for (;;) {
      const answer = await this.#attempt(plan, credential);
      if (!(answer instanceof TransportError) && answer.status === 401) {
        credentials.forget();
        const fresh: Credential | undefined = renewed ? undefined : await credentials.find(name);
        if (!fresh || fresh.token === credential.token) throw badCredentials(name, credential);
        [credential, renewed] = [fresh, true];
        continue;
      }
      const failure = this.#failureOf(answer, plan);
      if (!failure) return answer as Answer;
      const delay = failure.passing ? delays.shift() : undefined;
      if (delay === undefined) throw failure.error;
      await this.call.clock.sleep(delay, this.call.signal);
    }
  }

  #failureOf(answer: Answer | TransportError, { write, accept, expects, resource }: RequestPlan) {
    if (answer instanceof TransportError) {
      const { origin } = new URL(this.host.addresses.rest);
      const passing = answer.kind === "network" && answer.sent;
      return { error: fromTransport(answer, origin, write), passing };
    }
    const { status, json, text } = answer;
    if (accept?.includes(status)) return undefined;
    if (status >= 300) return { error: fromStatus(answer, json, write), passing: status >= 500 };

    const mayBeEmpty = text === "" && status !== 200 && resource !== "graphql";
    const isObject = typeof json === "object" && json !== null;
    const flaw =
      expects === "json" && !isObject && !mayBeEmpty
        ? "the reply was cut off or is not JSON"
        : resource === "graphql" && breakdownOf(json as object);
    if (!flaw) return undefined;
    const unreadable = new ToolError("upstream_error", `GitHub did not answer properly: ${flaw}.`, {
      hint: "Try again shortly.",
    });
    return { error: write ? outcomeUnknown(flaw) : unreadable, passing: true };
  }

  async #attempt(plan: RequestPlan, { token }: Credential): Promise<Answer | TransportError> {
    const { clock, signal } = this.call;
    const { resource, write } = plan;
    const budget = budgetFor(`${this.host.addresses.rest} ${token}`, clock);
    await this.#sitOut(budget.blockedUntil(resource, write));

    let answer: Answer | undefined;
    let limit: RateLimit | undefined;
    const ticket: Ticket = {
      // After a rate limit the write keeps its turn.
      awaitTurn: write
        ? async () => (answer ? undefined : this.#awaitTurn(budget, plan.creations ?? 0))
        : undefined,
      limit: () => limit,
      canWait: (milliseconds) => milliseconds <= this.#patience(),
      now: () => clock.now(),
      sleep: (milliseconds) => clock.sleep(milliseconds, signal),
    };
    const fetch = async (
      url: string,
      init: Pick<Exchange, "method" | "headers"> & { body?: string },
    ) => {
      [answer, limit] = [undefined, undefined];
      if (write) this.#refuseToken(init.body);
      const reply = await this.#inFlight(() =>
        send({
          url: new URL(url),
          method: init.method,
          headers: init.headers,
          body: plan.upload ?? (init.body || undefined),
          token,
          signal,
          timeout: this.host.timeout,
          agent: this.host.agent,
          download: plan.expects === "stream",
        }),
      );
      const isJson = plan.expects === "json" || reply.status >= 300;
      answer = { ...reply, json: isJson ? parseJson(reply.text) : undefined };
      limit = rateLimitOf(reply, answer.json, clock.now());
      if (limit) budget.noteLimit(limit, resource, write);
      return asFetchResponse(answer, limit);
    };

    try {
      await plan.dispatch({ fetch, ticket, parseSuccessResponseBody: false });
    } catch (thrown) {
      // Octokit wraps whatever fetch throws. For a reply that it dislikes, ours is the verdict.
      const error = thrown instanceof ToolError ? thrown : (thrown as Error).cause;
      if (error instanceof TransportError) return error;
      if (error instanceof ToolError) throw error;
      if (!answer) throw thrown;
    }
    if (limit) {
      throw rateLimited(`GitHub's ${limit.kind} rate limit was reached.`, limit.until, clock.now());
    }
    return answer as Answer;
  }

  /** A call's first write goes at once, unless it makes several things: only bulk work is paced. */
  async #awaitTurn(budget: Budget, creations: number): Promise<void> {
    const { clock, signal, finishBy } = this.call;
    const now = clock.now();
    this.#created += creations;
    const paced = this.#created > 1 ? creations : 0;
    const start = this.#hasWritten || paced ? budget.nextBulkWrite(paced, now) : now;
    this.#hasWritten = true;
    if (start > now && start > finishBy) {
      throw rateLimited("GitHub allows 80 new items a minute and 500 an hour.", start, now);
    }
    budget.bookWrite(creations, start);
    if (start <= now) return;
    const seconds = Math.ceil((start - now) / 1000);
    this.call.progress({ message: `Waiting ${seconds} s to stay within GitHub's limits` });
    await clock.sleep(start - now, signal);
  }

  #patience(): number {
    const left = this.call.finishBy - this.call.clock.now();
    return Math.min(left, this.#created > 1 ? 2 * 60_000 : LONGEST_LIMIT_WAIT);
  }

  async #sitOut(until: number): Promise<void> {
    const { clock, signal } = this.call;
    const wait = until - clock.now();
    if (wait <= 0) return;
    if (wait > this.#patience()) {
      throw rateLimited("GitHub's rate limit is still in force.", until, clock.now());
    }
    await clock.sleep(wait, signal);
  }

  #refuseToken(text: string | undefined): void {
    if (text && this.host.credentials.appearsIn(text)) {
      throw rejected(
        "The text to be written holds the GitHub token in use.",
        "Take it out and call again.",
      );
    }
  }
}

function badCredentials(host: string, { source }: Credential): ToolError {
  return new ToolError("unauthenticated", `${host} refused the token from ${source}.`, {
    hint: source.startsWith("gh ")
      ? `Run \`gh auth login --hostname ${host}\`.`
      : "It is wrong, expired or revoked: replace it.",
  });
}

/** Why a GraphQL reply is no verdict on the request at all, if it is none. */
function breakdownOf(json: { data?: unknown; errors?: GraphqlProblem[] }): string | undefined {
  if (json.data) return undefined;
  if (!Array.isArray(json.errors) || json.errors.length === 0) return "the reply holds no data";
  return json.errors.find(isBreakdown)?.message.slice(0, 200);
}

/** The part of a `Response` that Octokit reads. The global class would load all of undici. */
function asFetchResponse({ status, url, headers, text, json }: Answer, limit?: RateLimit) {
  return {
    // A GraphQL rate limit comes under a 200, which Octokit would not retry.
    status: limit ? 429 : status,
    url,
    headers: new Map(Object.entries(headers)),
    body: json,
    text: async () => text,
    arrayBuffer: async () => new ArrayBuffer(0),
  };
}
