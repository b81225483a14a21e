import { push } from "@gh-tools/sandbox/domains/git/model";
import { account } from "@gh-tools/sandbox/domains/people/model";
import { createRepository } from "@gh-tools/sandbox/domains/repos/model";
import { expect, test } from "vitest";
import { failure, setUp } from "../../testing/harness.ts";

const slugs = ({ repositories }) => repositories.map(({ repo }) => repo);

test("views the settings in one round trip, under the present name", async () => {
  const { gh, repository, traffic } = await setUp();
  Object.assign(repository, {
    formerNames: ["old"],
    topics: ["shop"],
    license: "mit",
    hasWikiEnabled: false,
  });
  expect((await gh.repo.view({ repo: "acme/old" })).repository).toMatchObject({
    repo: "acme/widgets",
    visibility: "public",
    default_branch: "main",
    topics: ["shop"],
    license: "MIT",
    fork: null,
    owner_type: "organization",
    permission: "admin",
    features: { wiki: false, issues: true },
    merge: { squash: true, auto_merge: false },
  });
  expect(traffic.roundTrips).toBe(1);
  expect((await failure(gh.repo.view({ repo: "acme/none" }))).code).toBe("not_found");
});

test("lists by newest push, without archives or what the account only collaborates on", async () => {
  const { gh, world, repository, traffic } = await setUp();
  const mona = account(world, "mona");
  repository.collaborators.set(mona, "WRITE");
  createRepository(world, mona, "attic", { isArchived: true });
  createRepository(world, mona, "copy", { parent: repository });
  const notes = createRepository(world, mona, "notes", { visibility: "PRIVATE" });
  push(world, notes, "main", { changes: { a: "a" }, message: "Start", by: mona });

  expect(slugs(await gh.repo.list())).toEqual(["mona/notes", "mona/copy"]);
  expect(traffic.roundTrips).toBe(1);
  expect(slugs(await gh.repo.list({ include_archived: true, include_forks: false }))).toEqual([
    "mona/notes",
    "mona/attic",
  ]);
  expect(slugs(await gh.repo.list({ owner: "MONA", visibility: "private" }))).toEqual([
    "mona/notes",
  ]);
  expect((await failure(gh.repo.list({ owner: "nobody" }))).code).toBe("not_found");
});

test("a limit above one page goes on exactly where it stopped", async () => {
  const { gh, world } = await setUp();
  for (let index = 0; index < 140; index++) {
    createRepository(world, account(world, "hubot"), `r${index}`);
  }
  const first = await gh.repo.list({ owner: "hubot", limit: 130 });
  const rest = await gh.repo.list({ owner: "hubot", cursor: first.cursor });
  expect([first.repositories.length, first.truncated, rest.truncated]).toEqual([130, true, false]);
  expect(new Set([...slugs(first), ...slugs(rest)]).size).toBe(140);
});

test("lists issue types and fields, and names what an older server lacks", async () => {
  const { gh, traffic } = await setUp();
  const found = await gh.repo.issueTypes();
  expect(found.issue_types.map(({ name }) => name)).toEqual(["Bug", "Task", "Epic"]);
  expect(found.issue_fields[0]).toEqual({ name: "Effort", type: "number", options: [] });
  expect(traffic.roundTrips).toBe(1);
  expect((await failure(gh.repo.issueTypes({ owner: "mona" }))).message).toMatch(
    /not an organization/,
  );

  const old = await (await setUp({ enterprise: "3.19" })).gh.repo.issueTypes({ owner: "acme" });
  expect(old).toMatchObject({
    issue_fields: null,
    unavailable: { issue_fields: expect.stringMatching(/does not support/) },
  });
  expect(old.issue_types).toHaveLength(3);
});

test("a token that is refused the default branch is told what it needs", async () => {
  const { gh, repository } = await setUp({ grant: { permissions: { issues: "write" } } });
  repository.visibility = "PRIVATE";
  expect((await failure(gh.repo.view())).hint).toContain("Contents: read");
});

test("an account may be written as people mention it", async () => {
  const { gh } = await setUp();
  expect((await gh.repo.list({ owner: "@Me" })).owner).toBe("mona");
  expect((await gh.repo.issueTypes({ owner: "@acme" })).owner).toBe("acme");
  expect((await gh.security.advisories({ org: "@acme" })).advisories).toHaveLength(1);
  expect((await failure(gh.repo.fork({ organization: "@acme" }))).message).toMatch(/^acme owns/);
});
