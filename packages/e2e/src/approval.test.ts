import { expect, test } from "vitest";
import { startRig } from "./testing/start.ts";

const ID = "github_issue_comment";
const input = JSON.stringify({ issue: 12, body: "Seen." });

test("target describes a call, and run holds it to the pin", async () => {
  const rig = await startRig();
  const { stdout } = await rig.cli(["target", ID], { input });
  const { pin, ...rest } = JSON.parse(stdout);
  expect(rest).toEqual({
    resources: ["acme/widgets"],
    title: "Comment on an issue",
    words: expect.objectContaining({ target: "Target" }),
    description: {
      headline: expect.stringMatching(/^Comment on an issue: acme\/widgets#12 ".+"$/),
      facts: expect.arrayContaining([{ label: "State now", value: "open" }]),
      text: { label: "Body", body: "Seen." },
    },
  });

  const stale = await rig.cli(["run", ID, "--pin", "0".repeat(64)], { input });
  expect([stale.status, JSON.parse(stale.stdout).error.code]).toEqual([1, "stale"]);
  expect(await rig.cli(["run", ID, "--pin=abc"], { input })).toMatchObject({
    status: 2,
    stdout: "",
  });
  expect(rig.sandbox.traffic.writes).toEqual([]);

  expect((await rig.cli(["run", ID, `--pin=${pin}`], { input })).status).toBe(0);
  expect(rig.sandbox.traffic.writes).toEqual(["addComment"]);
});

test.each([
  ["ja-JP", "zh", "Issue にコメント"],
  [undefined, "zh", "评论议题"],
  [undefined, undefined, "Issue にコメント"],
])("--language %s beats the variable %s, which beats the host's", async (flag, variable, title) => {
  const rig = await startRig();
  const words = ["target", ID, "--harness-language", "ja", ...(flag ? ["--language", flag] : [])];
  const { stdout } = await rig.cli(words, { input, env: { GITHUB_TOOLS_LANGUAGE: variable } });
  expect(JSON.parse(stdout).title).toBe(title);
});

test("target --text adds the whole prompt, also for a call that GitHub cannot describe", async () => {
  const rig = await startRig();
  const promptFor = async (issue) => {
    const options = { input: JSON.stringify({ issue, body: "Seen." }) };
    return JSON.parse((await rig.cli(["target", ID, "--text"], options)).stdout).prompt;
  };
  expect(await promptFor(12)).toMatch(/^Comment on an issue: acme\/widgets#12 .+\n> Seen\.$/s);
  expect(await promptFor(9999)).toBe(
    "Comment on an issue\nTarget: acme/widgets\nIssue: 9999\n\nBody:\n> Seen.",
  );
});

test("permissions lets reads run and makes writes ask", async () => {
  const rig = await startRig();
  const print = async (...words) => (await rig.cli(["permissions", "--host", ...words])).stdout;
  const { allow, ask } = JSON.parse(await print("Claude Code", "--toolsets=actions")).permissions;
  const prefix = "mcp__plugin_github-tools_github-tools__";
  expect(allow).toEqual([`${prefix}github_workflow_read`, `${prefix}github_run_read`]);
  expect(ask).toContain(`${prefix}github_run_rerun`);

  expect(await print("claude-code-action")).not.toMatch(/github_pr_merge|unattended/);
  expect(await print("claude-code-action", "--tools=github_pr_merge")).toMatch(
    /--unattended.*\n--allowedTools .*__github_pr_merge/,
  );
  expect(await rig.cli(["permissions", "--host", "vim"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("codex"),
  });
});
