// What is on a board: issues, pull requests and drafts.
import type { Domain, Input } from "../../domain.ts";
import { unprocessable } from "../../refusal.ts";
import type { Viewer } from "../../viewer.ts";
import { matches, remove, sameName } from "../../world.ts";
import { checkText, needIssueTracker } from "../issues/access.ts";
import { createIssue, type Numbered } from "../issues/model.ts";
import { type Repository, slugOf } from "../repos/model.ts";
import { canSee, editableItem, editableProject, needBoardWrite } from "./access.ts";
import {
  createDraft,
  createItem,
  type Draft,
  type Item,
  itemsHolding,
  type Project,
  valuesOf,
} from "./model.ts";

type ItemInput = Input<{ projectId: string; itemId: string }>;

const KINDS = { Issue: "issue", PullRequest: "pr", DraftIssue: "draft" };
const ITEM_TYPES = { Issue: "ISSUE", PullRequest: "PULL_REQUEST", DraftIssue: "DRAFT_ISSUE" };

export function isHidden({ content }: Item, viewer: Viewer): boolean {
  return content.type !== "DraftIssue" && !viewer.hasRole(content.repository, "READ");
}

function heldFor(item: Item, qualifier: string): unknown[] {
  const { content } = item;
  if (qualifier === "is") return [KINDS[content.type]];
  if (qualifier === "repo") return "repository" in content ? [slugOf(content.repository)] : [];
  return Object.entries(valuesOf(item))
    .filter(([name]) => sameName(name, qualifier))
    .flatMap(([, value]) => value);
}

/** The board's filter syntax. A filter that makes no sense gives nothing, and no error. */
function filterBy(query: string): (item: Item) => boolean {
  const tests = (query.match(/(?:"[^"]*"|[^\s"])+/g) ?? []).map((term) => {
    const [, minus, qualifier, list = ""] = /^(-?)(?:([\w-]+):)?(.*)$/.exec(term) ?? [];
    const wanted = (list.match(/"[^"]*"|[^,]+/g) ?? []).map((text) => text.replaceAll('"', ""));
    const holds = (item: Item, value: string) =>
      qualifier
        ? heldFor(item, qualifier).some((held) => sameName(String(held), value))
        : matches(item.content.title, value);
    return (item: Item) => wanted.some((value) => holds(item, value)) !== Boolean(minus);
  });
  return (item) => tests.every((test) => test(item));
}

export const items: Domain = {
  resolvers: {
    ProjectV2: {
      items: (project: Project, args: { archivedStates: string[]; query: string | null }) =>
        project.items
          .filter((item) =>
            args.archivedStates.includes(item.isArchived ? "ARCHIVED" : "NOT_ARCHIVED"),
          )
          .filter(filterBy(args.query ?? "")),
    },
    "Issue|PullRequest": {
      // Whether GitHub lists another owner's boards here is not known, so the worse is assumed.
      projectItems: (node: Numbered, { includeArchived }: { includeArchived: boolean }, viewer) =>
        itemsHolding(node).filter(
          ({ project, isArchived }) =>
            canSee(viewer, project) &&
            project.owner === node.repository.owner &&
            (includeArchived || !isArchived),
        ),
    },
    ProjectV2Item: {
      type: (item: Item, _, viewer) =>
        isHidden(item, viewer) ? "REDACTED" : ITEM_TYPES[item.content.type],
      content: (item: Item, _, viewer) => (isHidden(item, viewer) ? null : item.content),
    },
    Mutation: {
      addProjectV2ItemById(_, { input }: Input<{ projectId: string; contentId: string }>, viewer) {
        const project = editableProject(viewer, input.projectId, "AddProjectV2ItemById");
        const content = viewer.node<Numbered>(input.contentId, "Issue", "PullRequest");
        const held = itemsHolding(content).find((item) => item.project === project);
        return { item: held ?? createItem(viewer.world, project, content, viewer.account) };
      },
      addProjectV2DraftIssue(
        _,
        { input }: Input<{ projectId: string; title: string; body?: string }>,
        viewer,
      ) {
        const project = editableProject(viewer, input.projectId, "AddProjectV2DraftIssue");
        checkText(input.title, input.body);
        const draft = createDraft(viewer.world, input.title.trim(), input.body);
        return { projectItem: createItem(viewer.world, project, draft, viewer.account) };
      },
      updateProjectV2DraftIssue(
        _,
        { input }: Input<{ draftIssueId: string; title?: string; body?: string }>,
        viewer,
      ) {
        const draft = viewer.node<Draft>(input.draftIssueId, "DraftIssue");
        for (const { project } of itemsHolding(draft)) {
          needBoardWrite(viewer, project.owner, "UpdateProjectV2DraftIssue");
        }
        checkText(input.title, input.body);
        draft.title = input.title?.trim() ?? draft.title;
        draft.body = input.body ?? draft.body;
        return { draftIssue: draft };
      },
      convertProjectV2DraftIssueItemToIssue(
        _,
        { input }: Input<{ itemId: string; repositoryId: string }>,
        viewer,
      ) {
        const action = "ConvertProjectV2DraftIssueItemToIssue";
        const item = viewer.node<Item>(input.itemId, "ProjectV2Item");
        const repository = viewer.node<Repository>(input.repositoryId, "Repository");
        needBoardWrite(viewer, item.project.owner, action);
        needIssueTracker(viewer, repository, action);
        const { type, title, body } = item.content;
        if (type !== "DraftIssue") unprocessable("The item is not a draft issue");
        item.content = createIssue(viewer.world, repository, {
          title,
          body,
          author: viewer.account,
        });
        itemsHolding(item.content).push(item);
        return { item };
      },
      archiveProjectV2Item: (_, { input }: ItemInput, viewer) => ({
        item: Object.assign(editableItem(viewer, input, "ArchiveProjectV2Item"), {
          isArchived: true,
        }),
      }),
      unarchiveProjectV2Item: (_, { input }: ItemInput, viewer) => ({
        item: Object.assign(editableItem(viewer, input, "UnarchiveProjectV2Item"), {
          isArchived: false,
        }),
      }),
      deleteProjectV2Item(_, { input }: ItemInput, viewer) {
        const item = editableItem(viewer, input, "DeleteProjectV2Item");
        remove(item.project.items, item);
        remove(itemsHolding(item.content), item);
        viewer.world.nodes.delete(item.id);
        return { deletedItemId: item.id };
      },
    },
  },
};
