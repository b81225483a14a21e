import { createIssue, issueTypesOf } from "@gh-tools/sandbox/domains/issues/model";
import { account } from "@gh-tools/sandbox/domains/people/model";
import {
  createLabel,
  createMilestone,
  createRepository,
  findLabel,
  milestonesOf,
} from "@gh-tools/sandbox/domains/repos/model";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { failure, setUp } from "../../testing/harness.ts";

const numbers = ({ issues }) => issues.map(({ number }) => number);

/** Issue 5 is a Bug in v1 with the label ui, 6 is mona's chore, and 7 is closed. */
async function setUpVaried(options) {
  const context = await setUp(options);
  const { world, repository, issue } = context;
  Object.assign(issue(5), {
    issueType: issueTypesOf(repository.owner)[0],
    milestone: milestonesOf(repository)[0],
  });
  issue(5).labels.push(findLabel(repository, "ui"));
  issue(6).labels.push(createLabel(world, repository, "type:chore"));
  issue(6).assignees = [account(world, "mona")];
  issue(7).state = "CLOSED";
  return context;
}

test("lists 100 in one round trip and at most 3,000 tokens", async () => {
  const { text, traffic, issue } = await setUp();
  const shown = await text("github_issue_read", { method: "list", label: "bug", limit: 100 });
  expect(shown).toContain(`21|${issue(21).title}`);
  expect(shown).toMatch(/truncated: true\ncursor: \S+$/);
  expect(countTokens(shown)).toBeLessThanOrEqual(3000);
  expect(traffic.requests).toHaveLength(1);
});

test("walks every page with for await", async () => {
  const { gh } = await setUp();
  const seen = [];
  for await (const { number } of gh.issue.list({ limit: 50 })) seen.push(number);
  expect(seen).toEqual(Array.from({ length: 120 }, (_, index) => 120 - index));
});

test.each([
  [{ kind: "bug" }, [5]],
  [{ kind: "type:Bug" }, [5]],
  [{ kind: "Chore" }, [6]],
  [{ kind: "Bug", label: "ui" }, [5]],
  [{ label: "UI" }, [5]],
  [{ milestone: "V1" }, [5]],
  [{ assignee: "@mona" }, [6]],
  [{ state: "CLOSED" }, [7]],
  [{ parent: 1 }, [2, 3]],
])("filters by %j in one round trip, without search", async (filter, expected) => {
  const { gh, traffic } = await setUpVaried();
  const result = await gh.issue.list(filter);
  expect([numbers(result), result.query, traffic.roundTrips]).toEqual([expected, null, 1]);
});

test.each([
  [{ assignee: "@me" }, [6]],
  [{ kind: "Bug", milestone: "v1" }, [5]],
  [{ kind: "chore", label: "bug" }, [6]],
  [{ label: "bug, ui" }, [5]],
  [{ label: "ui,", query: "is:open" }, [5]],
  [{ kind: "type: chore" }, [6]],
  [{ kind: "chore", query: "coupon" }, [6]],
  [{ query: "is:closed" }, [7]],
])("filters by %j", async (filter, expected) => {
  const { gh } = await setUpVaried();
  expect(numbers(await gh.issue.list(filter))).toEqual(expected);
});

test("none means without a milestone or an assignee", async () => {
  const { gh } = await setUpVaried();
  const seen = [];
  for await (const { number } of gh.issue.list({
    milestone: "none",
    assignee: "None",
    limit: 100,
  })) {
    seen.push(number);
  }
  expect(seen.slice(-5)).toEqual([8, 4, 3, 2, 1]);
});

test("finds a milestone whose title many others contain", async () => {
  const { gh, world, repository, issue } = await setUp();
  for (const title of ["v2.1", "v2.2", "v2.3"]) createMilestone(world, repository, title);
  issue(8).milestone = createMilestone(world, repository, "v2");
  expect(numbers(await gh.issue.list({ milestone: "v2" }))).toEqual([8]);
});

test("a kind covers issues with the type and issues with the label", async () => {
  const { gh, world, repository, issue } = await setUpVaried();
  issue(8).labels.push(createLabel(world, repository, "type:Bug"));
  expect(numbers(await gh.issue.list({ kind: "bug" }))).toEqual([8, 5]);
});

test("a kind's label may have a space after the colon", async () => {
  const { gh, world, repository, issue, traffic } = await setUp();
  issue(8).labels.push(createLabel(world, repository, "type: docs"));
  expect(numbers(await gh.issue.list({ kind: "docs" }))).toEqual([8]);
  expect(traffic.roundTrips).toBe(1);
});

test("searches for text in one round trip, and echoes the search", async () => {
  const { gh, traffic } = await setUp();
  const result = await gh.issue.list({ query: "coupon keyboard in:title", label: "bug" });
  expect(result.query).toBe(
    "repo:acme/widgets is:issue is:open label:bug (coupon keyboard in:title) sort:created-desc",
  );
  expect(result.issues.map(({ title }) => title)).toEqual([
    "Coupon entry cannot be reached with the keyboard",
  ]);
  expect(traffic.roundTrips).toBe(1);
});

test.each([undefined, "3.17"])(
  "a query cannot leave the repository (Enterprise Server %s)",
  async (enterprise) => {
    const { gh, world, clock } = await setUp({ enterprise });
    const author = account(world, "mona");
    createIssue(world, createRepository(world, author, "private"), {
      title: "Secret plan",
      author,
    });
    await clock.sleep(60_000);
    expect((await gh.issue.list({ query: "nothing OR secret" })).issues).toEqual([]);
    expect((await gh.issue.list({ query: "coupon" })).issues).toHaveLength(10);
  },
);

test.each([
  [{ query: "repo:mona/private" }, /cannot use repo:/],
  [{ query: "is:pr rounding" }, /asks for is:pr/],
  [{ query: "a) OR (secret" }, /unmatched/],
  [{ query: 'a" OR secret' }, /unmatched/],
  [{ parent: 1, label: "bug" }, /parent does not go with label/],
  [{ label: "bgu" }, /Valid labels: bug, ui/],
  [{ milestone: "v11" }, /Valid milestones: v1/],
  [{ assignee: "hubto" }, /Valid people: hubot, mona/],
  [{ kind: "Bgu" }, /Valid types: Bug/],
])("refuses %j", async (filter, message) => {
  const { gh } = await setUp();
  expect(await failure(gh.issue.list(filter))).toMatchObject({
    code: "invalid_argument",
    message: expect.stringMatching(message),
  });
});

test("an empty list says so", async () => {
  const { text } = await setUp();
  expect(await text("github_issue_read", { method: "list", state: "closed" })).toBe(
    "repo: acme/widgets\nissues: none",
  );
});

test.each(["closed:>2026-01-01", "reason:completed"])(
  "%s is not narrowed to open issues",
  async (query) => {
    const { gh } = await setUp();
    expect((await gh.issue.list({ query })).query).not.toContain("is:open");
    expect((await gh.issue.list({ query: `"${query}"` })).query).toContain("is:open");
  },
);
