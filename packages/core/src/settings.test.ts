import { expect, test } from "vitest";
import { createClient, describeSettings, invoke, SETTINGS, selectTools } from "./index.ts";
import { failure, setUp } from "./testing/harness.ts";

const ids = (options, env = {}) => selectTools(options, env).map(({ id }) => id);

test("tools adds, exclude_tools removes, and read_only beats both", () => {
  const options = {
    toolsets: [],
    tools: " GITHUB_ISSUE_READ, github_issue_close ,github_issue_edit",
    exclude_tools: ["github_issue_edit"],
  };
  expect(ids({ ...options, toolsets: "," })).toEqual(["github_issue_read", "github_issue_close"]);
  expect(ids(options, { GITHUB_TOOLS_READ_ONLY: "True" })).toEqual(["github_issue_read"]);
});

test("an option beats its variable, and an empty variable is unset", () => {
  expect(
    ids({ read_only: false }, { GITHUB_TOOLS_READ_ONLY: "1", GITHUB_TOOLS_TOOLSETS: " " }),
  ).toContain("github_issue_close");
});

test("an unknown value or option stops start-up, with the valid ones", () => {
  expect(() => ids({}, { GITHUB_TOOLS_TOOLSETS: "isues" })).toThrow(
    expect.objectContaining({
      explanation: expect.stringMatching(/GITHUB_TOOLS_TOOLSETS.*Valid values: issues/),
    }),
  );
  expect(() => createClient({ read_olny: true })).toThrow('Unknown option "read_olny"');
});

test.each([{ read_only: true }, { readOnly: true }, { env: { GITHUB_TOOLS_READ_ONLY: "yes" } }])(
  "%j holds for the library and for invoke",
  async (setting) => {
    const { gh, options, traffic } = await setUp(setting);
    const args = { issue: 9, body: "Hello" };
    expect((await failure(gh.issue.comment(args))).message).toContain("read_only");
    expect((await failure(invoke("github_issue_comment", args, options))).message).toContain(
      "read_only",
    );
    expect(traffic.requests).toEqual([]);
    expect(await invoke("github_issue_read", { method: "view", issue: 9 }, options)).toMatchObject({
      issue: { number: 9 },
    });
  },
);

test("arguments over 8 MiB are refused at once", async () => {
  const { gh, traffic } = await setUp();
  expect(
    (await failure(gh.issue.comment({ issue: 9, body: "x".repeat(9 * 2 ** 20) }))).message,
  ).toContain("8 MiB");
  expect(traffic.requests).toEqual([]);
});

test("a long flag stays apart from its description", () => {
  expect(describeSettings(SETTINGS).join("\n")).toContain(
    "--confirm harness|elicitation  MCP only",
  );
});
