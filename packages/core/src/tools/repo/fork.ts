import * as z from "zod";
import { checkAll, rejected } from "../../errors.ts";
import type { GitHub } from "../../github/client.ts";
import { OwnForksDocument } from "../../github/operations.generated.ts";
import { nodesOf } from "../../github/paging.ts";
import { parseRepo, slugOf } from "../../github/references.ts";
import { sameName } from "../../names.ts";
import { nameArg, repoArg } from "../../tool/args.ts";
import { type RepoScope, repoBeside, repoParameters, repoVariables } from "../../tool/context.ts";
import { defineTool } from "../../tool/define.ts";
import { bareLogin } from "../people/lookup.ts";
import { findRepository, findViewer, required } from "./lookup.ts";
import { findOwner, needsToCreateIn } from "./owners.ts";
import { settleWrite } from "./writes.ts";

const input = z.strictObject({
  repo: repoArg,
  organization: nameArg.optional().meta({ help: "Default: your own account." }),
  name: nameArg.optional().meta({ help: "Default: the original's." }),
});

export const tool = defineTool({
  id: "github_repo_fork",
  title: "Fork a repository",
  description: "Fork a repository, or return the existing fork.",
  help: "GitHub copies the contents in the background, so a new fork's branches may take a moment to appear.",
  toolset: "repos",
  effect: "admin",
  input,
  output: z.object({ repo: z.string(), url: z.string(), parent: z.string(), created: z.boolean() }),
  examples: [{ repo: "acme/widgets" }],
  async targets(args, context) {
    const scope = await context.repository(args.repo);
    const { login } = await findNewOwner(scope.github, args.organization);
    return [scope, forkScope(scope, login, args.name)].map(({ repo }) => slugOf(repo));
  },

  async run({ repo: given, organization, name }, context) {
    const scope = await context.repository(given);
    const [{ slug: parent }, { login }, forks] = await checkAll([
      findRepository(scope),
      findNewOwner(scope.github, organization),
      readOwnForks(scope),
    ]);
    if (sameName(parent.split("/")[0] ?? "", login)) {
      throw rejected(
        `${login} owns ${parent}, and cannot fork it too.`,
        "Fork it to another organization.",
      );
    }
    const wantedAmong = (all: typeof forks) =>
      all.find(({ owner }) => sameName(owner, login))?.fork;
    const existing = wantedAmong(forks);
    if (existing) return { ...existing, parent, created: false };

    const write = scope.github
      .rest("POST /repos/{owner}/{repo}/forks", {
        ...repoParameters(scope),
        organization: organization && login,
        name: name && forkScope(scope, login, name).repo.name,
      })
      .then((made) => ({ repo: made.full_name, url: made.html_url }));
    const fork = await settleWrite(write, {
      needs: needsToCreateIn(login),
      readBack: async () => wantedAmong(await readOwnForks(scope)),
    });
    return { ...fork, parent, created: true };
  },
});

function forkScope(scope: RepoScope, owner: string, name = scope.repo.name): RepoScope {
  return repoBeside(scope, parseRepo(`${owner}/${name}`, "name"), "name");
}

async function findNewOwner(
  github: GitHub,
  organization: string | undefined,
): Promise<{ login: string }> {
  if (!organization) return findViewer(github);
  const owner = await findOwner(github, bareLogin(organization));
  if (!owner.isOrganization) {
    throw rejected(
      `${owner.login} is not an organization.`,
      "Leave organization out to fork to your own account.",
    );
  }
  return owner;
}

async function readOwnForks(scope: RepoScope) {
  const { repository } = await scope.github.query(OwnForksDocument, repoVariables(scope));
  return nodesOf(required(scope, repository).forks).map(({ owner, nameWithOwner, url }) => ({
    owner: owner.login,
    fork: { repo: nameWithOwner, url },
  }));
}
