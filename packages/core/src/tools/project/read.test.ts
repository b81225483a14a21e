import { createIssue, issueFieldsOf } from "@gh-tools/sandbox/domains/issues/model";
import { account } from "@gh-tools/sandbox/domains/people/model";
import {
  chooseOption,
  createItem,
  createProject,
  roadmap,
} from "@gh-tools/sandbox/domains/projects/model";
import { createRepository } from "@gh-tools/sandbox/domains/repos/model";
import { expect, test } from "vitest";
import { failure, setUp } from "../../testing/harness.ts";

test.each([
  [{}, "acme/1", "linked"],
  [{ project: 1 }, "acme/1", "named"],
  [{ project: "mona/1" }, "mona/1", "named"],
  [{ project: 1, owner: "@me" }, "mona/1", "named"],
  [{ project: "https://github.com/orgs/acme/projects/1/views/2?x=1" }, "acme/1", "named"],
  [{ project: "https://github.com/users/mona/projects/1" }, "mona/1", "named"],
  [{ project: "ROADMAP", owner: "acme" }, "acme/1", "owner"],
  [{ project: "Support" }, "acme/2", "organization"],
  [{ project: "ideas" }, "mona/1", "viewer"],
])("finds %j in one round trip", async (args, reference, route) => {
  const { gh, world, traffic } = await setUp();
  createProject(world, account(world, "acme"), "Support");
  createProject(world, account(world, "mona"), "Roadmap");
  const result = await gh.project.view(args);
  expect([`${result.project.owner}/${result.project.number}`, result.route]).toEqual([
    reference,
    route,
  ]);
  expect(traffic.roundTrips).toBe(1);
});

test("finds a title that GitHub's search misreads, behind 150 newer boards", async () => {
  const { gh, world } = await setUp();
  createProject(world, account(world, "acme"), "Q3: launch");
  for (let n = 0; n < 150; n++) createProject(world, account(world, "acme"), `Team ${n}`);
  expect((await gh.project.view({ project: "Q3: launch" })).project.number).toBe(2);

  const numbers = [];
  for await (const { number } of gh.project.list({ owner: "acme", limit: 70 })) {
    numbers.push(number);
  }
  expect(numbers).toEqual(Array.from({ length: 152 }, (_, n) => 152 - n));
});

test("closed boards do not match a title, and two open ones are both named", async () => {
  const { gh, world } = await setUp();
  const twin = Object.assign(createProject(world, account(world, "acme"), "Roadmap"), {
    closed: true,
  });
  expect((await gh.project.view({ owner: "acme" })).project.number).toBe(1);
  expect((await gh.project.list({ owner: "acme" })).projects).toHaveLength(1);
  expect((await gh.project.list({ owner: "acme", include_closed: true })).projects).toHaveLength(2);
  twin.closed = false;
  expect((await failure(gh.project.view({ owner: "acme" }))).message).toMatch(
    /acme\/2 and acme\/1/,
  );
});

