import {
  chooseOption,
  createItem,
  itemsHolding,
  roadmap,
  valuesOf,
} from "@gh-tools/sandbox/domains/projects/model";
import { expect, test } from "vitest";
import { failure, setUp } from "../../testing/harness.ts";

const adds = ({ writes }) => writes.includes("addProjectV2ItemById");
const refusal = (type, message) => ({
  status: 200,
  json: {
    data: { p0_addProjectV2ItemById: null },
    errors: [{ type, message, path: ["p0_addProjectV2ItemById"] }],
  },
});

test("creates an issue with everything, on a board, in four round trips", async () => {
  const { gh, issue, traffic } = await setUp();
  const { project, errors } = await gh.issue.create({
    title: "New",
    kind: "Bug",
    labels: ["bug", "ui"],
    assignees: ["hubot"],
    milestone: "v1",
    parent: 1,
    blocked_by: [4],
    project: "roadmap",
    fields: { priority: "p1", Size: "M" },
  });
  const fields = { Status: "Waiting", Priority: "P1", Size: "M" };
  const [item] = itemsHolding(issue(125));
  expect(project).toMatchObject({ number: 1, owner: "acme", item_id: item.id, fields });
  expect(valuesOf(item)).toEqual(fields);
  expect(errors).toEqual({});
  expect(traffic.roundTrips).toBe(4);
});

test.each([
  [{ fields: { Size: "M" } }, /no board is named/],
  [{ project: 1, fields: { Size: "XL" } }, /Valid options: L, S, M/],
  [{ project: "Roadmop" }, /Valid boards: Roadmap/],
])("%j creates no issue", async (args, message) => {
  const { gh, traffic } = await setUp();
  expect((await failure(gh.issue.create({ title: "New", ...args }))).message).toMatch(message);
  expect(traffic.writes).toEqual([]);
});

test("a token that may only read boards still gets the issue and its blocker", async () => {
  const { gh, issue } = await setUp({ grant: { scopes: ["repo", "read:project"] } });
  const { project, errors } = await gh.issue.create({ title: "New", blocked_by: [4], project: 1 });
  expect(project).toBeNull();
  expect(errors).toEqual({ project: expect.stringContaining("gh auth refresh -s project") });
  expect(issue(125).blockedBy).toHaveLength(1);
});

test.each([
  ["a lost reply", { reply: "drop", applied: true }],
  [
    "a workflow that was quicker",
    { reply: refusal("UNPROCESSABLE", "Content already exists in this project"), applied: true },
  ],
  [
    "an issue that boards do not know yet",
    { reply: refusal("NOT_FOUND", "Could not resolve to a node") },
  ],
])("gets past %s, on another owner's board too", async (_, fault) => {
  const { gh, sandbox, issue } = await setUp();
  sandbox.faults.push({ on: adds, ...fault });
  expect(
    (await gh.issue.create({ title: "New", project: 1, fields: { Size: "S" } })).errors,
  ).toEqual({});
  expect(itemsHolding(issue(125)).map(valuesOf)).toEqual([{ Status: "Todo", Size: "S" }]);

  sandbox.faults.push({ on: adds, ...fault });
  expect((await gh.issue.create({ title: "Idea", project: "mona/1" })).errors).toEqual({});
  expect(itemsHolding(issue(126)).map(valuesOf)).toEqual([{ Status: "Todo" }]);
});

test("an item that someone adds meanwhile keeps the Status that they gave it", async () => {
  const { gh, sandbox, world, issue } = await setUp();
  const meanwhile = () =>
    chooseOption(createItem(world, roadmap(world), issue(30)), "Status", "In Progress");
  sandbox.faults.push({ on: adds, meanwhile });
  await gh.project.itemAdd({ item: 30, fields: { Size: "S" } });
  expect(itemsHolding(issue(30)).map(valuesOf)).toEqual([{ Status: "In Progress", Size: "S" }]);
});
