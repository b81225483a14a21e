import { findRef, push } from "@gh-tools/sandbox/domains/git/model";
import { account } from "@gh-tools/sandbox/domains/people/model";
import { expect, test } from "vitest";
import { failure, setUp } from "../../testing/harness.ts";

async function withCommit(changes, branch = "main") {
  const scene = await setUp();
  const { world, repository } = scene;
  return {
    ...scene,
    commit: push(world, repository, branch, {
      changes,
      message: "Change\n\nBecause.",
      by: account(world, "hubot"),
    }),
  };
}

test("reads several files in one round trip, and reports the missing one", async () => {
  const { gh, commit, traffic } = await withCommit({
    "a b/c#:d.txt": "Box<Item> & 😀\r\n",
    "logo.png": { mode: "100644", content: Buffer.from([137, 0, 255]) },
    latest: { mode: "120000", content: Buffer.from("README.md") },
  });
  expect(
    await gh.code.file({ paths: ["./a b/c#:d.txt", "logo.png", "latest", "gone", "src/"] }),
  ).toMatchObject({
    sha: commit.oid,
    files: [
      { path: "a b/c#:d.txt", content: "Box<Item> & 😀\r\n" },
      { binary: true, size: 3, content: null },
      { type: "link", content: "README.md" },
    ],
    errors: {
      gone: expect.stringMatching(/^not_found/),
      src: expect.stringMatching(/is a folder/),
    },
  });
  expect(traffic.requests).toHaveLength(1);
});

test("reads a line range of a file that GraphQL cuts off", async () => {
  const { gh, text } = await withCommit({
    big: Array.from({ length: 60_000 }, (_, index) => `line ${index + 1}\n`).join(""),
  });
  expect(
    (await gh.code.file({ paths: ["big"], from_line: 59_999, to_line: 70_000 })).files[0],
  ).toMatchObject({
    lines: "59999-60000 of 60000",
    content: "line 59999\nline 60000\n",
  });
  expect(await text("github_code_read", { method: "file", paths: ["big"] })).toMatch(
    /repeat the call with cursor/,
  );
});

test("an annotated tag reads as its commit, by every method", async () => {
  const { gh, repository } = await withCommit({ "README.md": "Later" });
  const tag = Object.assign(findRef(repository, "v1.0.0"), { annotation: "First" });
  const at = { ref: "v1.0.0", paths: ["README.md"] };
  const shas = [
    (await gh.code.file(at)).sha,
    (await gh.code.blame(at)).sha,
    (await gh.code.tree({ ref: at.ref })).sha,
    (await gh.code.commits(at)).commits[0].sha,
    (await gh.code.tags()).tags[0].sha,
    (await gh.branch.create({ branch: "from-tag", from: at.ref })).sha,
  ];
  expect(new Set(shas)).toEqual(new Set([tag.target.oid]));
});

test("lists a folder, or every file below it, in one round trip", async () => {
  const { gh, traffic } = await withCommit(
    { "src/bin/run": { mode: "100755", content: Buffer.from("x") }, "src2/other": "" },
    "fix/a",
  );
  expect(
    (await gh.code.tree({ ref: "fix/a", paths: ["src"], recursive: true })).entries,
  ).toMatchObject([
    { path: "src/bin/run", type: "executable", size: 1 },
    { path: "src/cart.ts", type: "file" },
  ]);
  expect(traffic.roundTrips).toBe(1);
  expect((await gh.code.tree({ ref: "fix/a", paths: ["src"] })).entries).toMatchObject([
    { path: "src/bin", type: "folder", size: null },
    { path: "src/cart.ts" },
  ]);
});

test("a tree that GitHub cuts says so, or is asked for again by its folder", async () => {
  const { gh, sandbox } = await setUp();
  const reply = { status: 200, json: { tree: [], truncated: true } };
  sandbox.faults.push({ on: ({ path }) => path.endsWith("/trees/HEAD"), reply, times: 2 });
  expect((await gh.code.tree({ recursive: true })).cut).toHaveProperty("entries");
  expect((await gh.code.tree({ recursive: true, paths: ["src"] })).entries).toMatchObject([
    { path: "src/cart.ts" },
  ]);
});

