import { ASSERTION, jobLog, logOf, TYPE_ERROR } from "@gh-tools/sandbox/domains/actions/logs";
import {
  createJob,
  findRun,
  finishRun,
  newestAttempt,
  type Run,
} from "@gh-tools/sandbox/domains/actions/model";
import { addRun } from "@gh-tools/sandbox/domains/actions/seed";
import { describe, expect, test } from "vitest";
import { failure, setUp } from "../../testing/harness.ts";

const [RED, GREEN, GOING] = [30000000001, 30000000002, 30000000003];
const failing = (...output) => jobLog([{ command: "make", output, exitCode: 1 }]);
const many = (count, item) => Array.from({ length: count }, (_, index) => item(index));
const isBlob = ({ path }) => path.startsWith("/blobs/");

test("gives the cause of both failed jobs in three round trips", async () => {
  const { gh, text, traffic } = await setUp();
  const { run, failed_logs, waited } = await gh.run.view({ run: RED });
  expect(run).toMatchObject({ workflow: "CI", conclusion: "failure", branch: "round-once" });
  expect(run.jobs.map(({ failed_steps }) => failed_steps)).toEqual([
    [],
    ["Run npm run typecheck"],
    ["Run npm run test"],
  ]);
  expect(waited).toEqual({ seconds: 0, polls: 1, ended_by: "settled" });
  expect(failed_logs).toMatchObject([
    {
      name: "typecheck",
      excerpt: expect.stringContaining(TYPE_ERROR),
      annotations: [{ path: "src/invoice.ts", line: 14 }],
    },
    {
      name: "test",
      excerpt: expect.stringContaining(ASSERTION),
      annotations: [],
      tail: null,
      error: null,
    },
  ]);

  traffic.reset();
  expect((await text("github_run_read", { method: "view", run: RED })).length).toBeLessThan(2500);
  expect(traffic.roundTrips).toBeLessThanOrEqual(3);
});

test("a green run takes one round trip", async () => {
  const { gh, traffic } = await setUp();
  expect(await gh.run.view({ run: GREEN })).toMatchObject({ failed_logs: [], hints: [] });
  expect(traffic.roundTrips).toBe(1);
});

test("one failed job's whole result fits 6,000 characters, as text and as JSON", async () => {
  const { toolbox, world } = await setUp();
  const log = failing(
    ...many(900, (index) => `src\\"p${index}".c:1:2: error: ${index.toString(36).repeat(30)}`),
  );
  const notes = many(30, (line) => ({
    level: "failure",
    path: "a.c",
    line,
    message: "x".repeat(900),
  }));
  const run = addRun(world, [{ name: "build", log, notes }]).databaseId;
  const { result, text } = await toolbox.invoke("github_run_read", { method: "view", run });
  expect(JSON.stringify(result).length).toBeLessThanOrEqual(6000);
  expect(JSON.stringify(result).length).toBeGreaterThan(5800);
  expect(text()).toContain("annotations=4 of 30");
});

test("log_lines adds the last lines that are not empty", async () => {
  const { gh, world } = await setUp();
  const run = addRun(world, [{ name: "build", log: "2027-01-04T09:00:00.1Z a\nb\n\nc\n" }]);
  const { failed_logs } = await gh.run.view({ run: run.databaseId, log_lines: 2 });
  expect(failed_logs[0]?.tail).toBe("b\nc");
});

describe("a matrix", () => {
  test.each([0, 100, 255])("of 256 jobs, where job %i fails", async (position) => {
    const { text, world } = await setUp();
    const jobs = many(256, (index) => ({
      name: `test (${index})`,
      conclusion: index === position ? "FAILURE" : "SUCCESS",
      log: index === position ? logOf("test", true) : "",
    }));
    const shown = await text("github_run_read", {
      method: "view",
      run: addRun(world, jobs).databaseId,
    });
    expect(shown).toContain(ASSERTION);
    expect(shown).toContain(`name=test (${position})`);
    expect(shown).toContain("success=255");
    expect(shown.length).toBeLessThanOrEqual(6000);
  });

  test("is reported once, hides no other failure, and names what was not read", async () => {
    const { gh, world } = await setUp();
    const run = addRun(world, [
      ...many(40, (index) => ({
        name: `test (${index})`,
        log: failing(`FAIL cart (${index} ms)`),
      })),
      { name: "docs", log: failing("error: broken link") },
      { name: "All checks passed", log: failing() },
    ]);
    const { failed_logs, hints } = await gh.run.view({ run: run.databaseId });
    expect(failed_logs.map(({ name, alike }) => [name, alike.length])).toEqual([
      ["test (0)", 10],
      ["docs", 0],
    ]);
    expect(hints.join()).toContain("not covered here: 29, such as test (11)");
    const one = await gh.run.view({ run: run.databaseId, job: "test (39)" });
    expect(one.failed_logs.map(({ name }) => name)).toEqual(["test (39)"]);
  });
});

