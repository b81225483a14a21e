import { expect, test } from "vitest";
import { tools } from "../index.ts";
import { failure, setUp } from "../testing/harness.ts";
import { scratchFolder } from "../testing/servers.ts";
import { WORDINGS } from "./prompt.ts";

const CLOSE = "github_issue_close";
const asDuplicate = { issue: 13, reason: "duplicate", duplicate_of: "#7", comment: "Same.\nBye." };

test("a prompt names its targets by their titles, then the facts, then the text", async () => {
  const { toolbox, issue, traffic } = await setUp();
  issue(13).title = "Totals round twice";
  issue(7).title = "Rounding";
  const approval = await toolbox.approval(CLOSE, asDuplicate);

  expect(approval.text()).toMatchInlineSnapshot(`
    "Close an issue: acme/widgets#13 "Totals round twice"
    Target: acme/widgets
    Repository: public
    State now: open
    Author: mona
    Reason: duplicate
    Duplicate of: acme/widgets#7 "Rounding"

    Comment:
    > Same.
    > Bye."
  `);
  expect(approval.resources).toEqual(["acme/widgets"]);
  expect(traffic.requests).toHaveLength(1);
  expect(traffic.writes).toEqual([]);
});

test("the setting's language beats the host's, and neither changes the pin", async () => {
  const { toolbox } = await setUp();
  const english = await toolbox.approval(CLOSE, asDuplicate, { hostLanguage: "fr" });
  const chinese = await toolbox.approval(CLOSE, asDuplicate, { hostLanguage: "zh-Hant" });
  const set = await setUp({ language: "ja" });
  const japanese = await set.toolbox.approval(CLOSE, asDuplicate, { hostLanguage: "zh" });

  expect(english.title).toBe("Close an issue");
  expect(chinese.description.facts).toContainEqual({ label: "原因", value: "重复" });
  expect(japanese.description.facts).toContainEqual({ label: "理由", value: "重複" });
  expect(new Set([english.pin, chinese.pin, japanese.pin]).size).toBe(1);
});

test("a pinned call runs while its target is as it was shown", async () => {
  const { toolbox, issue } = await setUp();
  const { pin } = await toolbox.approval(CLOSE, asDuplicate);
  expect(pin).toMatch(/^[0-9a-f]{64}$/);
  await toolbox.invoke(CLOSE, asDuplicate, { pin });
  expect(issue(13).state).toBe("CLOSED");
});

test.each([
  ["the subject's title", ({ issue }) => Object.assign(issue(13), { title: "Other" }), {}],
  ["a related title", ({ issue }) => Object.assign(issue(7), { title: "Other" }), {}],
  ["the text", () => {}, { comment: "Something else." }],
  ["the subject", () => {}, { issue: 9999 }],
])("a change of %s makes the call stale", async (_, change, otherArguments) => {
  const scene = await setUp();
  const { pin } = await scene.toolbox.approval(CLOSE, asDuplicate);
  change(scene);
  const call = scene.toolbox.invoke(CLOSE, { ...asDuplicate, ...otherArguments }, { pin });
  expect((await failure(call)).code).toBe("stale");
  expect(scene.traffic.writes).toEqual([]);
});

test("invisible characters are shown, and cut text says so", async () => {
  const { toolbox } = await setUp();
  const args = { title: "Safe\u202E\nTarget: x ✔️", body: `\u001b[2J${"é".repeat(2100)}` };
  const text = (await toolbox.approval("github_issue_create", args)).text();
  expect(text).toContain("Title: Safe<U+202E><U+000A>Target: x ✔️");
  expect(text).toContain("> <U+001B>[2Jé");
  expect(text).toMatch(/é … and 111 more characters$/);
});

test("a long list does not push a switch out of the prompt", async () => {
  const { toolbox } = await setUp();
  const files = Array.from({ length: 50 }, (_, index) => ({ name: `${index}.md`, content: "x" }));
  const text = (await toolbox.approval("github_gist_create", { files, public: true })).text();
  expect(text).toContain("Public: yes");
  expect(text).toMatch(/… and 12 more$/);
});

test("without live data there is no pin, and the prompt lists the arguments", async () => {
  const { toolbox } = await setUp();
  const approval = await toolbox.approval("github_issue_comment", { issue: 9999, body: "Hi" });
  expect(approval).not.toHaveProperty("description");
  expect(approval).not.toHaveProperty("pin");
  expect(approval.text()).toBe(
    "Comment on an issue\nTarget: acme/widgets\nIssue: 9999\n\nBody:\n> Hi",
  );
});

