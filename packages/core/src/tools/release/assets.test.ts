import { createHash } from "node:crypto";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { addAsset, findRelease } from "@gh-tools/sandbox/domains/releases/model";
import { expect, test } from "vitest";
import { failure, isWrite, setUp } from "../../testing/harness.ts";
import { scratchFolder } from "../../testing/servers.ts";

const digestOf = (content) => `sha256:${createHash("sha256").update(content).digest("hex")}`;
const isUpload = ({ method, path }) => method === "POST" && path.endsWith("/assets");

async function withFiles(files, options = {}) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  const scene = await setUp({ cwd, ...options });
  const held = (tag) =>
    Object.fromEntries(
      findRelease(scene.repository, tag).assets.map(({ name, digest }) => [name, digest]),
    );
  return { ...scene, cwd, held };
}

test("uploads with progress, under names that a repeat finds again", async () => {
  const large = Buffer.alloc(900_000, "\xff\0", "latin1");
  const { gh, held, traffic } = await withFiles({
    "dist/app v1 (é).zip": large,
    "sums.txt": "abc",
  });
  const args = { tag: "v1.1.0", assets: ["dist/app v1 (é).zip", "sums.txt"] };
  const updates = [];
  await gh.release.upload(args, { onProgress: (update) => updates.push(update) });

  expect(held("v1.1.0")).toEqual({ "app.v1.e.zip": digestOf(large), "sums.txt": digestOf("abc") });
  expect(updates.length).toBeGreaterThan(2);
  expect(updates.at(-1)).toMatchObject({ done: 900_003, total: 900_003 });
  traffic.reset();
  expect((await gh.release.upload(args)).assets.map(({ result }) => result)).toEqual([
    "unchanged",
    "unchanged",
  ]);
  expect(traffic.writes).toEqual([]);
});

test("an upload that hangs does not hold up the next", async () => {
  const { gh, sandbox, held } = await withFiles({ a: "1", b: "2" });
  const caller = new AbortController();
  sandbox.faults.push(
    { on: isUpload, reply: "stall" },
    { on: isUpload, meanwhile: () => caller.abort() },
  );
  await failure(
    gh.release.upload({ tag: "v1.1.0", assets: ["a", "b"] }, { signal: caller.signal }),
  );
  expect(Object.keys(held("v1.1.0"))).toHaveLength(1);
});

test("a failed upload leaves the draft, names what is missing, blocks publishing, and can be repeated", async () => {
  const { gh, sandbox, world, repository, held } = await withFiles({ a: "1", b: "2" });
  sandbox.faults.push({ on: isUpload, reply: "bad_gateway" });
  const { missing, assets, errors } = await gh.release.create({ tag: "v2", assets: ["a", "b"] });
  expect([...missing, assets[0].name].sort()).toEqual(["a", "b"]);
  expect(Object.keys(errors)).toEqual([`assets.${missing[0]}`]);

  addAsset(world, findRelease(repository, "v2"), missing[0], Buffer.alloc(0)).state = "open";
  expect((await failure(gh.release.publish({ tag: "v2" }))).message).toBe(
    `The upload of ${missing[0]} is incomplete.`,
  );
  await gh.release.upload({ tag: "v2", assets: ["a", "b"] });
  expect(held("v2")).toEqual({ a: digestOf("1"), b: digestOf("2") });
  await gh.release.publish({ tag: "v2" });
});

test("other bytes under a taken name need replace", async () => {
  const { gh, held } = await withFiles({ "widgets.tgz": "new" });
  const args = { tag: "v1.0.0", assets: ["widgets.tgz"] };
  expect((await failure(gh.release.upload(args))).hint).toMatch(/replace/);
  expect((await gh.release.upload({ ...args, replace: true })).assets).toEqual([
    { name: "widgets.tgz", size: 3, result: "replaced" },
  ]);
  expect(held("v1.0.0")).toEqual({ "widgets.tgz": digestOf("new") });
});

test.each([
  [1, 1],
  [2, 1],
  [3, 1],
  [3, 2],
  [4, 1],
])(
  "a replacement that fails at write %i, %i times, loses nothing and can be repeated",
  async (step, times) => {
    const { gh, sandbox, held, traffic } = await withFiles({ "widgets.tgz": "new" });
    const old = held("v1.0.0")["widgets.tgz"];
    const args = { tag: "v1.0.0", assets: ["widgets.tgz"], replace: true };
    sandbox.faults.push({
      on: (request) => isWrite(request) && traffic.writes.length >= step,
      reply: "bad_gateway",
      times,
    });

    expect((await failure(gh.release.upload(args))).details.failed).toEqual(["widgets.tgz"]);
    const hasSteppedAside = step === 4 || times === 2;
    expect(held("v1.0.0")[hasSteppedAside ? "widgets.tgz.github-tools-old" : "widgets.tgz"]).toBe(
      old,
    );
    await gh.release.upload(args);
    expect(held("v1.0.0")).toEqual({ "widgets.tgz": digestOf("new") });
  },
);

