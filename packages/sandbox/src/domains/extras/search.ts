// REST search for code, commits, repositories and accounts.
import { type Domain, route, type SandboxRequest } from "../../domain.ts";
import { Refusal } from "../../refusal.ts";
import { withLinks } from "../../rest/description.ts";
import { restPage } from "../../rest/router.ts";
import type { Viewer } from "../../viewer.ts";
import { matches, sameName } from "../../world.ts";
import { restCommit } from "../git/comparisons.ts";
import { blobOid, type Commit, findRef, history } from "../git/model.ts";
import { accountsOf } from "../people/model.ts";
import { API, restUser } from "../people/rest.ts";
import { type Repository, repositoriesOf, slugOf } from "../repos/model.ts";
import { restRepository } from "../repos/rest.ts";
import { compileSearch, type Matcher } from "../search/syntax.ts";

const MOST_RESULTS = 1000;
const LINES_AROUND_MATCH = 1;

/** What can be searched of one thing: its text, and its value for each qualifier. */
interface Indexed {
  text: string;
  values: Record<string, string>;
}

function refuse(message: string): never {
  const errors = [{ resource: "Search", field: "q", code: "invalid", message }];
  throw new Refusal("UNPROCESSABLE", "Validation Failed", { errors });
}

function visible(viewer: Viewer): Repository[] {
  return repositoriesOf(viewer.world).filter((repository) => viewer.hasRole(repository, "READ"));
}

function valuesOf(repository: Repository): Indexed["values"] {
  const { login } = repository.owner;
  return { repo: slugOf(repository), org: login, user: login };
}

function compile(query: string, viewer: Viewer): { isMatch: Matcher<Indexed>; words: string[] } {
  const words: string[] = [];
  const isMatch = compileSearch<Indexed>(query, false, ({ qualifier, value }) => {
    if (qualifier === "sort" || qualifier === "in") return () => true;
    if (qualifier === "repo" && !visible(viewer).some((each) => sameName(slugOf(each), value))) {
      refuse(
        "The listed users and repositories cannot be searched either because the resources do not exist or you do not have permission to view them.",
      );
    }
    if (qualifier === "path") return ({ values }) => values.path?.startsWith(value) ?? false;
    if (qualifier) return ({ values }) => sameName(values[qualifier] ?? "", value);
    words.push(value);
    return ({ text }) => matches(text, value);
  });
  return { isMatch, words };
}

function results<Item>(found: Item[], request: SandboxRequest, describe: (item: Item) => object) {
  return restPage(found.slice(0, MOST_RESULTS), request, (page) => ({
    total_count: found.length,
    incomplete_results: false,
    items: page.map((item) => ({ ...describe(item), score: 1 })),
  }));
}

function tipOf(repository: Repository): Commit[] {
  const tip = findRef(repository, `refs/heads/${repository.defaultBranch}`)?.target;
  return tip ? [tip] : [];
}

/** Like GitHub, it shows the first two matches. */
function textMatches(text: string, words: string[]) {
  const lines = text.split("\n");
  const hits = [...lines.keys()].filter((at) =>
    words.some((word) => matches(lines[at] ?? "", word)),
  );
  return hits.slice(0, 2).map((at) => {
    const around = lines.slice(Math.max(0, at - LINES_AROUND_MATCH), at + LINES_AROUND_MATCH + 1);
    const fragment = around.join("\n");
    const found = words.flatMap((word) => {
      const start = fragment.toLowerCase().indexOf(word.toLowerCase());
      return start < 0 ? [] : [{ text: word, indices: [start, start + word.length] }];
    });
    return { object_type: "FileContent", property: "content", fragment, matches: found };
  });
}

export const restSearch: Domain = {
  routes: [
    route("GET /search/code", ({ q }, viewer, request) => {
      const { isMatch, words } = compile(q, viewer);
      const files = visible(viewer).flatMap((repository) =>
        tipOf(repository).flatMap(({ oid, files }) =>
          [...files].map(([path, { content }]) => {
            const extension = path.split(".").at(-1) ?? "";
            const values = { ...valuesOf(repository), path, extension };
            return { repository, oid, path, content, text: String(content), values };
          }),
        ),
      );
      const withMatches = request.headers.accept?.includes("text-match");
      return results(files.filter(isMatch), request, ({ repository, oid, path, content, text }) =>
        withLinks("code-search-result-item", {
          name: path.split("/").at(-1),
          path,
          sha: blobOid(content),
          url: `${API}/repos/${slugOf(repository)}/contents/${path}`,
          html_url: viewer.world.url(`${slugOf(repository)}/blob/${oid}/${path}`),
          repository: restRepository(viewer.world, repository),
          ...(withMatches && { text_matches: textMatches(text, words) }),
        }),
      );
    }),

    route("GET /search/commits", ({ q }, viewer, request) => {
      const { isMatch } = compile(q, viewer);
      const found = visible(viewer)
        .flatMap(tipOf)
        .flatMap(history)
        .filter(({ repository, message, by }) =>
          isMatch({ text: message, values: { ...valuesOf(repository), author: by.login } }),
        );
      return results(found, request, (commit) => ({
        ...restCommit(viewer.world, commit),
        repository: restRepository(viewer.world, commit.repository),
      }));
    }),

    route("GET /search/repositories", ({ q }, viewer, request) => {
      const { isMatch } = compile(q, viewer);
      const found = visible(viewer).filter((repository) =>
        isMatch({
          text: `${repository.name} ${repository.description ?? ""}`,
          values: valuesOf(repository),
        }),
      );
      return results(found, request, (repository) => restRepository(viewer.world, repository));
    }),

    route("GET /search/users", ({ q }, viewer, request) => {
      const { isMatch } = compile(q, viewer);
      const found = accountsOf(viewer.world).filter(
        ({ type, login, name }) =>
          type !== "Bot" &&
          isMatch({
            text: `${login} ${name ?? ""}`,
            values: { type: type === "User" ? "user" : "org" },
          }),
      );
      return results(found, request, restUser);
    }),
  ],
};
