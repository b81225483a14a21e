// Pull requests beyond the starting world, for tests and the benchmark.
import type { World } from "../../world.ts";
import { type changeFiles, push } from "../git/model.ts";
import { account } from "../people/model.ts";
import { widgets } from "../repos/model.ts";
import { createCheckRun, createCheckSuite } from "./check-model.ts";
import {
  addReview,
  addThread,
  createPullRequest,
  findPullRequest,
  headOf,
  type PullRequest,
} from "./model.ts";
import { filesOf } from "./readiness.ts";

type Changes = Parameters<typeof changeFiles>[1];

/** A pull request of acme/widgets. */
export function pull(world: World, number: number): PullRequest {
  return findPullRequest(widgets(world), number) as PullRequest;
}

/** hubot pushes to a branch of acme/widgets. */
export function pushTo(world: World, branch: string, changes: Changes, from?: string) {
  const by = account(world, "hubot");
  return push(world, widgets(world), branch, { changes, from, message: `Work on ${branch}`, by });
}

/** hubot opens one from a new branch. The first is number 125. */
export function openWith(
  world: World,
  changes: Changes = { "notes.txt": "Notes\n" },
  fields: Partial<PullRequest> = {},
): PullRequest {
  const headRefName = `work-${widgets(world).lastNumber + 1}`;
  pushTo(world, headRefName, changes, fields.baseRefName);
  const author = account(world, "hubot");
  const opened = createPullRequest(world, widgets(world), {
    title: "Work",
    author,
    headRefName,
    ...fields,
  });
  // Its diff is worked out now, so that the benchmark does not time that with the first read.
  filesOf(opened);
  return opened;
}

export function lines(count: number, text = "line"): string {
  return Array.from({ length: count }, (_, index) => `${text} ${index + 1}\n`).join("");
}

export function openWithFiles(world: World, count: number): PullRequest {
  const files = Array.from({ length: count }, (_, index) => [
    `generated/file-${String(index).padStart(4, "0")}.ts`,
    `export const value = ${index};\n`,
  ]);
  return openWith(world, Object.fromEntries(files));
}

export function openWithThreads(world: World, count: number): PullRequest {
  const opened = openWith(world, { "long.txt": lines(count) });
  const review = addReview(world, opened, { author: account(world, "mona"), state: "COMMENTED" });
  for (let line = 1; line <= count; line++) {
    addThread(world, review, { path: "long.txt", line, body: `Is line ${line} needed?` });
  }
  return opened;
}

/** All pass but the last. */
export function openWithChecks(world: World, count: number): PullRequest {
  const opened = openWith(world);
  const suite = createCheckSuite(world, headOf(opened));
  for (let shard = 1; shard <= count; shard++) {
    const conclusion = shard < count ? "SUCCESS" : "FAILURE";
    createCheckRun(world, suite, { name: `test (shard ${shard})`, conclusion });
  }
  return opened;
}
