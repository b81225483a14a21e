// Which board a call means.
import { attempt, rejected, ToolError } from "../../errors.ts";
import { normalizeHost } from "../../github/hosts.ts";
import { splitLocation } from "../../github/references.ts";
import { listChoices, quote, sameName } from "../../names.ts";
import { nameArg, nameOrNumberArg, repoArg } from "../../tool/args.ts";
import type { Context, RepoScope } from "../../tool/context.ts";
import { bareLogin, isMe } from "../people/lookup.ts";
import {
  ACCESS_HINT,
  type Board,
  type BoardAddress,
  type BoardSummary,
  readBoard,
} from "./board.ts";
import { linkedShelf, ownerShelf, type Shelf, searchShelf } from "./shelves.ts";

export const DEFAULT_TITLE = "Roadmap";
const LARGEST_NUMBER = 2 ** 31 - 1;

export const projectArg = nameOrNumberArg
  .optional()
  .meta({ help: "A board's number, owner/number, URL or title." });
export const ownerArg = nameArg.meta({ help: "The board's organization or user, or @me." });
export const boardArgs = {
  project: projectArg.meta({
    help: `A board's number, owner/number, URL or title. Default: the title ${DEFAULT_TITLE}.`,
  }),
  owner: ownerArg.optional(),
  repo: repoArg,
};

export interface BoardArgs {
  project?: string;
  owner?: string;
  /** The argument, or the repository that the call has opened already. */
  repo?: string | RepoScope;
}

type Route = "named" | "owner" | "linked" | "organization" | "viewer";

export interface Located {
  board: Board;
  route: Route;
  considered: { route: Route; outcome: string }[];
}

export function ownerLogin(owner: string): string {
  return isMe(owner) ? "@me" : bareLogin(owner);
}

