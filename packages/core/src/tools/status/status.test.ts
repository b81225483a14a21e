import { statusUpdatesOf } from "@gh-tools/sandbox/domains/extras/status-updates";
import { roadmap } from "@gh-tools/sandbox/domains/projects/model";
import { expect, test } from "vitest";
import { failure, isWrite, setUp } from "../../testing/harness.ts";

test("posts in two round trips, and lists the newest first in one", async () => {
  const { gh, traffic } = await setUp();
  await gh.status.post({ project: 1, status: "at risk", body: "Late.", target_date: "2027-04-01" });
  expect(traffic.roundTrips).toBe(2);
  traffic.reset();
  const { updates } = await gh.status.list({ project: 1 });
  expect(updates).toMatchObject([
    { status: "at_risk", body: "Late.", target_date: "2027-04-01", author: "mona" },
    { status: "on_track" },
  ]);
  expect(traffic.roundTrips).toBe(1);
  expect((await gh.status.list()).updates).toEqual(updates);
});

test("settles a lost reply, and takes no older twin for it", async () => {
  const { gh, sandbox, world } = await setUp();
  const twin = { project: 1, status: "on_track", body: "The rounding fix is in review." };
  sandbox.faults.push({ on: isWrite, reply: "drop" });
  expect((await failure(gh.status.post(twin))).code).toBe("outcome_unknown");
  sandbox.faults.push({ on: isWrite, reply: "drop", applied: true });
  await gh.status.post(twin);
  expect(statusUpdatesOf(roadmap(world))).toHaveLength(2);
});

test.each([
  [{ target_date: "2027-02-30" }, undefined, /real date/],
  [{}, { scopes: ["repo"] }, /gh auth refresh -s project/],
])("refuses %j with %j", async (args, grant, message) => {
  const { gh, traffic } = await setUp({ grant });
  const error = await failure(gh.status.post({ project: 1, status: "complete", ...args }));
  expect(error.explanation).toMatch(message);
  expect(traffic.writes).toEqual([]);
});
