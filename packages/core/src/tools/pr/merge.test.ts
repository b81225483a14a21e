import { findBranch, headOf, mergeRulesOf } from "@gh-tools/sandbox/domains/pulls/model";
import { openWith, pull, pushTo } from "@gh-tools/sandbox/domains/pulls/samples";
import { expect, test } from "vitest";
import { failure, isWrite, setUp } from "../../testing/harness.ts";

const STACK = { pr: 124, method: "squash", with_lower_layers: true };
const states = (world) => [122, 123, 124].map((number) => pull(world, number).state);
const mergedLayers = (world) =>
  [122, 123, 124].map((number) => ({
    number,
    state: "merged",
    merge_commit: pull(world, number).mergeCommit.oid,
  }));

test("merges a stack of three in three round trips, and a repeat changes nothing", async () => {
  const { gh, world, repository, traffic } = await setUp();
  const layer_shas = { "#122": headOf(pull(world, 122)).oid };
  const result = await gh.pr.merge({ ...STACK, layer_shas, subject: "Gift cards" });
  expect(traffic.roundTrips).toBe(3);
  expect(result).toMatchObject({ status: "merged", changed: true, errors: {} });
  expect(result.merged).toEqual(mergedLayers(world));
  expect(findBranch(repository, "main").target.message).toBe("Gift cards");
  expect(await gh.pr.merge(STACK)).toMatchObject({ status: "merged", changed: false });
});

test("the poll that finds a stack merged is the last round trip", async () => {
  const { gh, world, traffic } = await setUp();
  pull(world, 124).pendingPolls = 3;
  expect((await gh.pr.merge(STACK)).merged).toEqual(mergedLayers(world));
  // The lookup, the request and four polls.
  expect(traffic.roundTrips).toBe(6);
});

test("layers that trail the poll's answer are read again", async () => {
  const { gh, world, sandbox, traffic } = await setUp();
  sandbox.isNull = (place) => place === "PullRequest.mergeCommit" && traffic.roundTrips < 4;
  expect((await gh.pr.merge(STACK)).merged).toEqual(mergedLayers(world));
  expect(traffic.roundTrips).toBe(4);
});

test.each([
  [{ with_lower_layers: false }, "invalid_argument", "also merge #122, #123"],
  [{ method: undefined }, "invalid_argument", "method is needed"],
  [{ method: "rebase", subject: "x" }, "invalid_argument", "rebase"],
  [{ head_sha: "a".repeat(40) }, "stale", "#124"],
  [{ layer_shas: { 123: "a".repeat(40) } }, "stale", "#123"],
  [{ layer_shas: { 121: "a".repeat(40) } }, "invalid_argument", "no layer"],
])("%j writes nothing", async (args, code, words) => {
  const { gh, traffic } = await setUp();
  const error = await failure(gh.pr.merge({ ...STACK, ...args }));
  expect([error.code, error.message]).toEqual([code, expect.stringContaining(words)]);
  expect(traffic.writes).toEqual([]);
});

test("a draft below it stops the merge", async () => {
  const { gh, world } = await setUp();
  pull(world, 123).isDraft = true;
  expect((await failure(gh.pr.merge(STACK))).message).toBe("#123 is a draft.");
});

test.each([undefined, "3.17"])(
  "on server %s: the head is pinned, and rules hold",
  async (enterprise) => {
    const { gh, world, repository, sandbox } = await setUp({ enterprise });
    Object.assign(repository, { mergeCommitAllowed: false, rebaseMergeAllowed: false });
    const opened = openWith(world);
    sandbox.faults.push({
      on: isWrite,
      meanwhile: () => pushTo(world, opened.headRefName, { "late.txt": "x" }),
    });
    expect((await failure(gh.pr.merge({ pr: 125 }))).code).toBe("stale");
    expect((await failure(gh.pr.merge({ pr: 121 }))).message).toContain("Changes are requested");
    expect(await gh.pr.merge({ pr: 125 })).toMatchObject({ status: "merged", method: "squash" });
    expect(opened.state).toBe("MERGED");
  },
);

