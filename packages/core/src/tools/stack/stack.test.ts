import { openWith, pull } from "@gh-tools/sandbox/domains/pulls/samples";
import { expect, test } from "vitest";
import { failure, isWrite, setUp } from "../../testing/harness.ts";

const numbersIn = (stack) => stack.layers.map(({ number }) => number);

/** Opens 125 on the top of stack 1, and 126 and 127 as an unlinked chain. */
async function setUpChain(options) {
  const rig = await setUp(options);
  openWith(rig.world, undefined, { baseRefName: "gift-card-docs" });
  openWith(rig.world, { "b.txt": "b" }, { baseRefName: openWith(rig.world).headRefName });
  return rig;
}

test("a stack reads the same by its number and by a layer", async () => {
  const { gh, traffic } = await setUp();
  const { stack } = await gh.stack.view({ pr: 123 });
  expect(numbersIn(stack)).toEqual([122, 123, 124]);
  expect((await gh.stack.view({ stack: 1 })).stack).toEqual(stack);
  expect(traffic.roundTrips).toBe(2);
  expect((await gh.stack.view({ pr: 121 })).stack).toBeNull();
  expect((await failure(gh.stack.view({ stack: 122 }))).message).toContain("its own");
  expect((await failure(gh.stack.view({}))).code).toBe("invalid_argument");
});

test.each([false, true])("creates, extends and dissolves (replies lost: %s)", async (isLost) => {
  const { gh, world, sandbox, traffic } = await setUpChain();
  if (isLost) sandbox.faults.push({ on: isWrite, reply: "drop", applied: true, times: 9 });
  expect(await gh.stack.link({ prs: [126, 127] })).toMatchObject({
    created: true,
    stack: { number: 2 },
  });
  expect(await gh.stack.link({ prs: "124, 125" })).toMatchObject({ created: false, added: [125] });
  expect(numbersIn(pull(world, 122).stack)).toEqual([122, 123, 124, 125]);
  expect(await gh.stack.unlink({ stack: 2 })).toMatchObject({
    removed: [126, 127],
    remaining: null,
  });
  expect(traffic.roundTrips).toBe(isLost ? 9 : 6);
  expect((await gh.stack.link({ prs: [124, 125] })).changed).toBe(false);
  expect(await gh.stack.unlink({ pr: 126 })).toMatchObject({ stack_number: null, changed: false });
});

test.each([
  [[126], "needs two"],
  [[126, 126], "twice"],
  [[127, 126], "is based on main"],
  [[123, 125], "only grow at its top"],
  [[121, 122], "is in stack 1"],
  [[126, 5], "is an issue"],
])("linking %j is rejected", async (prs, words) => {
  const { gh, traffic } = await setUpChain();
  expect((await failure(gh.stack.link({ prs }))).message).toContain(words);
  expect(traffic.writes).toEqual([]);
});

test("a concurrent change is stale", async () => {
  const { gh, sandbox } = await setUpChain();
  sandbox.faults.push({ on: isWrite, reply: { status: 409, json: { message: "Conflict" } } });
  expect((await failure(gh.stack.link({ prs: [124, 125] }))).code).toBe("stale");
});

test("merged layers remain, and the list pages and filters", async () => {
  const { gh } = await setUpChain();
  await gh.stack.link({ prs: [126, 127] });
  const { cursor } = await gh.stack.list({ limit: 1 });
  expect((await gh.stack.list({ cursor })).stacks).toMatchObject([
    { number: 1, prs: [122, 123, 124] },
  ]);

  await gh.pr.merge({ pr: 122, method: "merge" });
  const { removed, remaining } = await gh.stack.unlink({ pr: 124 });
  expect([removed, remaining.layers]).toMatchObject([
    [123, 124],
    [{ number: 122, state: "merged" }],
  ]);
  expect((await gh.stack.unlink({ stack: 1 })).changed).toBe(false);
  expect((await gh.stack.list({})).stacks).toMatchObject([{ number: 2 }]);
  expect((await gh.stack.list({ state: "all" })).stacks).toHaveLength(2);
});

test("a server without stacks gets the likely causes", async () => {
  const { gh } = await setUpChain({ enterprise: "3.17" });
  for (const call of [() => gh.stack.list({}), () => gh.stack.link({ prs: [126, 127] })]) {
    expect((await failure(call())).hint).toContain("server may lack them");
  }
});

test("layers may be written as #122", async () => {
  const { gh } = await setUp();
  const { stack } = await gh.stack.link({ prs: ["#122", "#123"] });
  expect(numbersIn(stack)).toEqual([122, 123, 124]);
});

test.each([{ method: "list" }, { method: "view", stack: 1 }, { method: "view", pr: 123 }])(
  "repos refuses %j by a former name that leads outside",
  async (args) => {
    const { toolbox, repository } = await setUp({ repos: "acme/widgets" });
    Object.assign(repository, { name: "secret", formerNames: ["widgets"] });
    const { message } = await failure(toolbox.invoke("github_stack_read", args));
    expect(message).toContain("acme/secret is outside");
  },
);