describe("a log that cannot be read", () => {
  test("is explained, annotations stand in, and the others are reported", async () => {
    const { gh, world } = await setUp();
    const notes = [{ level: "failure", message: "The runner lost communication" }] as const;
    const run = addRun(world, [
      { name: "old", isLogExpired: true },
      { name: "late", notes: [...notes] },
      { name: "whole", log: failing("error: no rule") },
    ]);
    expect((await gh.run.view({ run: run.databaseId })).failed_logs).toMatchObject([
      { name: "whole", error: null },
      { name: "old", excerpt: null, error: expect.stringContaining("expired") },
      {
        name: "late",
        error: expect.stringContaining("not there yet"),
        annotations: [{ path: null, message: notes[0].message }],
      },
    ]);
  });

  test("to its end gives what came, and says so", async () => {
    const { gh, world, sandbox } = await setUp();
    const log = failing("error: no rule", ...many(50, (index) => `step ${index}`));
    const run = addRun(world, [{ name: "build", log }]).databaseId;
    sandbox.faults.push({ on: isBlob, reply: "cut", applied: true });
    expect((await gh.run.view({ run })).failed_logs).toMatchObject([
      {
        excerpt: expect.stringContaining("no rule"),
        error: expect.stringContaining("cut off at line"),
      },
    ]);
  });

  test("a token without checks loses only the annotations", async () => {
    const { gh } = await setUp({ grant: { permissions: { actions: "read" } } });
    const [first] = (await gh.run.view({ run: RED })).failed_logs;
    expect(first?.excerpt).toContain(TYPE_ERROR);
    expect(first?.unavailable?.annotations).toContain("checks=read");
  });
});

describe("waiting", () => {
  test("polls for free until the run ends, and reports progress", async () => {
    const { gh, world, traffic } = await setUp();
    const messages: string[] = [];
    const onProgress = ({ message }) => {
      if (messages.push(message) === 3) finishRun(world, findRun(world, GOING) as Run);
    };
    const { run, waited } = await gh.run.view({ run: GOING }, { onProgress });
    expect([run.conclusion, waited]).toEqual([
      "success",
      { seconds: 4, polls: 4, ended_by: "settled" },
    ]);
    expect(messages[0]).toContain("0 of 3 jobs");
    expect(traffic.requests.filter(({ status }) => status === 304)).toHaveLength(4);
  });

  test("explains a failed job while the run goes on", async () => {
    const { gh, world } = await setUp();
    createJob(world, findRun(world, GOING) as Run, {
      name: "docs",
      conclusion: "FAILURE",
      log: failing("error: broken link"),
    });
    const failed_logs = [{ excerpt: expect.stringContaining("broken link") }];
    expect(await gh.run.view({ run: GOING, wait: 5 })).toMatchObject({
      failed_logs,
      waited: { ended_by: "timeout" },
    });
    expect(await gh.run.view({ run: GOING, wait: 0 })).toMatchObject({
      failed_logs,
      waited: { ended_by: "not_waiting" },
    });
    expect(await gh.run.view({ run: GOING, job: "docs" })).toMatchObject({
      failed_logs,
      waited: { polls: 1 },
    });
  });

  test("for a job that needs others outlasts the time in which it is not listed", async () => {
    const { gh, world } = await setUp();
    const run = findRun(world, GOING) as Run;
    const early = await gh.run.view({ run: GOING, job: "deploy", wait: 3 });
    expect(early.waited.ended_by).toBe("timeout");
    expect(early.hints.join()).toContain('No job "deploy" is queued yet');

    const log = failing("error: no such host");
    const onProgress = () => createJob(world, run, { name: "deploy", conclusion: "FAILURE", log });
    expect(await gh.run.view({ run: GOING, job: "deploy" }, { onProgress })).toMatchObject({
      failed_logs: [{ name: "deploy", excerpt: expect.stringContaining("no such host") }],
      waited: { polls: 2, ended_by: "settled" },
    });
  });

  test.each([
    [GOING, "99"],
    [RED, "deploy"],
  ])("ends at once if run %i can never have job %s", async (run, job) => {
    const { gh, clock } = await setUp();
    expect((await failure(gh.run.view({ run, job }))).code).toBe("not_found");
    expect(clock.slept).toEqual([]);
  });

  test("can be cancelled", async () => {
    const { gh } = await setUp();
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    expect((await failure(gh.run.view({ run: GOING }, options))).code).toBe("declined");
  });

  test("does not wait for an approval", async () => {
    const { gh, world } = await setUp();
    newestAttempt(findRun(world, GOING) as Run).status = "WAITING";
    const { waited, hints } = await gh.run.view({ run: GOING });
    expect([waited.polls, hints[0]]).toEqual([1, expect.stringContaining("approve")]);
  });
});

test("takes URLs of jobs and attempts, and refuses what names no run", async () => {
  const { gh } = await setUp();
  const url = `https://github.com/acme/widgets/actions/runs/${RED}`;
  await gh.run.rerun({ run: RED });
  expect((await gh.run.view({ run: `${url}/job/5?pr=121`, wait: 0 })).run.attempt).toBe(2);
  expect((await gh.run.view({ run: `${url}/attempts/1` })).failed_logs).toHaveLength(2);
  expect((await failure(gh.run.view({ run: url, repo: "acme/other" }))).code).toBe(
    "invalid_argument",
  );
  expect((await failure(gh.run.view({ run: "latest" }))).message).toContain("is not a run");
  expect((await failure(gh.run.view({ run: 7 }))).message).toBe("acme/widgets has no run 7.");
});
