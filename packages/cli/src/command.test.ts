import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { setUp } from "../../core/src/testing/harness.ts";
import { runProgram } from "./program.ts";

/** Runs a command for a person at a terminal, who gives `answer` if asked. */
async function atTerminal(server, words, answer) {
  const stdin = Object.assign(new PassThrough(), { isTTY: true });
  const output = new PassThrough();
  let shown = "";
  output.on("data", (chunk) => {
    shown += chunk;
    if (shown.endsWith("[y/N] ")) stdin.write(`${answer}\n`);
  });
  const status = await runProgram(words, {
    env: { GITHUB_API_URL: server.url, GH_TOKEN: "dummy", GH_REPO: "acme/widgets" },
    signal: new AbortController().signal,
    stdin: () => stdin,
    stdout: () => output,
    stderr: () => output,
  });
  return { status, shown };
}

test.each([
  ["y", 0, 1],
  ["", 1, 0],
])("an admin command asks, and %j ends with %i", async (answer, expected, writes) => {
  const { server, traffic } = await setUp();
  const { status, shown } = await atTerminal(
    server,
    ["pr", "merge", "122", "--method=squash"],
    answer,
  );
  expect(shown).toContain("Go ahead?");
  expect([status, traffic.writes.length]).toEqual([expected, writes]);
});

test("arguments that will be refused are refused without a question", async () => {
  const { server } = await setUp();
  const { status, shown } = await atTerminal(server, ["pr", "merge", "122", "--method=fold"], "y");
  expect([status, shown]).toEqual([1, expect.stringMatching(/^invalid_argument: method must/)]);
});
