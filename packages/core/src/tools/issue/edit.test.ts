import { addComment } from "@gh-tools/sandbox/domains/issues/model";
import { account, createAccount } from "@gh-tools/sandbox/domains/people/model";
import { createLabel } from "@gh-tools/sandbox/domains/repos/model";
import { expect, test } from "vitest";
import { failure, isWrite, setUp } from "../../testing/harness.ts";

const everything = {
  issue: 9,
  title: "New title",
  append_body: "More.",
  kind: "Task",
  add_labels: ["ui"],
  remove_labels: ["bug"],
  add_assignees: ["hubot"],
  milestone: "v1",
  issue_fields: { Effort: 3 },
};
const labelsOn = ({ labels }) => labels.map(({ name }) => name);

test("applies everything in two round trips, and a repeat writes nothing", async () => {
  const { gh, issue, traffic } = await setUp();
  const { body } = issue(9);
  const result = await gh.issue.edit(everything);

  expect(result.changed).toEqual(Object.keys(everything).slice(1));
  expect(result).toMatchObject({
    kind: { name: "Task", via: "type" },
    milestone: { title: "v1" },
    issue_fields: { Effort: 3 },
  });
  expect(issue(9)).toMatchObject({
    title: "New title",
    body: `${body}\n\nMore.`,
    labels: [{ name: "ui" }],
    assignees: [{ login: "hubot" }],
  });
  expect(traffic.roundTrips).toBe(2);

  traffic.reset();
  expect((await gh.issue.edit(everything)).changed).toEqual([]);
  expect(traffic.writes).toEqual([]);
});

test("removes, clears and erases", async () => {
  const { gh, issue } = await setUp();
  await gh.issue.edit(everything);
  const result = await gh.issue.edit({
    issue: 9,
    body: "",
    remove_assignees: ["hubot"],
    remove_milestone: true,
    clear_issue_fields: ["effort"],
  });
  expect(result.changed).toEqual([
    "body",
    "remove_assignees",
    "remove_milestone",
    "clear_issue_fields",
  ]);
  expect(issue(9)).toMatchObject({
    title: "New title",
    body: "",
    assignees: [],
    milestone: null,
    fieldValues: new Map(),
  });
});

test("a label that a bot adds meanwhile stays", async () => {
  const { gh, sandbox, world, repository, issue } = await setUp();
  sandbox.faults.push({
    on: isWrite,
    meanwhile: () => issue(9).labels.push(createLabel(world, repository, "triage")),
  });
  await gh.issue.edit({ issue: 9, add_labels: "ui" });
  expect(labelsOn(issue(9))).toEqual(["bug", "triage", "ui"]);
});

test("a kind by label replaces the other kinds", async () => {
  const { gh, issue } = await setUp();
  await gh.issue.edit({ issue: 9, kind: "Bug" });
  await gh.issue.edit({ issue: 9, kind: "chore" });
  expect(await gh.issue.edit({ issue: 9, kind: "docs" })).toMatchObject({
    changed: ["kind"],
    kind: { name: "docs", via: "label" },
  });
  expect(labelsOn(issue(9))).toEqual(["bug", "type:docs"]);
  expect((await gh.issue.view({ issue: 9 })).issue.kind).toBe("docs");
});

test("replace_in_body takes its text literally, across the browser's line ends", async () => {
  const { gh, issue } = await setUp();
  issue(9).body = "- [ ] one\r\n- [ ] two\r\nCost: ?";
  const replace_in_body = [
    { old: "one\n- [ ] two", new: "one\n- [x] two" },
    { old: "?", new: "$& $1" },
  ];
  await gh.issue.edit({ issue: 9, replace_in_body });
  expect(issue(9).body).toBe("- [ ] one\r\n- [x] two\r\nCost: $& $1");
});

test("someone who commented can be assigned", async () => {
  const { gh, world, issue } = await setUp();
  addComment(world, issue(9), account(world, "outsider"), "I can take this.");
  await gh.issue.edit({ issue: 9, add_assignees: ["outsider"] });
  expect(issue(9).assignees).toMatchObject([{ login: "outsider" }]);
});

test.each([
  [{}, /no change/],
  [{ add_labels: [], remove_milestone: false }, /no change/],
  [{ title: " " }, /title is blank/],
  [{ body: "a", append_body: "b" }, /exclude each other/],
  [{ milestone: "v1", remove_milestone: true }, /exclude each other/],
  [{ add_labels: ["ui"], remove_labels: ["UI"] }, /in both/],
  [{ add_assignees: ["@me"], remove_assignees: ["mona"] }, /in both/],
  [{ title: "Fine", remove_labels: ["bgu"] }, /Valid labels/],
  [{ replace_in_body: [{ old: "- [ ]", new: "- [x]" }] }, /more than once/],
  [{ replace_in_body: [{ old: "absent", new: "" }] }, /not in the body/],
  [{ append_body: "x".repeat(65_500) }, /65,536/],
  [{ issue_fields: { Effort: "4x" } }, /Effort takes a number/],
])("refuses %j", async (args, message) => {
  const { gh, traffic } = await setUp();
  expect(await failure(gh.issue.edit({ issue: 9, ...args }))).toMatchObject({
    code: "invalid_argument",
    message: expect.stringMatching(message),
  });
  expect(traffic.writes).toEqual([]);
});