/** Undefined for a title. */
function parseBoard(text: string): { host?: string; owner?: string; number: number } | undefined {
  const short = /^(?:(@?\w[\w-]*)\/(?:projects\/)?|#)?(\d+)$/.exec(text);
  const { host, path } = splitLocation(text);
  const [kind = "", owner, section, digits = ""] = path;
  const isUrl =
    host && /^(orgs|users)$/.test(kind) && section === "projects" && /^\d+$/.test(digits);
  if (!short && !isUrl && !/^https?:\/\//i.test(text)) return undefined;

  const number = Number(short?.[2] ?? (isUrl ? digits : 0));
  if (number < 1 || number > LARGEST_NUMBER) {
    throw rejected(
      `project ${quote(text.replace(/\/\/[^/]*@/, "//"))} is not a board.`,
      "Use its number, owner/number, title, or a URL such as https://github.com/orgs/acme/projects/1.",
    );
  }
  if (short) return { owner: short[1] && ownerLogin(short[1]), number };
  return { host: host && normalizeHost(host), owner, number };
}

export function namesOwner(project: string): boolean {
  return Boolean(parseBoard(project)?.owner);
}

function openRepo(context: Context, { repo }: BoardArgs): Promise<RepoScope> | RepoScope {
  return typeof repo === "object" ? repo : context.repository(repo);
}

/** The host of a call that may have no repository. */
export async function githubFor(context: Context, args: BoardArgs) {
  return args.repo ? (await openRepo(context, args)).github : context.github();
}

/** Where the board is, if the arguments say so by number. It sends no request. */
export async function addressOf(
  context: Context,
  args: BoardArgs,
): Promise<BoardAddress | undefined> {
  const named = args.project ? parseBoard(args.project) : undefined;
  if (!named) return undefined;
  const given = args.owner && ownerLogin(args.owner);
  if (named.owner && given && !isMe(given) && !sameName(named.owner, given)) {
    throw rejected(
      `project ${quote(args.project)} does not belong to owner ${given}.`,
      "Leave owner out, or make the two agree.",
    );
  }
  const { host, number } = named;
  const owner = named.owner ?? given;
  if (!owner) {
    const { github, repo } = await openRepo(context, args);
    return { github, owner: repo.owner, number };
  }
  const github = host && !args.repo ? await context.github(host) : await githubFor(context, args);
  if (host && host !== github.host.name) {
    throw rejected(
      `project is on ${host}, not on ${github.host.name}.`,
      "One call stays on one host.",
    );
  }
  return { github, owner, number };
}

/** The same, unless its owner is `@me`, whose login takes a request to learn. */
export async function plainAddressOf(context: Context, args: BoardArgs) {
  const address = await addressOf(context, args);
  return address && !isMe(address.owner) ? address : undefined;
}

export async function locateBoard(context: Context, args: BoardArgs): Promise<Located> {
  const address = await addressOf(context, args);
  if (address) {
    const considered = [{ route: "named" as const, outcome: "found" }];
    return { board: await readBoard(address), route: "named", considered };
  }
  const title = args.project ?? DEFAULT_TITLE;
  // Every shelf is asked at once, and the answers are weighed in order.
  // Under a guard later ones wait their turn, since they mostly hold what `repos` would leave out.
  const stages = (await shelvesFor(context, args)).map(({ route, shelf }, index) => ({
    route,
    shelf,
    asked: index > 0 && context.guard ? undefined : attempt(searchShelf(shelf, title)),
  }));
  await Promise.all(stages.map(({ asked }) => asked));

  const considered: Located["considered"] = [];
  const titles = new Set<string>();
  for (const { route, shelf, asked } of stages) {
    const choose = await (asked ?? searchShelf(shelf, title));
    if (choose instanceof ToolError) throw choose;
    // The repository's owner may turn out to be a person, whose boards this route leaves out.
    const isOnRoute = ({ ownerType }: BoardSummary) =>
      route !== "organization" || ownerType === "organization";
    const { board, open } = await choose();
    if (board && isOnRoute(board)) {
      return { board, route, considered: [...considered, { route, outcome: "found" }] };
    }
    considered.push({ route, outcome: "no match" });
    for (const other of open.filter(isOnRoute)) titles.add(other.title);
  }
  // Boards may exist that the token or the repos setting hides.
  const choices = titles.size > 0 ? listChoices("boards", title, [...titles]) : "None is in view.";
  throw new ToolError("not_found", `No open board is called ${quote(title)}. ${choices}`, {
    hint: `Pass project as a title or owner/number. ${ACCESS_HINT}`,
    details: { considered },
  });
}

async function shelvesFor(context: Context, args: BoardArgs) {
  const github = await githubFor(context, args);
  if (args.owner) {
    return [{ route: "owner" as Route, shelf: ownerShelf(github, ownerLogin(args.owner)) }];
  }

  const shelves: { route: Route; shelf: Shelf }[] = [];
  // Outside a clone, the viewer's own boards are still there to be found.
  const scope = args.repo ? await openRepo(context, args) : await attempt(context.repository());
  const home = scope instanceof ToolError ? github : scope.github;
  if (!(scope instanceof ToolError)) {
    shelves.push(
      { route: "linked", shelf: linkedShelf(scope) },
      { route: "organization", shelf: ownerShelf(home, scope.repo.owner) },
    );
  }
  // These tokens cannot read a user's boards, and asking would fail the whole request.
  if (!["app", "app_user", "fine_grained"].includes(await home.tokenKind())) {
    shelves.push({ route: "viewer", shelf: ownerShelf(home, "@me") });
  }
  return shelves;
}

export async function findBoard(context: Context, args: BoardArgs): Promise<Board> {
  return (await locateBoard(context, args)).board;
}

export function boardTarget({ owner, number }: { owner: string; number: number }): string {
  return `${owner}/projects/${number}`;
}

/** A board that is named by owner and number costs no request. */
export async function boardTargets(args: BoardArgs, context: Context): Promise<string[]> {
  return [boardTarget((await plainAddressOf(context, args)) ?? (await findBoard(context, args)))];
}
