import { createIssue, type Issue, issuesOf } from "@gh-tools/sandbox/domains/issues/model";
import { account } from "@gh-tools/sandbox/domains/people/model";
import {
  chooseOption,
  createItem,
  findField,
  type Item,
  itemsHolding,
  projectsOf,
  roadmap,
  valuesOf,
} from "@gh-tools/sandbox/domains/projects/model";
import { widgets } from "@gh-tools/sandbox/domains/repos/model";
import type { World } from "@gh-tools/sandbox/world";
import type { Job } from "../job.ts";
import {
  addItem,
  BOARD,
  boardEditor,
  createWithGh,
  listItems,
  numberIn,
  type Values,
} from "./projects-gh.ts";
import { issue, shows } from "./shared.ts";

const titled = (world: World, title: string) =>
  issuesOf(widgets(world)).find((each) => each.title === title);
const range = (length: number) => Array.from({ length }, (_, index) => index);

function holds(node: Issue | undefined, values: Values): boolean {
  const [item] = node ? itemsHolding(node) : [];
  return (
    Boolean(item) &&
    Object.entries(values).every(([name, value]) => valuesOf(item as Item)[name] === value)
  );
}

function valuesFor(index: number): Values {
  return { Priority: `P${index % 3}`, Size: ["S", "M", "L"][index % 3] as string };
}

/** Tasks 1 to 6 each wait for the one before. */
const isBlocked = (index: number) => index >= 1 && index <= 6;
const epic = (size: number) => [
  { key: "epic", title: "Epic", body: "Text", fields: valuesFor(0) },
  ...range(size).map((index) => ({
    key: `t${index}`,
    title: `Task ${index}`,
    body: "Text",
    parent: "epic",
    ...(isBlocked(index) && { blocked_by: [`t${index - 1}`] }),
    fields: valuesFor(index),
  })),
];

function isEpicDone(world: World, size: number): boolean {
  const parent = titled(world, "Epic");
  const tasks = parent?.subIssues ?? [];
  return (
    holds(parent, valuesFor(0)) &&
    tasks.length === size &&
    tasks.every(
      (task, index) =>
        holds(task, valuesFor(index)) && task.blockedBy.length === Number(isBlocked(index)),
    )
  );
}

const triage = (index: number) => ({
  Status: index % 2 ? "Done" : "In Progress",
  ...valuesFor(index),
});

function growBoard(world: World): void {
  for (const index of range(4980)) {
    const content = createIssue(world, widgets(world), {
      title: `Report ${index}`,
      author: account(world, "hubot"),
    });
    chooseOption(
      createItem(world, roadmap(world), content),
      "Status",
      index % 40 ? "Todo" : "Waiting",
    );
  }
}