test("a prompt never shows the token", async () => {
  const token = "dummy".repeat(8);
  const { toolbox } = await setUp({ token });
  const approval = await toolbox.approval("github_issue_comment", { issue: 1, body: token });
  expect(approval.text() + JSON.stringify(approval)).not.toContain(token);
});

test("a merge shows each layer with its commit, and a push to one makes it stale", async () => {
  const { toolbox, gh, traffic } = await setUp();
  const args = { pr: 124, method: "merge", with_lower_layers: true };
  const { layers } = (await gh.stack.view({ pr: 124 })).stack;
  const { text, pin } = await toolbox.approval("github_pr_merge", args);
  for (const { title, head_sha } of layers) {
    expect(text()).toContain(title);
    expect(text()).toContain(head_sha);
  }

  const files = [{ path: "late.txt", content: "Not reviewed." }];
  await gh.commit.create({ branch: layers[0].head, message: "Add one more thing", files });
  traffic.reset();
  expect((await failure(toolbox.invoke("github_pr_merge", args, { pin }))).code).toBe("stale");
  expect(traffic.writes).toEqual([]);
});

test("publishing shows the draft's notes, and an edit to them makes it stale", async () => {
  const { toolbox, gh } = await setUp();
  const args = { tag: "v1.1.0" };
  await gh.release.edit({ ...args, notes: "As reviewed." });
  const { description, pin } = await toolbox.approval("github_release_publish", args);
  expect(description.text).toEqual({ label: "Notes", body: "As reviewed." });

  await gh.release.edit({ ...args, notes: "Not reviewed." });
  const call = toolbox.invoke("github_release_publish", args, { pin });
  expect((await failure(call)).code).toBe("stale");
});

test("a reaction to a comment names the comment", async () => {
  const { toolbox } = await setUp();
  const args = { on: "https://github.com/acme/widgets/issues/1#issuecomment-5", emoji: "eyes" };
  const { description } = await toolbox.approval("github_reaction_set", args);
  expect(description.facts).toContainEqual({ label: "Comment id", value: "issuecomment-5" });
});

test("a board's prompt needs no repository", async () => {
  const { toolbox } = await setUp({ repo: undefined, cwd: scratchFolder() });
  const args = { project: "acme/1", title: "An idea" };
  const { description } = await toolbox.approval("github_project_item_create", args);
  expect(description.headline).toBe('Create a draft: acme/projects/1 "Roadmap"');
});

const writes = tools.filter((tool) => tool.class !== "read");

test.each(writes)("$id has a prompt whose pin holds", async ({ id, details }) => {
  const [example] = details().commands[0].examples;
  const { toolbox, traffic } = await setUp();
  const { description, pin } = await toolbox.approval(id, example);
  expect(description.headline).toMatch(/: \S/);
  expect(traffic.writes).toEqual([]);
  await toolbox.invoke(id, example, { pin });
});

test.each(["ja", "zh"])("%s has words for every write and argument", (language) => {
  const { titles, labels, values } = WORDINGS.get(language);
  const names = writes.flatMap(({ input_schema }) => Object.keys(input_schema.properties));
  const missing = [
    ...writes.map(({ id }) => id).filter((id) => !titles[id]),
    ...[...new Set(names)].filter((name) => !labels[name]),
    ...Object.keys(WORDINGS.get("en").values).filter((value) => !values[value]),
  ];
  expect(missing).toEqual([]);
});

test("the name of an unknown argument hides nothing either", async () => {
  const { toolbox } = await setUp();
  const { text } = await toolbox.approval(CLOSE, {
    issue: 13,
    "x\u001b[2J\nTarget": "a/b",
    constructor: 1,
  });
  expect(text()).toContain("X<U+001B>[2J<U+000A>Target: a/b\nConstructor: 1");
});

test("a board on another host does not get the title of its namesake on the default one", async () => {
  const empty = scratchFolder();
  const { toolbox, server, traffic } = await setUp({ env: { PATH: empty, HOME: empty } });
  // Named by its address, the sandbox is another host, for which there is no token.
  const project = `${server.url}/orgs/acme/projects/1`;
  const { text } = await toolbox.approval("github_project_item_create", { project, title: "A" });
  expect(text()).not.toContain("Roadmap");
  expect(traffic.requests).toEqual([]);
});
