import { expect, test } from "vitest";
import { startRig } from "../testing/start.ts";

const FIELDS =
  "title,body,state,stateReason,labels,assignees,milestone,issueType,parent,blockedBy,comments";

test("gh reads back what an MCP client created, related, edited and closed", async () => {
  const rig = await startRig();
  const { call } = await rig.mcp();
  const created = await call("github_issue_create", {
    title: "Draft",
    body: "- [ ] Box<Item>",
    kind: "Bug",
    labels: ["bug"],
    assignees: ["hubot"],
    milestone: "v1",
  });
  const issue = /issues\/(\d+)/.exec(created)[1];
  await call("github_issue_relate", { issue, parent: 1, add_blocked_by: [5] });
  await call("github_issue_edit", {
    issue,
    title: "Can't save A & B",
    add_labels: ["ui"],
    replace_in_body: [{ old: "[ ]", new: "[x]" }],
  });
  await call("github_issue_develop", { issue, branch: "fix/save" });
  expect(await call("github_issue_read", { method: "list", label: "ui" })).toContain(
    `${issue}|Can't save A & B`,
  );
  await call("github_issue_close", { issue, reason: "not_planned", comment: "Not now." });

  expect(JSON.parse(await rig.gh(["issue", "view", issue, "--json", FIELDS]))).toMatchObject({
    title: "Can't save A & B",
    body: "- [x] Box<Item>",
    state: "CLOSED",
    stateReason: "NOT_PLANNED",
    labels: [{ name: "bug" }, { name: "ui" }],
    assignees: [{ login: "hubot" }],
    milestone: { title: "v1" },
    issueType: { name: "Bug" },
    parent: { number: 1 },
    blockedBy: { nodes: [{ number: 5 }] },
    comments: [{ body: "Not now.", author: { login: "mona" } }],
  });
  expect(await rig.gh(["issue", "list", "--state", "closed"])).toMatch(
    new RegExp(`^${issue}\tCLOSED\tCan't save A & B\t[^\n]*\n$`),
  );
  expect(await rig.gh(["issue", "develop", "--list", issue])).toContain("fix/save");
  expect(await rig.gh(["issue", "view", "1"])).toContain("Checkout shows the wrong total");
});

test("we read what gh wrote", async () => {
  const rig = await startRig();
  const flags = [
    "--title",
    "From gh",
    "--body",
    "Café",
    "--type",
    "Task",
    "--label",
    "ui",
    "--assignee",
    "hubot",
    "--milestone",
    "v1",
    "--parent",
    "1",
  ];
  const url = await rig.gh(["issue", "create", ...flags]);
  const number = /\d+$/.exec(url.trim())[0];
  await rig.gh(["issue", "edit", number, "--add-label", "bug", "--add-blocked-by", "5"]);
  await rig.gh(["issue", "close", number, "--reason", "completed", "--comment", "Done."]);

  expect(JSON.parse((await rig.cli(["issue", "view", url, "--json"])).stdout).issue).toMatchObject({
    title: "From gh",
    body: "Café",
    kind: "Task",
    state: "closed",
    state_reason: "completed",
    labels: ["ui", "bug"],
    assignees: ["hubot"],
    milestone: { title: "v1" },
    parent: { number: 1 },
    blocked_by: [{ number: 5 }],
    comments: [{ body: "Done." }],
  });
});

test("with GH_TOKEN unset, a logged-in gh supplies the token", async () => {
  const rig = await startRig();
  const env = rig.logIn("stored-dummy");
  expect(
    await (await rig.mcp([], { env })).call("github_issue_read", { method: "view", issue: 1 }),
  ).toContain("number: 1");
  expect(new Set(rig.sandbox.traffic.requests.map(({ token }) => token))).toEqual(
    new Set(["stored-dummy"]),
  );
});
