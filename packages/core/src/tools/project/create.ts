import * as z from "zod";
import { checkAll, rejected } from "../../errors.ts";
import { mutation, type Write } from "../../github/batch.ts";
import type { GitHub } from "../../github/client.ts";
import {
  type BoardFragment,
  CopyBoardDocument,
  CreateBoardDocument,
  FindBoardOwnerDocument,
} from "../../github/operations.generated.ts";
import { slugOf } from "../../github/references.ts";
import { nameArg, nameOrNumberArg } from "../../tool/args.ts";
import type { Context } from "../../tool/context.ts";
import { defineTool } from "../../tool/define.ts";
import { errorsResult, stepErrors } from "../../tool/results.ts";
import { isMe } from "../people/lookup.ts";
import { findViewer } from "../repo/lookup.ts";
import { type Board, describeBoard, projectResult, toBoard } from "./board.ts";
import { findIssueField, type IssueField } from "./fields.ts";
import { checkSameOwner, findLinkEnd, setLink } from "./linking.ts";
import {
  boardTarget,
  DEFAULT_TITLE,
  findBoard,
  githubFor,
  namesOwner,
  ownerArg,
  ownerLogin,
} from "./lookup.ts";
import { ownerShelf, searchShelf, unknownOwner } from "./shelves.ts";
import {
  dateFields,
  ensureFields,
  ensureViews,
  fieldReports,
  ISSUE_DATE_FIELDS,
  viewReports,
} from "./standard.ts";
import { deleteView, findView } from "./views.ts";

const input = z.strictObject({
  owner: ownerArg,
  title: nameArg.default(DEFAULT_TITLE).describe(`Default ${DEFAULT_TITLE}`),
  template: nameOrNumberArg.optional().describe("Board to copy"),
  standard: z
    .boolean()
    .default(true)
    .describe("Default true: add standard statuses, dates and views"),
  dates: z.enum(["board", "issue_fields"]).default("board").meta({
    help: "Use the board's own Start and Target, or the organization's Start date and Target date.",
  }),
  link_repo: nameArg.optional().meta({ help: "A repository of the same owner." }),
});
type Args = z.output<typeof input>;

export const tool = defineTool({
  id: "github_project_create",
  title: "Create a board",
  description: "Create a board, or complete the owner's open one of that title.",
  help: "A board that exists, or a copy, only gains what it lacks. A copy has no drafts.",
  toolset: "projects",
  effect: "idempotent",
  subject: "title",
  input,
  output: z.object({
    project: projectResult,
    created: z.boolean(),
    copied_from: projectResult.nullable(),
    fields: fieldReports,
    views: viewReports,
    deleted_default_view: z.boolean(),
    linked: z.string().nullable(),
    notes: z.array(z.string()),
    errors: errorsResult,
  }),
  examples: [{ owner: "acme", title: "Checkout", link_repo: "acme/widgets" }],

  async targets(args, context) {
    const github = await githubFor(context, { repo: args.link_repo });
    const [owner, board] = await Promise.all([
      findOwner(github, args.owner),
      findExisting(github, args),
    ]);
    const repos = args.link_repo ? [slugOf((await context.repository(args.link_repo)).repo)] : [];
    return [board ? boardTarget(board) : `${owner.login}/projects/new`, ...repos];
  },

  async run(args, context) {
    const { github, owner, existing, template, linkEnd, mirrored } = await prepare(args, context);
    const source = existing ? undefined : template;
    const isBlank = !existing && !source;
    const board = existing ?? (await github.apply(creationOf(github, args, owner.id, source)));

    const dates = dateFields(mirrored);
    const fields = args.standard ? await ensureFields(board, dates, isBlank) : undefined;
    const views = fields && (await ensureViews(fields.board, dates));
    const defaultView = isBlank && views && !views.error ? findView(board, "View 1") : undefined;
    const [link, deletion, ...orderings] = await github.batch([
      linkEnd && setLink(board, linkEnd, true),
      defaultView && deleteView(board, defaultView),
      ...(views?.orderings ?? []),
    ]);
    const hasNewRoadmap = views?.reports.some(({ view, created }) => view === "Roadmap" && created);
    const dateNames = dates.map(({ name }) => name).join(" and ");
    return {
      project: describeBoard(board),
      created: !existing,
      copied_from: source ? describeBoard(source) : null,
      fields: fields?.reports ?? [],
      views: views?.reports ?? [],
      deleted_default_view: deletion?.status === "applied",
      linked: linkEnd && !link?.error ? linkEnd.slug : null,
      notes: hasNewRoadmap
        ? [
            `No API sets a roadmap's dates: in the browser, pick ${dateNames} under Date fields in the Roadmap view.`,
          ]
        : [],
      errors: stepErrors({
        fields: fields?.error,
        views: views?.error ?? orderings.find((outcome) => outcome?.error)?.error,
        default_view: deletion?.error,
        link: link?.error,
      }),
    };
  },
});

