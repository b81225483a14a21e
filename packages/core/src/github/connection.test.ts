import { describe, expect, test } from "vitest";
import { createClient } from "../index.ts";
import { accessTo } from "../testing/access.ts";
import { failure, isWrite, setUp } from "../testing/harness.ts";
import { serve } from "../testing/servers.ts";
import { mutation } from "./batch.ts";
import { AddCommentDocument } from "./operations.generated.ts";

const SECRET = "a-dummy-token-of-real-length";
const secondary = (seconds) => ({
  status: 403,
  headers: { "retry-after": seconds },
  json: { message: "You have exceeded a secondary rate limit." },
});
const comments = (issue, count) =>
  Array.from({ length: count }, (_, index) =>
    mutation(
      AddCommentDocument,
      { input: { subjectId: issue.id, body: `Note ${index}` } },
      { read: (data) => data.addComment },
    ),
  );

describe("reads", () => {
  test("never queue, and share connections between calls", async () => {
    const { gh, traffic, clock, server } = await setUp();
    await Promise.all(Array.from({ length: 10 }, () => gh.issue.list({ limit: 1 })));
    expect([traffic.roundTrips, clock.slept]).toEqual([1, []]);

    const opened = server.connections();
    for (let call = 0; call < 5; call++) await gh.issue.view({ issue: 1 });
    expect(server.connections()).toBe(opened);
  });

  test.each([
    "drop",
    "cut",
    "bad_gateway",
    { status: 200, body: '{"data":{"p0_repo' },
    { status: 200, body: "<html>" },
    {
      status: 200,
      json: {
        data: null,
        errors: [{ message: "Something went wrong while executing your query." }],
      },
    },
  ])("are tried again after %j, and fail briefly if it lasts", async (reply) => {
    const { gh, sandbox, traffic } = await setUp();
    sandbox.faults.push({ reply, applied: true });
    expect((await gh.issue.list()).issues).toHaveLength(30);

    traffic.reset();
    sandbox.faults.push({ reply, applied: true, times: 99 });
    const error = await failure(gh.issue.list());
    expect([error.code, traffic.requests.length]).toEqual(["upstream_error", 3]);
    expect(error.explanation).toMatch(/^.{1,250}$/);
  });
});

describe("deadlines and signals", () => {
  test("a silent server ends a read, and leaves a write unknown", async () => {
    const { gh, sandbox, traffic } = await setUp({ timeout: 1500 });
    sandbox.faults.push({ reply: "stall" });
    expect((await failure(gh.issue.list())).message).toContain("no answer in 1.5 s");

    sandbox.faults.push({ on: isWrite, reply: "stall" });
    expect((await failure(gh.issue.comment({ issue: 9, body: "Hello" }))).code).toBe(
      "outcome_unknown",
    );
    expect(traffic.writes).toEqual(["addComment"]);
  });

  test.each([
    ["lookup", () => true, "declined"],
    ["write", isWrite, "outcome_unknown"],
  ])("cancelling during the %s ends the call at once", async (_, on, code) => {
    const { gh, sandbox } = await setUp();
    const controller = new AbortController();
    sandbox.faults.push({ on, reply: "stall", meanwhile: () => controller.abort() });
    expect(
      (await failure(gh.issue.comment({ issue: 9, body: "Hello" }, { signal: controller.signal })))
        .code,
    ).toBe(code);
  });

  test("no network is one line with the fix, and no write is in doubt", async () => {
    const { options } = await setUp();
    const { server } = await serve();
    const { port } = server.address();
    server.close();
    const access = accessTo({ ...options, baseUrl: `http://127.0.0.1:${port}` });
    const error = await failure(
      access((github) =>
        github.rest("POST /repos/{owner}/{repo}/milestones", { owner: "a", repo: "b", title: "c" }),
      ),
    );
    expect(error.summary).toMatch(/^upstream_error: .*ECONNREFUSED\. Check the network.*$/);
  });
});

