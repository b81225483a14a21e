import { reactionsOf } from "@gh-tools/sandbox/domains/extras/reactions";
import { account } from "@gh-tools/sandbox/domains/people/model";
import { expect, test } from "vitest";
import { failure, isWrite, setUp } from "../../testing/harness.ts";

const URL = "https://github.com/acme/widgets";

test("reacts once, and takes back only the viewer's own", async () => {
  const { gh, world, issue, traffic } = await setUp();
  const react = async (remove) =>
    (await gh.reaction.set({ on: 12, emoji: "thumbs up", remove })).changed;
  expect(await react()).toBe(true);
  expect(traffic.roundTrips).toBe(2);
  const reactions = reactionsOf(issue(12));
  reactions.unshift({ ...reactions[0], databaseId: 1, user: account(world, "hubot") });

  expect([await react(), await react(true), await react(true)]).toEqual([false, true, false]);
  expect(reactions).toMatchObject([{ content: "+1", user: { login: "hubot" } }]);
});

test("a comment's URL reaches the comment, not its issue", async () => {
  const { gh, issue } = await setUp();
  const [[comment], [remark]] = [issue(1).comments, issue(121).reviewThreads[0].comments];
  await gh.reaction.set({
    on: `${URL}/issues/1#issuecomment-${comment.databaseId}`,
    emoji: "eyes",
  });
  await gh.reaction.set({ on: `${URL}/pull/121#discussion_r${remark.databaseId}`, emoji: "eyes" });
  const counts = [comment, remark, issue(1), issue(121)].map((each) => reactionsOf(each).length);
  expect(counts).toEqual([1, 1, 0, 0]);
  const review = gh.reaction.set({ on: `${URL}/pull/121#pullrequestreview-5`, emoji: "eyes" });
  expect((await failure(review)).code).toBe("invalid_argument");
});

test("lost replies are settled by reading back", async () => {
  const { gh, sandbox, traffic } = await setUp();
  sandbox.faults.push({ on: isWrite, reply: "drop", applied: true, times: 2 });
  for (const remove of [false, true]) {
    expect((await gh.reaction.set({ on: 12, emoji: "heart", remove })).changed).toBe(true);
  }
  expect(traffic.writes).toHaveLength(2);
});

test("a refusal names the permission", async () => {
  const { gh } = await setUp({ grant: { permissions: { issues: "read" } } });
  expect((await failure(gh.reaction.set({ on: 12, emoji: "eyes" }))).hint).toMatch(/issues=write/);
});

test("reacting to a popular issue takes two round trips too, and removing finds the own one", async () => {
  const { gh, world, issue, traffic } = await setUp();
  const react = async (remove) =>
    (await gh.reaction.set({ on: 12, emoji: "heart", remove })).changed;
  await react();
  const reactions = reactionsOf(issue(12));
  const others = { ...reactions.pop(), databaseId: 1, user: account(world, "hubot") };
  reactions.push(...Array(250).fill(others));

  for (const changed of [true, false]) {
    traffic.reset();
    expect(await react()).toBe(changed);
    expect(traffic.roundTrips).toBe(2);
  }
  expect(await react(true)).toBe(true);
  expect(reactions).toHaveLength(250);
});