async function prepare(args: Args, context: Context) {
  const wantsIssueFields = args.dates === "issue_fields";
  if (wantsIssueFields && !args.standard) {
    throw rejected("dates: issue_fields needs the standard board.", "Leave standard or dates out.");
  }
  const scope = args.link_repo ? await context.repository(args.link_repo) : undefined;
  const github = scope?.github ?? (await context.github());
  const finding = findOwner(github, args.owner);
  const login = ownerLogin(args.owner);
  // A bare number or a title is looked for among the owner's boards.
  const findTemplate = (project: string) =>
    findBoard(context, { project, owner: namesOwner(project) ? undefined : login, repo: scope });
  const [owner, existing, template, linkEnd, mirrored] = await checkAll([
    finding,
    findExisting(github, args),
    args.template ? findTemplate(args.template) : undefined,
    scope && findLinkEnd(scope),
    wantsIssueFields
      ? checkAll(
          ISSUE_DATE_FIELDS.map(async (name) =>
            findDateField(github, isMe(login) ? (await finding).login : login, name),
          ),
        )
      : undefined,
  ]);
  if (linkEnd) checkSameOwner(owner.login, linkEnd);
  return { github, owner, existing, template, linkEnd, mirrored };
}

/** A copy of `source`, or else a blank board. */
function creationOf(
  github: GitHub,
  args: Args,
  ownerId: string,
  source: Board | undefined,
): Write<Board> {
  const input = { ownerId, title: args.title };
  const readBack = () => findExisting(github, args);
  const read = (payload: { projectV2: BoardFragment | null } | null) =>
    payload?.projectV2 && toBoard(github, payload.projectV2);
  return source
    ? mutation(
        CopyBoardDocument,
        { input: { ...input, projectId: source.id } },
        { read: (data) => read(data.copyProjectV2), readBack },
      )
    : mutation(
        CreateBoardDocument,
        { input },
        { read: (data) => read(data.createProjectV2), readBack },
      );
}

async function findOwner(github: GitHub, given: string) {
  if (isMe(given)) return findViewer(github);
  const owner = ownerLogin(given);
  const { repositoryOwner } = await github.query(FindBoardOwnerDocument, { owner });
  if (!repositoryOwner) throw unknownOwner(owner);
  return repositoryOwner;
}

async function findExisting(github: GitHub, { owner, title }: Args): Promise<Board | undefined> {
  const choose = await searchShelf(ownerShelf(github, ownerLogin(owner)), title);
  return (await choose()).board;
}

async function findDateField(github: GitHub, owner: string, name: string): Promise<IssueField> {
  const field = await findIssueField(github, owner, name);
  if (field.type === "date") return field;
  throw rejected(
    `The issue field ${field.name} is of type ${field.type}, not date.`,
    "Use dates: board.",
  );
}
