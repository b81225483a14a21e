import { ToolError } from "../errors.ts";
import { fromGraphql } from "./api-errors.ts";
import { type Outcomes, sendBatch, settled, type Write } from "./batch.ts";
import type { Call } from "./call.ts";
import { type Answer, Connection, type Host } from "./connection.ts";
import { type TokenKind, tokenKind } from "./credentials.ts";
import type { Query } from "./documents.ts";
import { Lookup } from "./lookup.ts";
import {
  nextPage,
  type RestData,
  type RestOptions,
  type RestParameters,
  type Route,
  sendRest,
} from "./rest.ts";

export interface PartialReply<Data> {
  data: Data;
  /** Why the value at or under a path, such as `repository.issue.parent`, is missing. */
  errorAt(path: string): ToolError | undefined;
}

/** One call's access to one host. It has no method per endpoint: tools write their own requests. */
export class GitHub {
  readonly host: Host;
  readonly #connection: Connection;
  readonly #lookup: Lookup;
  readonly #lastAnswers = new Map<string, Answer>();

  constructor(host: Host, call: Call) {
    this.host = host;
    this.#connection = new Connection(host, call);
    this.#lookup = new Lookup(this.#connection);
  }

  /**
   * Queries started in the same tick share one round trip.
   * What does not exist comes back as null; any other error throws.
   */
  async query<Data, Variables extends object>(
    operation: Query<Data, Variables>,
    variables: NoInfer<Variables>,
  ): Promise<Data> {
    const { data, errorAt } = await this.queryPartial(operation, variables);
    const error = errorAt("");
    if (error) throw error;
    return data;
  }

  /** Like `query`, but a part that failed is null and `errorAt` says why. */
  async queryPartial<Data, Variables extends object>(
    operation: Query<Data, Variables>,
    variables: NoInfer<Variables>,
  ): Promise<PartialReply<Data>> {
    const { data, problems } = await this.#lookup.ask({ operation, variables });
    if (!data) {
      throw fromGraphql(problems[0] ?? { message: "GitHub sent no data" }, operation.permission);
    }
    return {
      data: data as Data,
      errorAt(path) {
        const problem = problems.find(
          (entry) =>
            entry.type !== "NOT_FOUND" &&
            `${entry.path?.join(".")}.`.startsWith(path && `${path}.`),
        );
        return problem && fromGraphql(problem, operation.permission);
      },
    };
  }

  /** Why an `@optional` field was left out of this host's queries, if it was. */
  whyMissing(field: string): ToolError | undefined {
    return this.host.missingFields.get(field);
  }

  /** Applies writes in order, several to a request. An undefined entry is skipped and keeps its place. */
  async batch<const Writes extends readonly (Write<unknown> | undefined)[]>(
    writes: Writes,
  ): Promise<Outcomes<Writes>> {
    const outcomes = await sendBatch(
      this.#connection,
      writes.filter((write) => write !== undefined),
    );
    let next = 0;
    return writes.map((write) => write && outcomes[next++]) as Outcomes<Writes>;
  }

  /** A batch of one that throws unless it was applied. */
  async apply<Result>(write: Write<Result>): Promise<Result> {
    const [outcome] = await this.batch([write]);
    if (outcome.error) throw outcome.error;
    return outcome.result;
  }

  /** A REST request, typed by its route. For a write, `readBack` finds the result of a lost reply. */
  async rest<R extends Route>(
    route: R,
    parameters: RestParameters<R>,
    options: RestOptions & { readBack?(): Promise<RestData<R> | null | undefined | false> } = {},
  ): Promise<RestData<R>> {
    const { readBack, ...rest } = options;
    const answer = this.restAnswer(route, parameters, rest).then(({ json }): RestData<R> => json);
    return settled(answer, readBack);
  }

  /** A GET for polling: while nothing has changed GitHub answers 304, which costs no rate limit. */
  async restIfChanged<R extends Route>(
    route: R,
    parameters: RestParameters<R>,
  ): Promise<RestData<R>> {
    const key = route + JSON.stringify(parameters);
    const last = this.#lastAnswers.get(key);
    const etag = last?.headers.etag;
    const answer = await this.restAnswer(
      route,
      parameters,
      etag ? { headers: { "if-none-match": etag }, accept: [304] } : {},
    );
    if (answer.status !== 304) this.#lastAnswers.set(key, answer);
    return this.#lastAnswers.get(key)?.json as RestData<R>;
  }

  /** The whole reply, for callers who need its status, headers, text or stream. */
  async restAnswer<R extends Route>(
    route: R,
    parameters: RestParameters<R>,
    options?: RestOptions,
  ): Promise<Answer & { json: RestData<R> }> {
    return (await sendRest(this.#connection, route, parameters, options)) as Answer & {
      json: RestData<R>;
    };
  }

  /** Each page of a REST list in turn. The next is only requested when the caller asks for it. */
  async *restPages<R extends Route>(
    route: R,
    parameters: RestParameters<R>,
    options?: RestOptions,
  ): AsyncGenerator<{ data: RestData<R>; more: boolean }> {
    const seen = new Set<string>();
    let page: URL | undefined;
    do {
      const answer = await this.restAnswer(route, parameters, { ...options, page });
      page = nextPage(answer);
      if (page && seen.has(page.href)) {
        throw new ToolError("upstream_error", "GitHub's pages lead in a circle.", {
          hint: "Try again.",
        });
      }
      if (page) seen.add(page.href);
      yield { data: answer.json, more: Boolean(page) };
    } while (page);
  }

  /** A request outside GitHub's OpenAPI description, such as an attachment upload. */
  undocumented(route: string, parameters: object, options?: RestOptions): Promise<Answer> {
    return sendRest(this.#connection, route, parameters, options);
  }

  async tokenKind(): Promise<TokenKind> {
    return tokenKind((await this.host.credentials.require(this.host.name)).token);
  }
}
