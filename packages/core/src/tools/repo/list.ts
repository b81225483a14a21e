import * as z from "zod";
import {
  OwnerReposDocument,
  type RepoRowFragment,
  UserStarsDocument,
  ViewerReposDocument,
  ViewerStarsDocument,
} from "../../github/operations.generated.ts";
import type { Connection } from "../../github/paging.ts";
import { cursorArg, intArg, nameArg } from "../../tool/args.ts";
import { defineMethod } from "../../tool/define.ts";
import { lower, pageResult } from "../../tool/results.ts";
import { bareLogin, isMe } from "../people/lookup.ts";
import { missingOwner } from "./owners.ts";
import { MOST_ROWS, type PageWanted, readPage } from "./pages.ts";
import { visibilityArg } from "./settings.ts";

const VISIBILITIES = { public: "PUBLIC", private: "PRIVATE", internal: "INTERNAL" } as const;

const ownerArg = nameArg.optional().meta({ help: "A login, or @me, which is the default." });
const pageArgs = { limit: intArg(1, MOST_ROWS, 30), cursor: cursorArg };

const output = z.object({
  owner: z.string(),
  repositories: z.array(
    z.object({
      repo: z.string(),
      url: z.string(),
      description: z.string().nullable(),
      visibility: visibilityArg,
      archived: z.boolean(),
      fork: z.boolean(),
      default_branch: z.string().nullable(),
      pushed_at: z.string().nullable(),
    }),
  ),
  ...pageResult,
});

function brief(result: z.output<typeof output>) {
  const repositories = result.repositories.map((row) => ({
    ...row,
    url: null,
    fork: row.fork || null,
    pushed_at: row.pushed_at?.slice(0, 10),
  }));
  return { ...result, repositories };
}

export const list = defineMethod({
  title: "List an account's repositories, newest push first",
  input: z.strictObject({
    owner: ownerArg,
    visibility: visibilityArg.optional(),
    include_archived: z.boolean().optional(),
    include_forks: z.boolean().default(true).describe("Default true"),
    ...pageArgs,
  }),
  output,
  rows: "repositories",
  subject: "owner",
  examples: [{ owner: "acme" }],
  brief,

  async run({ visibility, include_archived, include_forks, ...args }, context) {
    const github = await context.github();
    const filter = {
      visibility: visibility && VISIBILITIES[visibility],
      archived: include_archived ? undefined : false,
      fork: include_forks ? undefined : false,
    };
    return listFor(args, (login, window) =>
      login
        ? github.query(OwnerReposDocument, { login, ...filter, ...window })
        : github.query(ViewerReposDocument, { ...filter, ...window }),
    );
  },
});

export const starred = defineMethod({
  title: "List the repositories that a user starred, newest star first",
  input: z.strictObject({ owner: ownerArg, ...pageArgs }),
  output,
  rows: "repositories",
  subject: "owner",
  examples: [{}],
  brief,

  async run(args, context) {
    const github = await context.github();
    return listFor(args, (login, window) =>
      login
        ? github.query(UserStarsDocument, { login, ...window })
        : github.query(ViewerStarsDocument, window),
    );
  },
});

type AskAccount = (
  login: string | undefined,
  window: { first: number; after?: string },
) => Promise<{ account: { login: string; repositories: Connection<RepoRowFragment> } | null }>;

async function listFor(
  { owner: given = "@me", ...wanted }: PageWanted & { owner?: string },
  ask: AskAccount,
) {
  const login = isMe(given) ? undefined : bareLogin(given);
  let owner = given;
  const { rows, ...page } = await readPage(wanted, async (window) => {
    const { account } = await ask(login, window);
    if (!account) throw missingOwner(given);
    owner = account.login;
    return account.repositories;
  });
  return { owner, repositories: rows.map(describeRow), ...page };
}

function describeRow(row: RepoRowFragment) {
  return {
    repo: row.nameWithOwner,
    url: row.url,
    description: row.description,
    visibility: lower(row.visibility),
    archived: row.isArchived,
    fork: row.isFork,
    default_branch: row.defaultBranchRef?.name ?? null,
    pushed_at: row.pushedAt,
  };
}
