import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Rig } from "@gh-tools/e2e";
import { findRef, push } from "@gh-tools/sandbox/domains/git/model";
import { account } from "@gh-tools/sandbox/domains/people/model";
import { findRelease } from "@gh-tools/sandbox/domains/releases/model";
import {
  createLabel,
  findLabel,
  findRepository,
  milestonesOf,
  starsOf,
  widgets,
} from "@gh-tools/sandbox/domains/repos/model";
import { rulesetsOf } from "@gh-tools/sandbox/domains/repos/rulesets";
import type { World } from "@gh-tools/sandbox/world";
import type { Job, ToolCall } from "../job.ts";
import { enterProject } from "../rigs.ts";
import { shows } from "./shared.ts";

const ASSETS = ["widgets-linux.tgz", "widgets-macos.tgz"];
const TWENTY_FILES = Array.from({ length: 20 }, (_, index) => ({
  path: `docs/page-${index}.md`,
  content: `# Page ${index}\n`,
}));

const call = (name: string, args: ToolCall["args"] = {}): ToolCall => ({
  tool: `github_${name}`,
  args,
});
const release = (world: World, tag: string) => findRelease(widgets(world), tag);
const filesOn = (world: World, branch: string) => findRef(widgets(world), branch)?.target.files;

function writeAssets(rig: Rig): void {
  enterProject(rig);
  for (const name of ASSETS) writeFileSync(join(rig.cwd, name), Buffer.alloc(256 * 1024, name));
}

function pushFiles({ sandbox: { world } }: Rig, changes: Record<string, string>): void {
  push(world, widgets(world), "main", {
    changes,
    message: "Add files",
    by: account(world, "mona"),
  });
}

const releaseJobs: Job[] = [
  {
    number: 10,
    name: "Draft a release with 2 assets, then publish",
    prepare: writeAssets,
    calls: [
      call("release_create", { tag: "v2.0.0", title: "Two", notes: "Notes", assets: ASSETS }),
      // gh makes it the latest, which is GitHub's default. Left to choose, we read the choice back.
      call("release_publish", { tag: "v2.0.0", latest: true }),
    ],
    async gh(gh) {
      await gh(
        "release",
        "create",
        "v2.0.0",
        ...ASSETS,
        "--draft",
        "--title",
        "Two",
        "--notes",
        "Notes",
      );
      await gh("release", "edit", "v2.0.0", "--draft=false");
    },
    isDone: (world) =>
      release(world, "v2.0.0")?.isLatest === true && release(world, "v2.0.0")?.assets.length === 2,
  },
  {
    name: "List releases, and view a draft",
    calls: [
      call("release_read", { method: "list" }),
      call("release_read", { method: "view", tag: "v1.1.0" }),
    ],
    gh: async (gh) => [await gh("release", "list"), await gh("release", "view", "v1.1.0")],
    isDone: shows("The cart", "Coupons", "mona"),
  },
  {
    name: "Upload 2 assets to a draft",
    prepare: writeAssets,
    calls: [call("release_upload", { tag: "v1.1.0", assets: ASSETS })],
    gh: (gh) => gh("release", "upload", "v1.1.0", ...ASSETS),
    isDone: (world) => release(world, "v1.1.0")?.assets.length === 2,
  },
  {
    name: "Edit a release, and delete a draft",
    calls: [
      call("release_edit", { tag: "v1.0.0", title: "One" }),
      call("release_delete", { tag: "v1.1.0" }),
    ],
    gh: async (gh) => [
      await gh("release", "edit", "v1.0.0", "--title", "One"),
      await gh("release", "delete", "v1.1.0", "--yes"),
    ],
    isDone: (world) => release(world, "v1.0.0")?.name === "One" && !release(world, "v1.1.0"),
  },
];