test("history, blame, a commit and a comparison tell one story", async () => {
  const { gh, commit, traffic } = await withCommit(
    { "README.md": "# Widgets\n\nNew.\n" },
    "feature",
  );
  const patch = "@@ -1,3 +1,3 @@\n # Widgets\n \n-The shop's cart and checkout.\n+New.";
  const at = { ref: "feature", paths: ["README.md"] };
  const expected = {
    commits: {
      commits: [{ sha: commit.oid, author: "hubot", headline: "Change" }, { author: "mona" }],
    },
    blame: {
      ranges: [
        { from_line: 1, to_line: 2, author: "mona" },
        { from_line: 3, to_line: 3, sha: commit.oid },
      ],
    },
    commit: {
      commit: { sha: commit.oid, message: "Change\n\nBecause." },
      files: [{ path: "README.md", patch }],
    },
    compare: {
      status: "ahead",
      ahead_by: 2,
      behind_by: 0,
      commits: [{}, { sha: commit.oid }],
      files: [{ patch }],
    },
  };
  for (const [method, result] of Object.entries(expected)) {
    traffic.reset();
    expect(await gh.code[method](at)).toMatchObject(result);
    expect(traffic.roundTrips).toBe(1);
  }
  expect(await gh.code.branches({ search: "feature" })).toMatchObject({
    default_branch: "main",
    branches: [{ name: "feature", sha: commit.oid }],
  });
});

test("a commit's files are followed over pages, and a cut comparison says so", async () => {
  const { gh } = await withCommit(
    Object.fromEntries(Array.from({ length: 310 }, (_, index) => [`f${index}`, `${index}`])),
    "wide",
  );
  const { files, cut } = await gh.code.commit({ ref: "wide", patch: false });
  expect([files.length, files[0].patch, cut]).toEqual([310, null, {}]);
  expect((await gh.code.compare({ ref: "wide" })).cut.files).toMatch(/first 300/);
});

test.each([
  ["file", { paths: ["gone"] }, "not_found", /no file "gone"/],
  ["file", { paths: ["README.md"], ref: "nope" }, "not_found", /no branch, tag or commit "nope"/],
  ["file", { paths: ["../x"] }, "invalid_argument", /holds "\.\."/],
  ["file", { paths: ["README.md"], from_line: 9 }, "invalid_argument", /only 3 lines/],
  ["tree", { paths: ["README.md"] }, "invalid_argument", /not a folder/],
  ["tree", { ref: "nope", recursive: true }, "not_found", /"nope"/],
  ["blame", { paths: ["a", "b"] }, "invalid_argument", /one path/],
  ["commit", { ref: ".." }, "invalid_argument", /must be a branch/],
  ["compare", { base: "nope", ref: "feature" }, "not_found", /"nope"/],
])("%s refuses %j", async (method, args, code, message) => {
  const { gh } = await setUp();
  expect(await failure(gh.code[method](args))).toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

test.each([
  ["a\nb\nc", { from_line: 2 }, "2-3 of 3", "b\nc"],
  ["a\r\n\nc\n", { to_line: 2 }, "1-2 of 3", "a\r\n\n"],
  ["\n\n", { from_line: 2, to_line: 9 }, "2-2 of 2", "\n"],
  ["", { from_line: 1 }, "1-1 of 1", ""],
])("of %j, %j is lines %s", async (file, range, lines, content) => {
  const { gh } = await withCommit({ file });
  expect((await gh.code.file({ paths: ["file"], ...range })).files).toMatchObject([
    { lines, content },
  ]);
});

test("a large file that is JSON comes back as its text", async () => {
  const content = `\uFEFF{ "é": "${"😀".repeat(150_000)}" }\n`;
  const { gh } = await withCommit({ "big.json": content });
  expect((await gh.code.file({ paths: ["big.json"] })).files[0].content).toBe(content);
});