test.each([undefined, "3.17"])("on server %s: queued is not merged", async (enterprise) => {
  const { gh, world, repository } = await setUp({ enterprise });
  mergeRulesOf(repository).push({ branch: "main", hasMergeQueue: true });
  const opened = openWith(world);
  expect(await gh.pr.merge({ pr: 125, delete_branch: true })).toMatchObject({
    status: "enqueued",
    merged: [],
    branches: [{ result: "kept" }],
  });
  expect(opened).toMatchObject({ state: "OPEN", isInMergeQueue: true });
  expect(await gh.pr.merge({ pr: 125 })).toMatchObject({ status: "enqueued", changed: false });
});

test("a slow merge is pending; a repeat follows it, and another method is stale", async () => {
  const { gh, world, clock } = await setUp();
  pull(world, 124).pendingPolls = 30;
  const started = clock.now();
  const first = await gh.pr.merge(STACK);
  expect(first).toMatchObject({ status: "pending", merged: [] });
  expect(clock.now() - started).toBe(45_000);
  expect((await failure(gh.pr.merge({ ...STACK, method: "merge" }))).code).toBe("stale");
  expect(await gh.pr.merge(STACK)).toMatchObject({ status: "merged", request: first.request });
});

test.each([
  [true, "MERGED"],
  [false, "OPEN"],
])("a lost reply is never resent (applied: %s)", async (applied, state) => {
  const { gh, world, sandbox, traffic } = await setUp();
  sandbox.faults.push({ on: isWrite, reply: "drop", applied });
  const outcome = await gh.pr.merge(STACK).catch((error) => error);
  expect(outcome).toMatchObject(applied ? { status: "merged" } : { code: "outcome_unknown" });
  expect(states(world)).toEqual([state, state, state]);
  expect(traffic.writes).toHaveLength(1);
});

test("deletes only the branches that nothing needs", async () => {
  const { gh, world, repository, sandbox } = await setUp();
  openWith(world, undefined, { baseRefName: "gift-card-model" });
  sandbox.faults.push({
    on: ({ writes }) => writes.includes("updateRefs"),
    meanwhile: () => pushTo(world, "gift-card-redeem", { "late.txt": "x" }),
  });
  const { branches } = await gh.pr.merge({ ...STACK, delete_branch: true });
  expect(branches.map(({ result }) => result)).toEqual(["kept", "not_deleted", "deleted"]);
  expect(branches.map(({ name }) => Boolean(findBranch(repository, name)))).toEqual([
    true,
    true,
    false,
  ]);
  const again = (pr) => gh.pr.merge({ pr, delete_branch: true });
  expect((await again(123)).branches).toMatchObject([{ reason: "it has gained commits" }]);
  expect((await again(124)).branches).toMatchObject([{ result: "already_gone" }]);
});

test("a single merge takes three round trips", async () => {
  const { gh, world, traffic } = await setUp();
  const { merged } = await gh.pr.merge({ pr: 122, method: "rebase" });
  expect(merged).toMatchObject([{ number: 122, merge_commit: pull(world, 122).mergeCommit.oid }]);
  expect(traffic.roundTrips).toBe(3);
});

test("merging the lowest layer leaves the others open", async () => {
  const { gh, world } = await setUp();
  await gh.pr.merge({ pr: 122, method: "merge", delete_branch: true });
  expect(states(world)).toEqual(["MERGED", "OPEN", "OPEN"]);
});

test("auto turns auto-merge on and off, and false never merges", async () => {
  const { gh, world, repository, sandbox } = await setUp();
  repository.autoMergeAllowed = true;
  const on = { pr: 121, method: "squash", auto: true };
  sandbox.faults.push({ on: isWrite, reply: "drop", applied: true });
  expect(await gh.pr.merge(on)).toMatchObject({ status: "pending", changed: true });
  expect(pull(world, 121).autoMergeRequest.mergeMethod).toBe("SQUASH");
  expect((await gh.pr.merge(on)).changed).toBe(false);
  expect(await gh.pr.merge({ pr: 121, auto: false })).toMatchObject({
    status: null,
    changed: true,
  });
  expect(pull(world, 121).autoMergeRequest).toBeNull();

  await gh.pr.merge({ pr: 122, method: "squash", auto: false });
  expect(pull(world, 122).state).toBe("OPEN");
  expect((await gh.pr.merge({ ...on, pr: 122 })).status).toBe("merged");
});

test("a token that may not merge is told the permission", async () => {
  const { gh } = await setUp({
    grant: { permissions: { pull_requests: "write", contents: "read" } },
  });
  expect((await failure(gh.pr.merge(STACK))).summary).toMatch(/^forbidden.*contents=write/);
});