const repositoryJobs: Job[] = [
  {
    name: "View a repository, and list its owner's",
    calls: [
      call("repo_read", { method: "view" }),
      call("repo_read", { method: "list", owner: "acme" }),
    ],
    gh: async (gh) => [
      await gh(
        "repo",
        "view",
        "acme/widgets",
        "--json",
        "nameWithOwner,visibility,defaultBranchRef,repositoryTopics,squashMergeAllowed",
      ),
      await gh("repo", "list", "acme", "--json", "nameWithOwner,description,visibility,pushedAt"),
    ],
    isDone: shows("acme/widgets", "main"),
  },
  {
    name: "List a repository owner's issue types and fields",
    calls: [call("repo_read", { method: "issue_types" })],
    isDone: shows("Epic", "Effort"),
  },
  {
    name: "Create a repository",
    calls: [call("repo_create", { repo: "acme/gadgets", add_readme: true })],
    isDone: (world) => findRepository(world, "acme", "gadgets")?.visibility === "PRIVATE",
  },
  {
    name: "Edit a repository's settings and topics",
    calls: [call("repo_edit", { description: "Cart", has_wiki: false, add_topics: ["shop"] })],
    gh: (gh) =>
      gh(
        "repo",
        "edit",
        "acme/widgets",
        "--description",
        "Cart",
        "--enable-wiki=false",
        "--add-topic",
        "shop",
      ),
    isDone: (world) => !widgets(world).hasWikiEnabled && widgets(world).topics.includes("shop"),
  },
  {
    name: "Make a repository private, archive and unarchive it",
    calls: [
      call("repo_visibility", { visibility: "private" }),
      call("repo_archive"),
      call("repo_unarchive"),
    ],
    isDone: (world) => widgets(world).visibility === "PRIVATE" && !widgets(world).isArchived,
  },
  {
    name: "Fork a repository",
    calls: [call("repo_fork")],
    gh: (gh) => gh("repo", "fork", "acme/widgets", "--clone=false"),
    isDone: (world) => findRepository(world, "mona", "widgets")?.parent === widgets(world),
  },
  {
    name: "Star a repository, and list the stars",
    calls: [call("repo_star"), call("repo_read", { method: "starred" })],
    isDone: (world, output) =>
      starsOf(account(world, "mona")).length === 1 && output.includes("main"),
  },
  {
    name: "Create, edit and delete a label",
    calls: [
      call("label_create", { name: "api" }),
      call("label_edit", { name: "api", color: "112233" }),
      call("label_delete", { name: "ui" }),
    ],
    gh: async (gh) => [
      await gh("label", "create", "api"),
      await gh("label", "edit", "api", "--color", "112233"),
      await gh("label", "delete", "ui", "--yes"),
    ],
    isDone: (world) =>
      findLabel(widgets(world), "api")?.color === "112233" && !findLabel(widgets(world), "ui"),
  },
  {
    name: "List 500 labels",
    prepare({ sandbox: { world } }) {
      for (let index = 0; index < 498; index++) createLabel(world, widgets(world), `area-${index}`);
    },
    calls: [call("label_read", { method: "list", limit: 500 })],
    gh: (gh) => gh("label", "list", "--limit", "500"),
    isDone: shows("area-0", "area-497", "bug"),
  },
  {
    name: "Create, close and list milestones",
    calls: [
      call("milestone_create", { title: "v2", due: "2027-06-30" }),
      call("milestone_edit", { milestone: "v1", state: "closed" }),
      call("milestone_read", { method: "list" }),
    ],
    isDone: (world) =>
      milestonesOf(widgets(world))
        .map(({ state }) => state)
        .join() === "CLOSED,OPEN",
  },
  {
    name: "List rulesets, and view one",
    calls: [
      call("ruleset_read", { method: "list" }),
      call("ruleset_read", { method: "view", ruleset: 42 }),
    ],
    gh: async (gh) => [await gh("ruleset", "list"), await gh("ruleset", "view", "42")],
    isDone: shows("non_fast_forward"),
  },
  {
    name: "Create, edit and delete a ruleset",
    calls: [
      call("ruleset_create", { name: "Linear", rules: [{ type: "required_linear_history" }] }),
      call("ruleset_edit", { ruleset: 43, enforcement: "disabled" }),
      call("ruleset_delete", { ruleset: 42 }),
    ],
    isDone: (world) =>
      rulesetsOf(widgets(world))
        .map(({ enforcement }) => enforcement)
        .join() === "disabled",
  },
];

const codeJobs: Job[] = [
  {
    name: "Commit 20 text files to a new branch",
    calls: [
      call("commit_create", {
        branch: "docs",
        from: "main",
        message: "Add pages",
        files: TWENTY_FILES,
      }),
    ],
    isDone: (world) => TWENTY_FILES.every(({ path }) => filesOn(world, "docs")?.has(path)),
  },
  {
    name: "Commit an executable and 2 binary files",
    prepare: writeAssets,
    calls: [
      call("commit_create", {
        branch: "main",
        message: "Add tools",
        files: [
          { path: "run.sh", content: "#!/bin/sh\n", executable: true },
          ...ASSETS.map((path) => ({ path })),
        ],
      }),
    ],
    isDone: (world) =>
      filesOn(world, "main")?.get("run.sh")?.mode === "100755" &&
      ASSETS.every((path) => filesOn(world, "main")?.has(path)),
  },
  {
    name: "Create a branch",
    calls: [call("branch_create", { branch: "fix/rounding" })],
    isDone: (world) => filesOn(world, "fix/rounding") !== undefined,
  },
  {
    name: "Read the code of 20 files",
    prepare: (rig) =>
      pushFiles(rig, Object.fromEntries(TWENTY_FILES.map(({ path, content }) => [path, content]))),
    calls: [call("code_read", { method: "file", paths: TWENTY_FILES.map(({ path }) => path) })],
    isDone: shows("# Page 0", "# Page 19"),
  },
  {
    name: "Read 20 lines of code from a 3 MB file",
    prepare: (rig) =>
      pushFiles(rig, {
        "data.csv": Array.from({ length: 200_000 }, (_, index) => `row ${index + 1},1234\n`).join(
          "",
        ),
      }),
    calls: [
      call("code_read", {
        method: "file",
        paths: ["data.csv"],
        from_line: 150_001,
        to_line: 150_020,
      }),
    ],
    isDone: shows("row 150020,"),
  },
  {
    name: "Browse code: tree, branches, tags, commits, commit, compare and blame",
    calls: [
      ...["branches", "tags"].map((method) => call("code_read", { method })),
      ...["tree", "commits", "commit", "compare"].map((method) =>
        call("code_read", { method, ref: "feature" }),
      ),
      call("code_read", { method: "blame", paths: ["src/cart.ts"] }),
    ],
    isDone: shows("v1.0.0", "README.md", "Start on coupons", "+export const COUPONS"),
  },
];

export const repoJobs: Job[] = [...releaseJobs, ...repositoryJobs, ...codeJobs];