test.each([
  [{ project: 9 }, "not_found", /acme\/9/],
  [{ project: "Road" }, "not_found", /Valid boards: .*Roadmap/],
  [{ owner: "nobody" }, "not_found", /no organization or user/],
  [{ project: "acme/1", owner: "mona" }, "invalid_argument", /does not belong/],
  [{ project: "https://github.com/acme/widgets" }, "invalid_argument", /is not a board/],
])("refuses %j", async (args, code, message) => {
  const { gh } = await setUp();
  expect(await failure(gh.project.view(args))).toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
  expect(await failure(gh.project.itemList(args))).toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

test("without the scope, names the command that adds it", async () => {
  const { gh } = await setUp({ grant: { scopes: ["repo"] } });
  for (const call of [
    gh.project.view(),
    gh.project.itemList({ project: 1 }),
    gh.project.itemEdit({ item: 1, fields: { Size: "S" } }),
  ].map(failure)) {
    expect((await call).hint).toContain("gh auth refresh -s project");
  }
});

test("a model sees fields and options by name", async () => {
  const { text } = await setUp();
  const shown = await text("github_project_read", { method: "view" });
  expect(shown).toContain("Status|Todo, In Progress, Waiting, Done");
  expect(shown).not.toContain("PVT");
});

test("works on a server without multi selects and issue fields", async () => {
  const { gh } = await setUp({ enterprise: "3.17" });
  await gh.project.itemEdit({ item: 1, fields: { Size: "S" } });
  expect((await gh.project.itemList({ limit: 1 })).items[0].fields).toEqual({
    Status: "Todo",
    Size: "S",
  });
});

test("on 5,000 items, a list of 100 and an edit of one stay cheap", async () => {
  const { gh, world, repository, traffic } = await setUp();
  for (let n = 0; n < 4980; n++) {
    const item = createItem(
      world,
      roadmap(world),
      createIssue(world, repository, { title: `Report ${n}`, author: null }),
    );
    chooseOption(item, "Status", n % 40 ? "Todo" : "Waiting");
  }
  for (const [args, roundTrips] of [
    [{ project: 1 }, 1],
    [{}, 2],
    [{ status: "waiting" }, 2],
  ]) {
    traffic.reset();
    expect(await gh.project.itemList(args)).toMatchObject({ count: 100, truncated: true });
    expect(traffic.roundTrips).toBe(roundTrips);
    expect(traffic.points).toBeLessThanOrEqual(10);
  }
  traffic.reset();
  await gh.project.itemEdit({ item: 4000, fields: { Size: "L" } });
  expect(traffic.requests).toHaveLength(2);
  expect(traffic.points).toBe(2);
});

test("filters items, and shows drafts, pull requests, mirrored values and hidden items", async () => {
  const { gh, world, issue, text } = await setUp();
  await gh.project.itemEdit({ item: 2, fields: { Status: "Done" } });
  await gh.project.itemArchive({ item: 3 });
  await gh.project.itemAdd({ item: 121 });
  await gh.project.itemCreate({ title: "An idea", body: "Details" });
  await gh.project.fieldEnsure({ name: "Effort", issue_field: true });
  issue(2).fieldValues.set(issueFieldsOf(account(world, "acme"))[0], 3);
  const secret = Object.assign(createRepository(world, account(world, "rival"), "secret"), {
    visibility: "PRIVATE",
  });
  createItem(world, roadmap(world), createIssue(world, secret, { title: "Secret", author: null }));

  const list = async (args) => (await gh.project.itemList(args)).items;
  expect(await list({ status: "done" })).toMatchObject([
    {
      fields: { Status: "Done", Effort: 3 },
      content: { type: "issue", number: 2, parent: { number: 1 } },
    },
  ]);
  expect(await list({ status: "-Todo, -Done" })).toMatchObject([{ content: null }]);
  expect(await list({ content_type: "pr" })).toMatchObject([
    { content: { number: 121, state: "open" } },
  ]);
  expect(await list({ search: "IDEA" })).toMatchObject([
    { content: { type: "draft", body: "Details" } },
  ]);
  expect(await list({ content_repo: "acme/widgets" })).toHaveLength(20);
  expect(await list({ include_archived: true })).toHaveLength(23);
  expect((await failure(list({ status: "Tod" }))).message).toMatch(/Valid options: Todo/);
  expect(await text("github_project_read", { method: "item_list" })).toMatch(
    /\nPVTI_\w+\|draft\|An idea/,
  );
});

test("a cursor goes on after the last item shown", async () => {
  const { gh } = await setUp();
  const numbers = [];
  for await (const { content } of gh.project.itemList({ search: "checkout", limit: 1 })) {
    numbers.push(content.number);
  }
  expect(numbers).toEqual([1, 13]);
  expect((await gh.project.itemList({ limit: 20 })).truncated).toBe(false);
});

test("an organization's board needs no read:org scope", async () => {
  const { gh } = await setUp({ grant: { scopes: ["repo", "project"] } });
  expect((await gh.project.view({ project: "Roadmap" })).project.owner).toBe("acme");
});

test("on a board of several repositories, a model reads each item with its own", async () => {
  const { gh, world, text } = await setUp();
  createRepository(world, account(world, "acme"), "gadgets");
  await gh.issue.create({ repo: "acme/gadgets", title: "Elsewhere", project: 1 });
  const shown = await text("github_project_read", { method: "item_list" });
  expect(shown).toContain("\nacme/gadgets#1|");
  expect(shown).toContain("\nacme/widgets#1|");
});

test("an Actions token's empty list of boards is marked as no proof", async () => {
  const { gh } = await setUp({
    token: "ghs_dummy",
    grant: { login: "github-actions[bot]", permissions: { issues: "read" } },
  });
  expect((await gh.project.list({ owner: "acme" })).unavailable.projects).toContain(
    "Projects: read",
  );
});

test("statuses may come as a list", async () => {
  const { gh } = await setUp();
  const { items } = await gh.project.itemList({ status: ["Todo", "Done"] });
  expect(items.length).toBeGreaterThan(0);
  expect(items).toEqual((await gh.project.itemList({ status: "Todo,Done" })).items);
});

test("only the default repository's items are shown as bare numbers", async () => {
  const { gh, world, text } = await setUp();
  const list = (content_repo) => text("github_project_read", { method: "item_list", content_repo });
  createRepository(world, account(world, "acme"), "gadgets");
  await gh.issue.create({ repo: "acme/gadgets", title: "Elsewhere", project: 1 });
  expect(await list("acme/gadgets")).toContain("\nacme/gadgets#1|");
  expect(await list("acme/widgets")).toContain("\n#1|");
});

test("a title that is not found is not offered as a choice", async () => {
  const { gh, world } = await setUp();
  const hubot = account(world, "hubot");
  createRepository(world, hubot, "notes");
  createProject(world, hubot, "Roadmap").public = true;
  const { message } = await failure(gh.project.view({ repo: "hubot/notes" }));
  expect(message).toBe('No open board is called "Roadmap". Valid boards: Ideas.');
});
