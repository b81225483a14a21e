import {
  createCheckRun,
  createCheckSuite,
  setStatus,
} from "@gh-tools/sandbox/domains/pulls/check-model";
import { headOf, mergeRulesOf } from "@gh-tools/sandbox/domains/pulls/model";
import { openWith, openWithChecks } from "@gh-tools/sandbox/domains/pulls/samples";
import { expect, test } from "vitest";
import { setUp } from "../../testing/harness.ts";
import { largestPage, readToTheEnd } from "./testing.ts";

async function setUpChecks(conclusions, options = {}) {
  const rig = await setUp(options);
  const head = headOf(openWith(rig.world));
  const runs = conclusions.map(([name, conclusion]) =>
    createCheckRun(rig.world, createCheckSuite(rig.world, head), { name, conclusion }),
  );
  return { ...rig, head, runs };
}

test("one App's pass does not hide another's failure of the same name", async () => {
  const { gh, runs } = await setUpChecks([
    ["build", "FAILURE"],
    ["build", "SUCCESS"],
  ]);
  runs[0].checkSuite.app = { slug: "first-ci" };
  runs[1].checkSuite.app = { slug: "second-ci" };
  expect((await gh.pr.checks({ pr: 125 })).checks).toMatchObject({
    overall: "fail",
    pass: 1,
    fail: 1,
  });
});

test("only the newest run of a check counts", async () => {
  const { gh, traffic } = await setUpChecks([
    ["lint", "CANCELLED"],
    ["lint", "SUCCESS"],
    ["docs", "SKIPPED"],
    ["size", "NEUTRAL"],
  ]);
  expect(await gh.pr.checks({ pr: 125 })).toMatchObject({
    checks: { overall: "pass", pass: 1, fail: 0, skipping: 2 },
    waited: { polls: 1, ended_by: "settled" },
  });
  expect(traffic.roundTrips).toBe(1);
});

test("no checks is not a pass, and keeps it waiting", async () => {
  const { gh } = await setUpChecks([]);
  const { checks, waited, hints } = await gh.pr.checks({ pr: 125, wait: 20 });
  expect(checks.overall).toBe("none");
  expect(waited).toMatchObject({ seconds: 20, ended_by: "timeout" });
  expect(hints[0]).toContain("No check has reported");
});

test.each([false, true])(
  "a required check that never reported is pending (ruleset: %s)",
  async (isRuleset) => {
    const { gh, repository } = await setUpChecks([["lint", "SUCCESS"]]);
    mergeRulesOf(repository).push({ branch: "main", requiredChecks: ["e2e"], isRuleset });
    expect((await gh.pr.checks({ pr: 125, wait: 0 })).checks).toMatchObject({
      overall: "pending",
      required_pending: 1,
    });
  },
);

test("stops at the first failure, or without fail_fast waits for the rest", async () => {
  const { gh, sandbox, runs, traffic } = await setUpChecks([
    ["lint", "CANCELLED"],
    ["test", null],
  ]);
  expect((await gh.pr.checks({ pr: 125 })).waited).toMatchObject({ polls: 1, ended_by: "failed" });
  traffic.reset();
  sandbox.faults.push({
    on: (_, index) => index === 2,
    meanwhile: () => Object.assign(runs[1], { status: "COMPLETED", conclusion: "SUCCESS" }),
  });
  expect(await gh.pr.checks({ pr: 125, fail_fast: false })).toMatchObject({
    checks: { overall: "fail", pass: 1, fail: 1 },
    waited: { polls: 3, ended_by: "settled" },
  });
});

test("the verdict counts all of 250 checks, and they can be read to the end", async () => {
  const { gh, toolbox, world } = await setUp();
  openWithChecks(world, 250);
  const verdict = { overall: "fail", pass: 249, fail: 1, truncated: false };
  expect((await gh.pr.view({ pr: 125 })).pull_request.checks).toMatchObject(verdict);
  const pages = await readToTheEnd(toolbox, { method: "checks", pr: 125 });
  const names = pages.flatMap(({ result }) => result.check_runs.map(({ name }) => name));
  expect(names[0]).toBe("test (shard 250)");
  expect([names.length, new Set(names).size]).toEqual([250, 250]);
  for (const { result } of pages) expect(result.checks).toMatchObject(verdict);
  expect(largestPage(pages)).toBeLessThanOrEqual(20_000);
});

test("a failure that the token cannot see is still a failure", async () => {
  const grant = { permissions: { pull_requests: "read", actions: "read" } };
  const { gh, world, head } = await setUpChecks([["scanner", "FAILURE"]], { grant });
  setStatus(world, head, { context: "deploy", state: "SUCCESS" });
  const { checks, unavailable } = (await gh.pr.view({ pr: 125 })).pull_request;
  expect(checks).toMatchObject({ overall: "fail", pass: 1, truncated: true });
  expect(unavailable.checks).toContain("cannot read check runs");
});

test("a token without Checks gets the same jobs through Actions", async () => {
  const grant = { permissions: { pull_requests: "read", actions: "read" } };
  const [full, narrow] = [await setUp(), await setUp({ grant })];
  const expected = await full.gh.pr.checks({ pr: 121 });
  const { check_runs, checks } = await narrow.gh.pr.checks({ pr: 121 });
  expect(check_runs).toEqual(expected.check_runs);
  expect(checks).toMatchObject({ overall: "fail", fail: 2 });
});

test("explains both failed jobs in three round trips", async () => {
  const { gh, traffic } = await setUp();
  const { failed_logs } = await gh.pr.checks({ pr: 121 });
  expect(failed_logs).toMatchObject([
    { name: "typecheck", excerpt: expect.stringContaining("TS2345") },
    { name: "test", excerpt: expect.stringContaining("AssertionError") },
  ]);
  expect(traffic.roundTrips).toBe(3);
});

test("where workflows are hidden, a job that passed does not mask its namesake", async () => {
  const grant = { login: "helper[bot]", permissions: { pull_requests: "read", checks: "read" } };
  const conclusions = [
    ["test", "FAILURE"],
    ["test", "SUCCESS"],
  ];
  const { gh, runs } = await setUpChecks(conclusions, { grant });
  for (const [index, { checkSuite }] of runs.entries()) {
    checkSuite.workflowRun = { event: "push", workflow: { name: `Part ${index}` } };
  }
  expect((await gh.pr.checks({ pr: 125 })).checks).toMatchObject({ overall: "fail", pass: 1 });
});
