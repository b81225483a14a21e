import { throttling } from "@octokit/plugin-throttling";
import { Octokit } from "@octokit/rest";
import manifest from "../../package.json" with { type: "json" };
import type { RateLimit } from "./api-errors.ts";

/** How one request takes part in throttling. It travels in Octokit's `request` options. */
export interface Ticket {
  /** The request's turn in the write queue; reads have none. */
  awaitTurn?(): Promise<void>;
  /** The limit for which GitHub definitely refused the last attempt, if it did. */
  limit(): RateLimit | undefined;
  /** Whether a wait of this length is short enough to sit out. */
  canWait(milliseconds: number): boolean;
  now(): number;
  sleep(milliseconds: number): Promise<void>;
}

type Job = (...args: unknown[]) => Promise<unknown>;
type Options = { request: { ticket: Ticket } };
type OnFailed = (error: unknown, info: { args: unknown[] }) => Promise<number | undefined>;

const MOST_RETRIES = 2;

function queue(schedule: Job) {
  return { key: () => ({ schedule }) };
}

const open = queue((_options, job, ...args) => (job as Job)(...args));

/**
 * Stands in for the Bottleneck that the plugin retries through. That one costs 5 ms of timers a
 * request, ignores signals, and puts GraphQL reads in the write queue. This option is untyped,
 * so the plugin's version is pinned and connection.test.ts covers it.
 */
function createRetryLimiter() {
  let onFailed: OnFailed;
  return {
    on(_event: "failed", listener: OnFailed) {
      onFailed = listener;
    },
    async schedule(job: Job, state: object, request: unknown, options: Options) {
      const { ticket } = options.request;
      const write = ticket.awaitTurn ? queue(ticket.awaitTurn) : open;
      const args = [{ ...state, write }, request, options];
      for (;;) {
        try {
          return await job(...args);
        } catch (error) {
          const limit = ticket.limit();
          const wait = limit && (await onFailed(asPluginKnowsIt(limit, ticket.now()), { args }));
          if (wait === undefined) throw error;
          await ticket.sleep(wait);
        }
      }
    },
  };
}

/** The plugin overlooks several forms of rate limit, so each is restated in the one it reads best. */
function asPluginKnowsIt({ until }: RateLimit, now: number) {
  const seconds = Math.max(1, Math.ceil((until - now) / 1000));
  return {
    status: 429,
    message: "secondary rate limit",
    response: { headers: { "retry-after": seconds } },
  };
}

function shouldRetry(seconds: number, options: unknown, _octokit: unknown, retries: number) {
  return retries < MOST_RETRIES && (options as Options).request.ticket.canWait(seconds * 1000);
}

const silent = { debug() {}, info() {}, warn() {}, error() {} };

/**
 * Holds no token and no address: each request brings its own `fetch` and URL.
 * The programs are built without the methods under `rest`, so the type hides them.
 */
export const octokit: Pick<Octokit, "request" | "graphql"> = new (Octokit.plugin(throttling))({
  userAgent: `github-tools/${manifest.version}`,
  log: silent,
  request: { log: silent },
  throttle: {
    onRateLimit: shouldRetry,
    onSecondaryRateLimit: shouldRetry,
    ...({ global: open, auth: open, search: open, notifications: open } as object),
    ...({ retryLimiter: createRetryLimiter() } as object),
  },
});