test("a refusal midway names what took effect", async () => {
  const { gh, world, issue } = await setUp({ grant: { login: "outsider" } });
  issue(9).author = account(world, "outsider");
  const error = await failure(
    gh.issue.edit({ issue: 9, title: "Mine", issue_fields: { Effort: 1 } }),
  );
  expect(error).toMatchObject({
    code: "forbidden",
    message: expect.stringContaining("Failed: issue_fields. Applied: title."),
  });
  expect(issue(9).title).toBe("Mine");
});

test("a milestone that GitHub drops is not reported as set", async () => {
  const { gh, world, issue } = await setUp({ grant: { login: "outsider" } });
  issue(9).author = account(world, "outsider");
  const result = await gh.issue.edit({ issue: 9, title: "Mine", milestone: "v1" });
  expect(result).toMatchObject({
    changed: ["title"],
    milestone: null,
    errors: { milestone: expect.stringMatching(/^forbidden/) },
  });
});

test.each([
  [true, "success"],
  [false, "outcome_unknown"],
])("a lost reply (applied: %s) ends in %s", async (applied, outcome) => {
  const { gh, sandbox, traffic } = await setUp();
  sandbox.faults.push({ on: isWrite, reply: "bad_gateway", applied });
  expect(
    await gh.issue.edit(everything).then(
      () => "success",
      ({ code }) => code,
    ),
  ).toBe(outcome);
  expect(traffic.requests.filter(isWrite)).toHaveLength(1);
});

test("fields to clear may be written with commas", async () => {
  const { gh } = await setUp();
  await gh.issue.edit({ issue: 30, issue_fields: { Effort: 3, "Start date": "2027-03-01" } });
  const edited = await gh.issue.edit({ issue: 30, clear_issue_fields: "Effort, Start date" });
  expect(edited.issue_fields).toEqual({});
});

test("an issue field in two spellings is rejected", async () => {
  const { gh, traffic } = await setUp();
  const error = await failure(gh.issue.edit({ issue: 30, issue_fields: { Effort: 1, effort: 2 } }));
  expect(error.message).toContain("Effort is named twice");
  expect(traffic.writes).toEqual([]);
});

test("the kind that a view shows means the same label again, also when it has a space", async () => {
  const { gh, world, repository, issue, traffic } = await setUp();
  issue(9).labels.push(createLabel(world, repository, "type: chore"));
  const { kind } = (await gh.issue.view({ issue: 9 })).issue;

  expect((await gh.issue.edit({ issue: 9, kind })).changed).toEqual([]);
  await gh.issue.edit({ issue: 10, kind });
  expect(labelsOn(issue(10))).toEqual(["bug", "type: chore"]);
  expect(traffic.writes).toEqual(["addLabelsToLabelable"]);
});

test("of two spellings of a kind's label, the one that is given is used", async () => {
  const { gh, world, repository, issue } = await setUp();
  for (const name of ["type:chore", "type: chore"]) createLabel(world, repository, name);
  await gh.issue.edit({ issue: 9, kind: "type: chore" });
  await gh.issue.edit({ issue: 10, kind: "chore" });
  expect([labelsOn(issue(9))[1], labelsOn(issue(10))[1]]).toEqual(["type: chore", "type:chore"]);
});

test.each([
  [{ old: "Add a test", new: "Add a test (see #4)" }],
  [{ old: "Add a test", new: "~~Add a test~~" }],
])("a repeat does not apply %j twice", async (replacement) => {
  const { gh, issue } = await setUp();
  const edit = { issue: 9, replace_in_body: [replacement] };
  await gh.issue.edit(edit);
  const { body } = issue(9);
  expect(body).toContain(replacement.new);

  expect((await failure(gh.issue.edit(edit))).hint).toMatch(/may be done already/);
  expect(issue(9).body).toBe(body);
});

test("a replacement may add line breaks beside those that are there", async () => {
  const { gh, issue } = await setUp();
  issue(9).body = "Steps\n- one";
  await gh.issue.edit({ issue: 9, replace_in_body: [{ old: "Steps", new: "Steps\n" }] });
  expect(issue(9).body).toBe("Steps\n\n- one");
});

test("a missing milestone is made and set in three round trips", async () => {
  const { gh, issue, traffic } = await setUp();
  await gh.issue.edit({ issue: 9, milestone: "v2", create_milestone: true });
  expect([issue(9).milestone.title, traffic.roundTrips]).toEqual(["v2", 3]);
});

test("an eleventh assignee is reported with GitHub's limit", async () => {
  const { gh, sandbox, issue } = await setUp();
  const { world } = sandbox;
  issue(9).assignees = Array.from({ length: 10 }, (_, index) => {
    const member = createAccount(world, "User", `member-${index}`);
    addComment(world, issue(9), member, "On it.");
    return member;
  });
  const { errors } = await gh.issue.edit({ issue: 9, title: "New", add_assignees: ["hubot"] });
  expect(errors.add_assignees).toMatch(/did not apply: hubot\. .* at most 10 assignees/);
});
