import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { advisoriesOf } from "@gh-tools/sandbox/domains/extras/advisories";
import { addDependabotAlert } from "@gh-tools/sandbox/domains/extras/alerts";
import {
  addDiscussionComment,
  type Discussion,
  discussionsOf,
} from "@gh-tools/sandbox/domains/extras/discussions/model";
import { gistsOf } from "@gh-tools/sandbox/domains/extras/gists";
import { notificationsOf, notify } from "@gh-tools/sandbox/domains/extras/notifications";
import { reactionsOf } from "@gh-tools/sandbox/domains/extras/reactions";
import { statusUpdatesOf } from "@gh-tools/sandbox/domains/extras/status-updates";
import { issuesOf } from "@gh-tools/sandbox/domains/issues/model";
import { setParent } from "@gh-tools/sandbox/domains/issues/relations";
import { account } from "@gh-tools/sandbox/domains/people/model";
import { roadmap } from "@gh-tools/sandbox/domains/projects/model";
import { findRepository, type Repository, widgets } from "@gh-tools/sandbox/domains/repos/model";
import type { World } from "@gh-tools/sandbox/world";
import type { Job } from "../job.ts";
import { issue, shows } from "./shared.ts";

const FORUM = "acme-users/forum";
const NOTES = "aa5a315d61ae9438b18d000000000001";
const THREADS = Array.from({ length: 30 }, (_, index) => String(9_000_000_001 + index));
const CHILDREN = Array.from({ length: 20 }, (_, index) => 21 + index);

const community = (world: World, name: string) =>
  findRepository(world, "acme-users", name) as Repository;
const discussions = (world: World) => discussionsOf(community(world, "forum"));
const question = (world: World) => discussions(world)[0] as Discussion;
const inbox = (world: World) => notificationsOf(account(world, "mona"));

/** A read that is done when its output holds `expected`. `command` is gh's way, split at spaces. */
function read(
  name: string,
  noun: string,
  args: Record<string, unknown>,
  expected: string,
  command?: string,
): Job {
  return {
    name,
    calls: [{ tool: `github_${noun}_read`, args }],
    gh: command ? (gh) => gh(...command.split(" ")) : undefined,
    isDone: shows(expected),
  };
}

const reads: Job[] = [
  read(
    "Search pull requests",
    "search",
    { method: "prs", query: "author:hubot" },
    "Round the total",
  ),
  read("Search users", "search", { method: "users", query: "hubot" }, "hubot"),
  read("List discussion categories", "discussion", { method: "categories", repo: FORUM }, "Ideas"),
  read("List code scanning alerts", "security", { method: "code_scanning" }, "Loop bound"),
  read("List code quality findings", "security", { method: "code_quality" }, "Repeated call"),
  read("List advisories", "security", { method: "advisories" }, "GHSA-5555-6666-7777"),
  read("List gists", "gist", { method: "list" }, "Rounding notes"),
  read("Read one's own profile", "people", { method: "me" }, "mona"),
  read("Read a user's profile", "people", { method: "user", user: "hubot" }, "2020-01-01"),
  read("List teams", "people", { method: "teams", org: "acme" }, "acme/web"),
  read("List collaborators", "people", { method: "collaborators" }, "hubot"),
  read("Search issues", "search", { method: "issues", query: "checkout" }, "Checkout hangs"),
  read(
    "Search code",
    "search",
    { method: "code", query: "subtotal" },
    "function subtotal",
    "search code subtotal",
  ),
  read(
    "Search commits",
    "search",
    { method: "commits", query: "cart" },
    "Add the cart",
    "search commits cart",
  ),
  read(
    "Search repositories",
    "search",
    { method: "repos", query: "widgets" },
    "acme/widgets",
    "search repos widgets",
  ),
  read("See what work waits for me", "inbox", { method: "work" }, "Redeem gift cards"),
  read(
    "List notifications",
    "inbox",
    { method: "notifications" },
    "Round the total",
    "api notifications",
  ),
  read("List discussions", "discussion", { method: "list", repo: FORUM }, "Saved carts"),
  read(
    "Read a secret scanning alert",
    "security",
    { method: "secret_scanning", alert: 1 },
    "src/cart.ts",
    "api repos/acme/widgets/secret-scanning/alerts/1",
  ),
  read("Read a gist", "gist", { method: "view", gist: NOTES }, "Round once", `gist view ${NOTES}`),
  read("List a team's members", "people", { method: "members", team: "acme/web" }, "hubot"),
  read("Read a board's status updates", "status", { method: "list", project: 1 }, "in review"),
  {
    ...read(
      "List 100 Dependabot alerts",
      "security",
      { method: "dependabot", limit: 100 },
      "@acme/money",
      "api repos/acme/widgets/dependabot/alerts?state=open&per_page=100",
    ),
    prepare({ sandbox: { world } }) {
      for (const advisory of advisoriesOf(world)) {
        for (let n = 1; n < 100; n++) addDependabotAlert(world, widgets(world), advisory);
      }
    },
  },
  {
    ...read(
      "Read a discussion with 100 comments",
      "discussion",
      { method: "view", discussion: `${FORUM}#1`, limit: 100 },
      "shop 99",
    ),
    prepare({ sandbox: { world } }) {
      const author = account(world, "hubot");
      for (let n = 1; n < 100; n++) {
        addDiscussionComment(world, question(world), { author, body: `Also seen in shop ${n}.` });
      }
    },
  },
];

