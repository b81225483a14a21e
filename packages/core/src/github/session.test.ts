import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test } from "vitest";
import { createClient } from "../index.ts";
import { failure } from "../testing/harness.ts";
import { mountSandbox } from "../testing/mounted.ts";
import { scratchFolder } from "../testing/servers.ts";
import { Session } from "./session.ts";

const hasShell = process.platform !== "win32";

/** A scratch home whose `gh` is logged in to one host, and whose `ssh` knows one alias. */
function machine() {
  const home = scratchFolder();
  const script = (name, body) =>
    writeFileSync(join(home, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  // Like the real one, it answers any host with the token of a variable.
  script(
    "gh",
    '[ -n "$GH_ENTERPRISE_TOKEN" ] && echo "$GH_ENTERPRISE_TOKEN" || { [ "$4" = git.example.com ] && echo stored; }',
  );
  script("ssh", '[ "$2" = gh-work ] && echo "hostname ssh.github.com" || echo "hostname $2"');
  const env = {
    PATH: home + delimiter + process.env.PATH,
    HOME: home,
    GH_CONFIG_DIR: home,
    GIT_CONFIG_NOSYSTEM: "1",
  };
  const cwd = join(home, "clone");
  mkdirSync(cwd);
  const git = (...args) => execFileSync("git", args, { cwd, env, stdio: "pipe" });
  git("init");
  return { env, cwd, git, script };
}

describe.runIf(hasShell)("where a token goes", () => {
  const actions = {
    GITHUB_SERVER_URL: "https://ghes.example.com",
    GITHUB_API_URL: "https://ghes.example.com/api/v3",
  };
  test.each([
    [
      { GH_TOKEN: "a", GITHUB_TOKEN: "b" },
      "acme/widgets",
      "https://api.github.com/graphql Bearer a",
    ],
    [
      { GH_TOKEN: " ", GITHUB_TOKEN: "b", GITHUB_API_URL: "https://api.github.com" },
      "acme/widgets",
      "https://api.github.com/graphql Bearer b",
    ],
    [
      { GH_TOKEN: "a", GH_HOST: "acme.ghe.com" },
      "acme/widgets",
      "https://api.acme.ghe.com/graphql Bearer a",
    ],
    [
      { GH_TOKEN: "a", GH_ENTERPRISE_TOKEN: "e", GH_HOST: "ghes.example.com" },
      "acme/widgets",
      "https://ghes.example.com/api/graphql Bearer e",
    ],
    [
      { GH_TOKEN: "a", GH_HOST: "ghes.example.com" },
      "https://github.com/acme/widgets",
      "https://api.github.com/graphql Bearer a",
    ],
    [
      { GITHUB_TOKEN: "b", ...actions },
      "acme/widgets",
      "https://ghes.example.com/api/graphql Bearer b",
    ],
    [
      { GH_TOKEN: "a" },
      "https://git.example.com/acme/widgets",
      "https://git.example.com/api/graphql Bearer stored",
    ],
  ])("%j for %s", async (variables, repo, expected) => {
    const { sent } = mountSandbox();
    const { env, cwd } = machine();
    await createClient({ env: { ...env, ...variables }, cwd }).issue.list({ repo, limit: 1 });
    expect(sent).toEqual([expected]);
  });

  test.each([
    [{}, {}, 1],
    [{ GH_TOKEN: "a" }, {}, 0],
    [{}, { token: "t" }, 0],
  ])("two calls with %j and %j run gh %i times", async (variables, options, runs) => {
    mountSandbox();
    const { env, cwd, script } = machine();
    const log = join(env.HOME, "runs");
    writeFileSync(log, "");
    script("gh", `printf x >> "${log}"; echo stored`);
    const gh = createClient({
      env: { ...env, ...variables },
      cwd,
      repo: "acme/widgets",
      ...options,
    });
    await gh.issue.list({ limit: 1 });
    await gh.issue.list({ limit: 1 });
    expect(readFileSync(log, "utf8")).toHaveLength(runs);
  });

  test.each([
    [{}, {}, "acme/widgets"],
    [
      { GH_TOKEN: "a", GH_ENTERPRISE_TOKEN: "e" },
      { token: "t" },
      "https://other.example.com/acme/widgets",
    ],
    [{ GH_TOKEN: "a" }, {}, "https://other.ghe.com/acme/widgets"],
    [{ GH_TOKEN: "a", GH_HOST: "ghes.example.com" }, {}, "acme/widgets"],
    [{ GITHUB_TOKEN: "b", ...actions }, {}, "https://github.com/acme/widgets"],
    [{ GH_TOKEN: "a" }, { shared: true }, "acme/widgets"],
    [{}, { shared: true, token: "t" }, "https://git.example.com/acme/widgets"],
  ])("%j with %j sends nothing for %s", async (variables, options, repo) => {
    const { sent } = mountSandbox();
    const { env, cwd } = machine();
    const error = await failure(
      createClient({ ...options, env: { ...env, ...variables }, cwd }).issue.list({ repo }),
    );
    expect([error.code, sent]).toEqual(["unauthenticated", []]);
  });

  test("plain http is for loopback only", () => {
    expect(
      () => new Session({ env: { GITHUB_API_URL: "http://ghes.example.com/api/v3" } }),
    ).toThrow("not an https address");
  });
});

describe.runIf(hasShell)("the default repository", () => {
  const resolve = async (env, cwd) => {
    const { host, owner, name } = await new Session({ env }).resolveRepo(undefined, cwd);
    return `${host}/${owner}/${name}`;
  };

  test.each([
    [
      { origin: "https://github.com/acme/shop.git", upstream: "https://github.com/other/shop" },
      "github.com/acme/shop",
    ],
    [{ origin: "https://user:secret@github.com/acme/shop.js/" }, "github.com/acme/shop.js"],
    [{ origin: "git@github.com:acme/shop.git" }, "github.com/acme/shop"],
    [{ origin: "ssh://git@ssh.github.com:443/acme/shop.git" }, "github.com/acme/shop"],
    [{ origin: "git@gh-work:acme/shop.git" }, "github.com/acme/shop"],
    [{ origin: "git@git.example.com:acme/shop.git" }, "git.example.com/acme/shop"],
    [
      {
        mirror: "https://gitlab.example.com/acme/shop",
        hub: "https://github.com/acme/shop",
        local: "../other",
      },
      "github.com/acme/shop",
    ],
  ])("%j is %s", async (remotes, expected) => {
    const { env, cwd, git } = machine();
    for (const [name, url] of Object.entries(remotes)) git("remote", "add", name, url);
    expect(await resolve(env, cwd)).toBe(expected);
  });

  test("goes by GH_REPO, then gh's choice, then origin, then GITHUB_REPOSITORY", async () => {
    const { env: base, cwd, git } = machine();
    const env = { ...base, GITHUB_REPOSITORY: "from/actions" };
    expect(await resolve(env, cwd)).toBe("github.com/from/actions");
    git("config", "url.https://github.com/.insteadOf", "hub:");
    git("remote", "add", "origin", "hub:from/origin");
    expect(await resolve(env, cwd)).toBe("github.com/from/origin");
    git("remote", "add", "upstream", "https://github.com/from/choice");
    git("config", "remote.upstream.gh-resolved", "base");
    expect(await resolve(env, cwd)).toBe("github.com/from/choice");
    expect(await resolve({ ...env, GH_REPO: "git.example.com/from/variable" }, cwd)).toBe(
      "git.example.com/from/variable",
    );
  });

  test("is found from a sub-folder and a worktree, and follows a changed remote", async () => {
    const { env, cwd, git } = machine();
    git("remote", "add", "origin", "https://github.com/acme/shop");
    git(
      "-c",
      "user.name=mona",
      "-c",
      "user.email=mona@example.com",
      "commit",
      "--allow-empty",
      "-m",
      "Start",
    );
    git("worktree", "add", "../tree");
    const folder = join(cwd, "../tree/src");
    mkdirSync(folder);
    const session = new Session({ env });
    expect((await session.resolveRepo(undefined, folder)).name).toBe("shop");
    git("remote", "set-url", "origin", "https://github.com/acme/store");
    expect((await session.resolveRepo(undefined, folder)).name).toBe("store");
  });

  test("a bare owner/name lives on the remote's host", async () => {
    const { env, cwd, git } = machine();
    git("remote", "add", "origin", "https://git.example.com/acme/shop");
    expect(
      (await new Session({ env }).resolveRepo({ owner: "acme", name: "other" }, cwd)).host,
    ).toBe("git.example.com");
  });

  test("is never this project's own checkout", async () => {
    const env = {
      ...machine().env,
      GIT_CONFIG_COUNT: "1",
      GIT_CONFIG_KEY_0: "remote.ours.url",
      GIT_CONFIG_VALUE_0: "https://github.com/our/install",
    };
    expect((await failure(resolve(env, import.meta.dirname))).explanation).toMatch(
      /No repository was given.*GH_REPO/,
    );
  });
});