export const projectJobs: Job[] = [
  {
    number: 3,
    name: "Create an issue: type, 2 labels, assignee, milestone, parent, blocker, board, 2 values",
    calls: [
      {
        tool: "github_issue_create",
        args: {
          title: "New",
          body: "Text",
          kind: "Bug",
          labels: ["bug", "ui"],
          assignees: ["hubot"],
          milestone: "v1",
          parent: 1,
          blocked_by: [4],
          project: 1,
          fields: valuesFor(1),
        },
      },
    ],
    async gh(gh) {
      const flags =
        "--type Bug --label bug,ui --assignee hubot --milestone v1 --parent 1 --blocked-by 4";
      const url = await createWithGh(gh, "New", ...flags.split(" "));
      await (await boardEditor(gh))(await addItem(gh, url), valuesFor(1));
    },
    isDone(world) {
      const made = titled(world, "New");
      const hasDetails =
        made?.issueType && made.milestone && made.parent && made.assignees.length === 1;
      return (
        Boolean(hasDetails) &&
        made?.labels.length === 2 &&
        made.blockedBy.length === 1 &&
        holds(made, valuesFor(1))
      );
    },
  },
  {
    number: 4,
    name: "Plan an epic: 8 sub-issues, 6 dependencies, all on a board with 2 values",
    calls: [{ tool: "github_issue_plan", args: { project: 1, issues: epic(8) } }],
    async gh(gh) {
      const parent = await createWithGh(gh, "Epic", "--project", "Roadmap");
      const tasks: string[] = [];
      for (const index of range(8)) {
        const blocker = isBlocked(index) ? ["--blocked-by", numberIn(tasks.at(-1))] : [];
        tasks.push(
          await createWithGh(
            gh,
            `Task ${index}`,
            "--parent",
            numberIn(parent),
            "--project",
            "Roadmap",
            ...blocker,
          ),
        );
      }
      const [edit, items] = [await boardEditor(gh), await listItems(gh)];
      const idOf = (url: string) => String(items.find(({ content }) => content.url === url)?.id);
      await edit(idOf(parent), valuesFor(0));
      for (const [index, url] of tasks.entries()) await edit(idOf(url), valuesFor(index));
    },
    isDone: (world) => isEpicDone(world, 8),
  },
  {
    number: 8,
    name: "Set 3 fields on each of 20 board items",
    calls: [
      {
        tool: "github_project_item_bulk_edit",
        args: {
          project: 1,
          edits: range(20).map((index) => ({ item: index + 1, fields: triage(index) })),
        },
      },
    ],
    async gh(gh) {
      const [edit, items] = [await boardEditor(gh), await listItems(gh)];
      for (const [index, { id }] of items.entries()) await edit(id, triage(index));
    },
    isDone: (world) => range(20).every((index) => holds(issue(world, index + 1), triage(index))),
  },
  {
    name: "Label and retitle 20 issues",
    calls: [
      {
        tool: "github_issue_bulk_edit",
        args: {
          edits: range(20).map((index) => ({
            issue: index + 1,
            title: `Bug ${index}`,
            add_labels: ["ui"],
          })),
        },
      },
    ],
    async gh(gh) {
      for (const index of range(20)) {
        await gh(
          "issue",
          "edit",
          String(index + 1),
          "--title",
          `Bug ${index}`,
          "--add-label",
          "ui",
        );
      }
    },
    isDone: (world) =>
      range(20).every((index) => titled(world, `Bug ${index}`)?.labels.length === 2),
  },
  {
    name: "List boards, and view one's fields",
    calls: [
      { tool: "github_project_read", args: { method: "list", owner: "acme" } },
      { tool: "github_project_read", args: { method: "view", project: 1 } },
    ],
    async gh(gh) {
      await gh("project", "list", "--owner", "acme");
      await gh("project", "field-list", ...BOARD, "--format", "json");
    },
    isDone: shows("Roadmap", "P2"),
  },
  {
    name: "Create the standard board, with one more field and view",
    calls: [
      { tool: "github_project_create", args: { owner: "acme", title: "Shop" } },
      { tool: "github_project_field_ensure", args: { project: 2, name: "Points", type: "number" } },
      {
        tool: "github_project_view_ensure",
        args: { project: 2, name: "Sized", layout: "table", sort_by: "Points" },
      },
    ],
    isDone(world) {
      const [, shop] = projectsOf(account(world, "acme"));
      return shop?.views.length === 4 && Boolean(findField(shop, "Points"));
    },
  },
  {
    name: "Unlink a board, then link it",
    calls: [
      { tool: "github_project_unlink", args: { project: 1 } },
      { tool: "github_project_link", args: { project: 1 } },
    ],
    async gh(gh) {
      await gh("project", "unlink", ...BOARD, "--repo", "widgets");
      await gh("project", "link", ...BOARD, "--repo", "widgets");
    },
    isDone: (world) => roadmap(world).repositories.length === 1,
  },
  {
    name: "Add an issue to a board with 2 values",
    calls: [
      { tool: "github_project_item_add", args: { project: 1, item: 30, fields: valuesFor(1) } },
    ],
    async gh(gh, { sandbox }) {
      const id = await addItem(gh, sandbox.world.url("acme/widgets/issues/30"));
      await (await boardEditor(gh))(id, valuesFor(1));
    },
    isDone: (world) => holds(issue(world, 30), valuesFor(1)),
  },
  {
    name: "Archive, restore and remove a board item",
    calls: ["archive", "unarchive", "remove"].map((verb) => ({
      tool: `github_project_item_${verb}`,
      args: { project: 1, item: 1 },
    })),
    async gh(gh) {
      const item = [...BOARD, "--id", String((await listItems(gh))[0]?.id)];
      await gh("project", "item-archive", ...item);
      await gh("project", "item-archive", ...item, "--undo");
      await gh("project", "item-delete", ...item);
    },
    isDone: (world) => itemsHolding(issue(world, 1)).length === 0,
  },
  {
    name: "Create a draft, and convert another to an issue",
    calls: [
      { tool: "github_project_item_create", args: { project: 1, title: "Idea" } },
      { tool: "github_project_item_convert", args: { item: "PVTI_lADOdraft", labels: ["ui"] } },
    ],
    isDone: (world) =>
      roadmap(world).items.at(-1)?.content.title === "Idea" &&
      titled(world, "Offer gift wrapping")?.labels.length === 1,
  },
  {
    name: "Large: list 100 of 5,000 board items",
    prepare: ({ sandbox }) => growBoard(sandbox.world),
    calls: [{ tool: "github_project_read", args: { method: "item_list", project: 1 } }],
    gh: (gh) => gh("project", "item-list", ...BOARD, "--limit", "100"),
    isDone: shows("Report 79"),
  },
  {
    name: "Large: edit one of 5,000 board items",
    prepare: ({ sandbox }) => growBoard(sandbox.world),
    calls: [
      { tool: "github_project_item_edit", args: { project: 1, item: 4000, fields: valuesFor(1) } },
    ],
    async gh(gh, { sandbox }) {
      // Adding an item that is there already is gh's quickest way to its ID.
      const id = await addItem(gh, sandbox.world.url("acme/widgets/issues/4000"));
      await (await boardEditor(gh))(id, valuesFor(1));
    },
    isDone: (world) => holds(issue(world, 4000), valuesFor(1)),
  },
  {
    name: "Large: plan an epic of 60 sub-issues on a board",
    calls: [{ tool: "github_issue_plan", args: { project: 1, issues: epic(60) } }],
    isDone: (world) => isEpicDone(world, 60),
  },
];