describe("rate limits", () => {
  test.each([
    {
      status: 200,
      json: { errors: [{ type: "RATE_LIMITED", message: "API rate limit exceeded" }] },
    },
    { status: 200, json: { errors: [{ type: "RATE_LIMIT", message: "API rate limit exceeded" }] } },
    {
      status: 200,
      json: { data: null, errors: [{ message: "You have exceeded a secondary rate limit." }] },
    },
    { status: 429, body: "Too many requests" },
    secondary("60"),
  ])("%j says when to come back, and holds later calls off", async (reply) => {
    const { gh, sandbox, traffic, clock } = await setUp();
    sandbox.faults.push({ reply });
    expect(await failure(gh.issue.list())).toMatchObject({
      code: "rate_limited",
      details: { retry_after: 60 },
    });
    expect((await failure(gh.issue.list())).code).toBe("rate_limited");
    expect([traffic.requests.length, clock.slept]).toEqual([1, []]);

    await clock.sleep(60_000);
    expect((await gh.issue.list()).issues).toHaveLength(30);
  });

  test("a spent hourly budget names its reset, and other tokens go on", async () => {
    const { gh, sandbox, clock, options } = await setUp();
    sandbox.limitsOf("mona").spend("graphql", 5000, clock.now());
    expect((await failure(gh.issue.list())).details.reset_at).toBe("2027-03-01T13:00:00Z");
    sandbox.tokens.set("other", { login: "hubot" });
    expect((await createClient({ ...options, token: "other" }).issue.list()).issues).toHaveLength(
      30,
    );
  });

  test("a short limit is sat out, for a write too, but only twice", async () => {
    const { gh, sandbox, issue, clock } = await setUp();
    sandbox.faults.push({ on: isWrite, reply: secondary("2") });
    await gh.issue.comment({ issue: 9, body: "Hello" });
    expect([issue(9).comments.length, clock.slept]).toEqual([1, [2000]]);

    sandbox.faults.push({ reply: secondary("1"), times: 99 });
    expect((await failure(gh.issue.list())).code).toBe("rate_limited");
    expect(clock.slept).toEqual([2000, 1000, 1000]);
  });

  test("a 502 with no budget left is no refusal, so the write is not resent", async () => {
    const { gh, sandbox, traffic } = await setUp();
    sandbox.faults.push({
      on: isWrite,
      applied: true,
      reply: { status: 502, headers: { "x-ratelimit-remaining": "0" }, body: "" },
    });
    await gh.issue.comment({ issue: 9, body: "Hello" });
    expect(traffic.writes).toEqual(["addComment"]);
  });
});

describe("pacing", () => {
  test("single writes never wait", async () => {
    const { gh, clock, issue } = await setUp();
    for (let count = 0; count < 10; count++) {
      await gh.issue.comment({ issue: 9, body: `Note ${count}` });
    }
    expect([issue(9).comments.length, clock.slept]).toEqual([10, []]);
  });

  test("bulk work stays within 80 creations a minute, and reports its progress", async () => {
    const { options, clock, issue } = await setUp();
    const updates = [];
    const outcomes = await accessTo(options)((github) => github.batch(comments(issue(9), 100)), {
      onProgress: (update) => updates.push(update),
    });
    expect(outcomes.filter(({ status }) => status === "applied")).toHaveLength(100);
    expect(clock.slept).toEqual([60_000]);
    expect(updates.at(-1)).toMatchObject({ done: 100, total: 100 });
  });

  test("a model's bulk call does what fits and says when to go on", async () => {
    const { options, clock, issue } = await setUp();
    const outcomes = await accessTo(
      options,
      "model",
    )((github) => github.batch(comments(issue(9), 100)));
    expect([issue(9).comments.length, clock.slept]).toEqual([80, []]);
    expect(outcomes[80]).toMatchObject({
      status: "refused",
      error: { code: "rate_limited", details: { retry_after: 60 } },
    });
  });

  test("a request makes at most 8 things, to end within GitHub's time limit", async () => {
    const { options, traffic, issue } = await setUp();
    await accessTo(options)((github) => github.batch(comments(issue(9), 20)));
    expect(traffic.requests.map(({ writes }) => writes.length)).toEqual([8, 8, 4]);
  });

  test("nothing more is sent after a write of unknown outcome", async () => {
    const { options, sandbox, issue } = await setUp();
    sandbox.faults.push({ on: (_, index) => index === 1, reply: "drop" });
    const outcomes = await accessTo(options)((github) => github.batch(comments(issue(9), 50)));
    expect([outcomes[7].status, outcomes[8].status, outcomes[16].status]).toEqual([
      "applied",
      "unknown",
      "refused",
    ]);
  });
});

describe("the token", () => {
  test("is fetched once, and again after a 401", async () => {
    const issued = ["first", "second"];
    const { gh, sandbox, traffic } = await setUp({ token: async () => issued.shift() ?? "second" });
    await gh.issue.list();
    await gh.issue.list();
    sandbox.tokens.set("first", { revoked: true });
    await gh.issue.list();
    expect(traffic.requests.map(({ token }) => token)).toEqual([
      "first",
      "first",
      "first",
      "second",
    ]);

    sandbox.tokens.set("second", { revoked: true });
    expect((await failure(gh.issue.list())).code).toBe("unauthenticated");
  });

  test("is never written, and never comes back", async () => {
    const { gh, sandbox, traffic, issue } = await setUp({ token: SECRET });
    const refusal = await failure(
      gh.issue.create({
        title: "Env",
        body: `TOKEN=${SECRET}`,
        milestone: "v2",
        create_milestone: true,
      }),
    );
    expect([refusal.code, traffic.requests]).toEqual(["invalid_argument", []]);

    issue(9).body = `Leaked: ${SECRET}`;
    expect((await gh.issue.view({ issue: 9 })).issue.body).toBe("Leaked: [token]");
    sandbox.faults.push({ reply: { status: 400, json: { message: `Bad header ${SECRET}` } } });
    expect((await failure(gh.issue.list())).message).toBe(
      "GitHub answered 400: Bad header [token].",
    );
  });

  test("with a line break inside is refused without being shown", async () => {
    const { gh, traffic } = await setUp({ token: `${SECRET}\nmore` });
    const error = await failure(gh.issue.list());
    expect([error.code, traffic.requests]).toEqual(["unauthenticated", []]);
    expect(JSON.stringify(error)).not.toContain(SECRET);
  });
});
