import { notificationsOf, watchesOf } from "@gh-tools/sandbox/domains/extras/notifications";
import { account } from "@gh-tools/sandbox/domains/people/model";
import { setStatus } from "@gh-tools/sandbox/domains/pulls/check-model";
import { findPullRequest, headOf } from "@gh-tools/sandbox/domains/pulls/model";
import { expect, test } from "vitest";
import { failure, isWrite, setUp } from "../../testing/harness.ts";

const [MENTION, COMMENT, WATCHED] = ["9000000001", "9000000002", "9000000003"];
const threadOf = (world, id) =>
  notificationsOf(account(world, "mona")).find((each) => String(each.id) === id);

test("work gathers reviews, own pull requests and issues in one request", async () => {
  const { gh, world, repository, issue, traffic } = await setUp();
  const mona = account(world, "mona");
  const pull = (number) => findPullRequest(repository, number);
  pull(121).requestedReviewers.push(mona);
  setStatus(world, headOf(pull(123)), { context: "lint", state: "FAILURE" });
  pull(124).isDraft = true;
  issue(7).assignees.push(mona);

  expect(await gh.inbox.work()).toMatchObject({
    review_requests: [{ repo: "acme/widgets", number: 121, author: "hubot" }],
    my_prs: [
      { number: 123, status: "red" },
      { number: 122, status: "ready" },
    ],
    my_other_prs: 1,
    assigned_issues: [{ number: 7 }],
  });
  expect(traffic.requests).toHaveLength(1);
});

test("work shows what GitHub has not judged yet, and says where a list is cut", async () => {
  const { gh, repository } = await setUp();
  findPullRequest(repository, 124).unknownReads = 9;
  const { my_prs, cut } = await gh.inbox.work({ limit: 1 });
  expect(my_prs).toMatchObject([{ number: 124, status: "unknown" }]);
  expect(cut).toEqual({ my_prs: expect.stringMatching(/1 of 3; search for is:pr author:@me/) });
});

test("lists notifications by filter, page by page", async () => {
  const { gh, traffic } = await setUp();
  expect((await gh.inbox.notifications({ participating: true })).notifications).toMatchObject([
    { thread: COMMENT, repo: "acme/widgets", type: "pull_request", number: 121 },
    { thread: MENTION, type: "issue", reason: "mention", unread: true },
  ]);
  expect(traffic.roundTrips).toBe(1);

  const numbers = [];
  for await (const row of gh.inbox.notifications({ all: true, limit: 3 })) numbers.push(row.number);
  expect(numbers).toEqual([122, 5, 121, 1]);
});

test.each([
  ["work", { login: "helper[bot]" }, /is an App/],
  ["notifications", { permissions: { issues: "read" } }, /classic one/],
  ["notifications", { scopes: ["gist"] }, /gh auth refresh -s notifications/],
])("%s with %j names the fix", async (method, grant, message) => {
  const { gh } = await setUp({ grant });
  expect((await failure(gh.inbox[method]())).explanation).toMatch(message);
});

test("marks threads in one round trip, and reports those that fail", async () => {
  const { gh, world, traffic } = await setUp();
  expect(await gh.inbox.update({ action: "done", threads: [MENTION, COMMENT, 5] })).toMatchObject({
    threads: [MENTION, COMMENT],
    errors: { 5: expect.stringMatching(/^not_found/) },
  });
  expect([MENTION, COMMENT, WATCHED].map((id) => threadOf(world, id).done)).toEqual([
    true,
    true,
    false,
  ]);
  expect(traffic.roundTrips).toBe(1);
});

test("reading twice is harmless, and before spares what came later", async () => {
  const { gh, world } = await setUp();
  await gh.inbox.update({ action: "read", before: threadOf(world, COMMENT).updatedAt });
  expect((await gh.inbox.update({ action: "read", threads: [MENTION] })).errors).toEqual({});
  expect((await gh.inbox.notifications()).notifications).toMatchObject([{ thread: WATCHED }]);
});

test("watches, ignores and unwatches a repository", async () => {
  const { gh, world } = await setUp();
  const states = [];
  for (const action of ["watch", "ignore", "unwatch"]) {
    await gh.inbox.update({ action, repo: "acme/widgets" });
    states.push(watchesOf(account(world, "mona"))[0]?.ignored);
  }
  expect(states).toEqual([false, true, undefined]);
});

test.each([
  { action: "read", threads: [MENTION] },
  { action: "ignore", threads: [MENTION] },
  { action: "unwatch", threads: [MENTION] },
  { action: "read", repo: "acme/widgets" },
  { action: "watch", repo: "acme/widgets" },
])("a lost reply to %j is settled by reading back", async (args) => {
  const { gh, sandbox, traffic } = await setUp();
  sandbox.faults.push({ on: isWrite, reply: "drop", applied: true });
  expect((await gh.inbox.update(args)).errors).toEqual({});
  expect(traffic.writes).toHaveLength(1);
});

test.each([
  ["read", false],
  ["done", true],
])("a lost %s that cannot be confirmed is unknown", async (action, applied) => {
  const { gh, sandbox } = await setUp();
  sandbox.faults.push({ on: isWrite, reply: "drop", applied });
  const error = await failure(gh.inbox.update({ action, threads: [MENTION] }));
  expect(error.code).toBe("outcome_unknown");
});

test.each([
  { action: "read" },
  { action: "read", threads: [] },
  { action: "done", repo: "acme/widgets" },
  { action: "read", before: "yesterday" },
  { action: "read", threads: [MENTION], repo: "acme/widgets" },
])("refuses %j", async (args) => {
  const { gh, traffic } = await setUp();
  expect((await failure(gh.inbox.update(args))).code).toBe("invalid_argument");
  expect(traffic.requests).toEqual([]);
});

test("a day that does not exist is not taken for one in the next month", async () => {
  const { gh, traffic } = await setUp();
  const update = gh.inbox.update({ action: "read", before: "2027-02-31T00:00:00Z" });
  expect((await failure(update)).message).toMatch(/is not a time/);
  expect(traffic.requests).toEqual([]);
});
