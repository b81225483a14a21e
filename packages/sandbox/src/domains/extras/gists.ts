import { type Domain, route, type SandboxRequest } from "../../domain.ts";
import { notFound, validationFailed } from "../../refusal.ts";
import { withLinks } from "../../rest/description.ts";
import { restPage } from "../../rest/router.ts";
import type { Viewer } from "../../viewer.ts";
import { collection, type World } from "../../world.ts";
import { type Account, account, findAccount } from "../people/model.ts";
import { API, needScope, restUser } from "../people/rest.ts";

export interface Gist {
  id: string;
  owner: Account;
  description: string | null;
  public: boolean;
  files: Map<string, string>;
  updatedAt: string;
}

type FileChanges = Record<string, { content?: string; filename?: string | null } | null>;

/** The API cuts a file's content here. */
const LONGEST_CONTENT = 2 ** 20;

/** Newest first. */
export const gistsOf = collection<World, Gist>("gists");

function createGist(world: World, fields: Omit<Gist, "id" | "updatedAt">): Gist {
  const id = `aa5a315d61ae9438b18d${String(gistsOf(world).length + 1).padStart(12, "0")}`;
  const gist = { id, updatedAt: world.timestamp(), ...fields };
  gistsOf(world).unshift(gist);
  return gist;
}

function restGist(world: World, gist: Gist, withContent: boolean) {
  const html = `https://gist.${world.host}/${gist.owner.login}/${gist.id}`;
  const files = [...gist.files].map(([filename, content]) => [
    filename,
    {
      filename,
      type: "text/plain",
      size: Buffer.byteLength(content),
      raw_url: `${html}/raw/${encodeURIComponent(filename)}`,
      ...(withContent && {
        content: content.slice(0, LONGEST_CONTENT),
        truncated: content.length > LONGEST_CONTENT,
      }),
    },
  ]);
  return withLinks("base-gist", {
    id: gist.id,
    node_id: `G_${gist.id}`,
    url: `${API}/gists/${gist.id}`,
    html_url: html,
    description: gist.description,
    public: gist.public,
    owner: restUser(gist.owner),
    user: null,
    files: Object.fromEntries(files),
    comments: 0,
    truncated: false,
    created_at: gist.updatedAt,
    updated_at: gist.updatedAt,
  });
}

/** Secret ones are listed only for their owner, and only if the token has the scope. */
function list(owner: Account, withSecret: boolean, { world }: Viewer, request: SandboxRequest) {
  const found = gistsOf(world).filter(
    (gist) => gist.owner === owner && (gist.public || withSecret),
  );
  return restPage(found, request, (page) => page.map((gist) => restGist(world, gist, false)));
}

function find({ world }: Viewer, id: string | number): Gist {
  return gistsOf(world).find((gist) => gist.id === String(id)) ?? notFound();
}

function needGists(viewer: Viewer): void {
  needScope(viewer, "gist");
  viewer.needPermission("gists", "write");
}

function edit(
  input: { gist_id: string; description?: string; files?: FileChanges },
  viewer: Viewer,
) {
  needGists(viewer);
  const gist = find(viewer, input.gist_id);
  if (gist.owner !== viewer.account) notFound();
  const files = new Map(gist.files);
  for (const [name, change] of Object.entries(input.files ?? {})) {
    const content = change && (change.content ?? files.get(name));
    if (!files.delete(name) && !content) validationFailed("Gist", "files", "missing_field");
    // An empty file is deleted, too.
    if (content) files.set(change.filename ?? name, content);
  }
  const { description = gist.description } = input;
  Object.assign(gist, { files, description, updatedAt: viewer.world.timestamp() });
  return { status: 200, json: restGist(viewer.world, gist, true) };
}

export const gists: Domain = {
  routes: [
    route("GET /gists", (_, viewer, request) =>
      list(viewer.account, viewer.hasScope("gist"), viewer, request),
    ),
    route("GET /users/{username}/gists", ({ username }, viewer, request) =>
      list(findAccount(viewer.world, username) ?? notFound(), false, viewer, request),
    ),
    route("GET /gists/{gist_id}", ({ gist_id }, viewer) => ({
      status: 200,
      json: restGist(viewer.world, find(viewer, gist_id), true),
    })),
    route(
      "POST /gists",
      (input, viewer) => {
        needGists(viewer);
        const files = new Map(
          Object.entries(input.files).map(([name, file]) => [name, file.content]),
        );
        if (files.size === 0 || [...files.values()].some((content) => !content.trim())) {
          validationFailed("Gist", "files", "missing_field");
        }
        const gist = createGist(viewer.world, {
          owner: viewer.account,
          description: input.description ?? null,
          public: String(input.public) === "true",
          files,
        });
        return { status: 201, json: restGist(viewer.world, gist, true) };
      },
      // gh sends it.
      { extraKeys: ["updated_at"] },
    ),
    // The description's text deletes a file with null, which its own schema would refuse.
    { route: "PATCH /gists/{gist_id}", handle: edit, undocumented: true },
  ],
  seed(world) {
    createGist(world, {
      owner: account(world, "mona"),
      description: "Rounding notes",
      public: false,
      files: new Map([["notes.md", "# Rounding\n\nRound once, at the end.\n"]]),
    });
    createGist(world, {
      owner: account(world, "hubot"),
      description: "Minor units",
      public: true,
      files: new Map([["units.json", '{ "EUR": 2, "JPY": 0 }\n']]),
    });
  },
};