test("a file that changes between the check and the upload is not left as an asset", async () => {
  const { gh, sandbox, world, repository, cwd, held } = await withFiles({ a: "1" });
  addAsset(world, findRelease(repository, "v1.1.0"), "a", Buffer.alloc(0)).state = "open";
  sandbox.faults.push({ on: isWrite, meanwhile: () => writeFileSync(join(cwd, "a"), "2") });
  expect((await failure(gh.release.upload({ tag: "v1.1.0", assets: ["a"] }))).message).toMatch(
    /other bytes/,
  );
  expect(held("v1.1.0")).toEqual({});
});

test("a file that holds the token, across two chunks too, stops the call before the draft", async () => {
  const token = "dummy".repeat(8);
  const { gh, traffic } = await withFiles(
    { "app.bin": "\0".repeat(2 ** 20 - 9) + token },
    { token },
  );
  expect((await failure(gh.release.create({ tag: "v2", assets: ["app.bin"] }))).message).toMatch(
    /holds the GitHub token/,
  );
  expect(traffic.writes).toEqual([]);
});

test("bad files are refused before anything is sent", async () => {
  const { gh, toolbox, cwd, traffic } = await withFiles({
    "a/x": "1",
    "b/x": "2",
    empty: "",
    ".git/config": "3",
  });
  const outside = join(scratchFolder(), "outside");
  writeFileSync(outside, "4");
  symlinkSync(outside, join(cwd, "link"));
  const refusal = async (...assets) =>
    (await failure(toolbox.invoke("github_release_create", { tag: "v2", assets }))).message;

  for (const path of [outside, "link", ".git/config"]) {
    expect(await refusal(path)).toMatch(/outside the working tree, or inside .git/);
  }
  expect(await refusal("a/x", "b/x")).toMatch(/both be the asset x/);
  expect(await refusal("empty", "gone", "a")).toMatch(/is empty.*no file.*not a file/s);
  expect(traffic.requests).toEqual([]);
  expect((await gh.release.create({ tag: "v2", assets: [outside] })).assets).toHaveLength(1);
});

/** Each upload takes 25 seconds of the fake clock, counted from when it arrives. */
function slowUploads({ sandbox, clock }) {
  sandbox.faults.push({ on: isUpload, times: 100, meanwhile: () => void clock.sleep(25_000) });
}

test("a model's call starts no upload that would outlast it, and repeats finish the job", async () => {
  const assets = Array.from({ length: 14 }, (_, index) => `part${index + 10}`);
  const scene = await withFiles(Object.fromEntries(assets.map((name) => [name, name])));
  const { toolbox, held } = scene;
  slowUploads(scene);

  const { result } = await toolbox.invoke("github_release_create", { tag: "v2", assets });
  expect(result.missing).toEqual(assets.slice(6));
  expect(result.errors).toEqual({ assets: expect.stringMatching(/ran out of time/) });

  const upload = () => toolbox.invoke("github_release_upload", { tag: "v2", assets });
  const { details, explanation } = await failure(upload());
  expect(details).toMatchObject({ failed: assets.slice(12), applied: assets.slice(0, 12) });
  expect(explanation).toMatch(/ran out of time.*github_release_upload/);
  await upload();
  expect(Object.keys(held("v2")).sort()).toEqual(assets);
});

test("a model's large files go one at a time, so that each call finishes one", async () => {
  const large = (mebibytes) => Buffer.alloc(mebibytes * 2 ** 20);
  const scene = await withFiles({ large: large(17), larger: large(18), small: "1" });
  slowUploads(scene);
  const args = { tag: "v2", assets: ["small", "large", "larger"] };
  const { result } = await scene.toolbox.invoke("github_release_create", args);
  expect(result).toMatchObject({
    assets: [{ name: "small" }, { name: "larger" }],
    missing: ["large"],
  });
});

test("a person's call takes as long as its uploads need", async () => {
  const assets = [..."abcdefgh"];
  const scene = await withFiles(Object.fromEntries(assets.map((name) => [name, name])));
  slowUploads(scene);
  expect((await scene.gh.release.create({ tag: "v2", assets })).missing).toEqual([]);
});