const writes: Job[] = [
  {
    name: "Mark 30 notifications done",
    prepare({ sandbox: { world } }) {
      for (let number = 10; inbox(world).length < THREADS.length; number++) {
        notify(world, account(world, "mona"), issue(world, number), "subscribed");
      }
    },
    calls: [{ tool: "github_inbox_update", args: { action: "done", threads: THREADS } }],
    async gh(gh) {
      for (const id of THREADS) await gh("api", "-X", "DELETE", `notifications/threads/${id}`);
    },
    isDone: (world) => inbox(world).every(({ done }) => done),
  },
  {
    name: "Start a discussion",
    calls: [
      {
        tool: "github_discussion_create",
        args: { repo: FORUM, title: "New", body: "Text", category: "Ideas" },
      },
    ],
    isDone: (world) => discussions(world).at(-1)?.title === "New",
  },
  {
    name: "Comment on a discussion",
    calls: [
      { tool: "github_discussion_comment", args: { discussion: `${FORUM}#1`, body: "Same." } },
    ],
    isDone: (world) => question(world).comments.at(-1)?.body === "Same.",
  },
  {
    name: "Retitle a discussion",
    calls: [{ tool: "github_discussion_edit", args: { discussion: `${FORUM}#1`, title: "New" } }],
    isDone: (world) => question(world).title === "New",
  },
  {
    name: "Clear a discussion's answer",
    calls: [
      { tool: "github_discussion_answer", args: { discussion: `${FORUM}#1`, comment: "none" } },
    ],
    isDone: (world) => question(world).answer === null,
  },
  {
    name: "Create a gist",
    prepare: ({ home }) => writeFile(join(home, "new.md"), "Text"),
    calls: [{ tool: "github_gist_create", args: { files: [{ name: "new.md", content: "Text" }] } }],
    gh: (gh) => gh("gist", "create", "new.md"),
    isDone: (world) => gistsOf(world)[0]?.files.get("new.md") === "Text",
  },
  {
    name: "Rename a gist's file",
    calls: [
      {
        tool: "github_gist_edit",
        args: { gist: NOTES, files: [{ name: "notes.md", rename: "a.md" }] },
      },
    ],
    isDone: (world) => gistsOf(world).some(({ files }) => files.has("a.md")),
  },
  {
    name: "React to an issue",
    calls: [{ tool: "github_reaction_set", args: { on: 12, emoji: "eyes" } }],
    gh: (gh) => gh("api", "repos/acme/widgets/issues/12/reactions", "-f", "content=eyes"),
    isDone: (world) => reactionsOf(issue(world, 12)).length === 1,
  },
  {
    name: "Reverse 20 sub-issues",
    prepare({ sandbox: { world } }) {
      for (const number of CHILDREN) setParent(issue(world, number), issue(world, 20));
    },
    calls: [{ tool: "github_subissue_order", args: { issue: 20, order: CHILDREN.toReversed() } }],
    isDone: (world) =>
      issue(world, 20).subIssues.every(({ number }, index) => number === 40 - index),
  },
  {
    name: "Post a board's status update",
    calls: [{ tool: "github_status_post", args: { project: 1, status: "at_risk", body: "Late." } }],
    isDone: (world) => statusUpdatesOf(roadmap(world))[0]?.status === "AT_RISK",
  },
  {
    name: "Assign Copilot to an issue",
    calls: [{ tool: "github_copilot_assign", args: { issue: "acme-users/themes#1" } }],
    isDone: (world) => issuesOf(community(world, "themes"))[0]?.assignees.length === 1,
  },
];

export const extraJobs: Job[] = [...reads, ...writes];
