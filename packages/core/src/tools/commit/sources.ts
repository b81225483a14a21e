// The files of a commit: their paths, and their bytes, from the arguments or the working tree.
import { existsSync } from "node:fs";
import { lstat, readFile, readlink, realpath } from "node:fs/promises";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { checkAll, rejected } from "../../errors.ts";
import { outputOf } from "../../github/programs.ts";
import { quote } from "../../names.ts";
import type { Context } from "../../tool/context.ts";
import { checkLocalPlace, openLocalFile, workingTree } from "../../tool/local-files.ts";
import { foldersOf } from "./base.ts";

/** As base64 in one request, more than this meets GitHub's limits on size and time. */
const LARGEST_COMMIT = 25 * 2 ** 20;
/** Also as Windows and macOS would read a name. */
const FORBIDDEN_NAME = /^(\.{0,2}|(\.git|git~1)[. ]*)$|\0/i;

export interface FileArgument {
  path: string;
  content?: string;
  executable?: boolean;
}

export interface Source {
  path: string;
  bytes: Buffer;
  /** Undefined keeps the mode that the file has in the repository. */
  kind: "file" | "executable" | "link" | undefined;
}

export function pathToWrite(given: string): string {
  const path = given.replace(/^(\.\/)+/, "");
  if (!path.split("/").some((part) => FORBIDDEN_NAME.test(part))) return path;
  throw rejected(
    `${quote(given)} cannot be a path in a commit.`,
    "Give it from the repository's root, like src/app.ts, outside .git.",
  );
}

export async function readSources(
  context: Context,
  given: readonly FileArgument[],
): Promise<Source[]> {
  const files = await checkAll(
    given.map(async (file) => ({ ...file, path: await placeInTree(context, file) })),
  );
  const localPaths = files.filter(({ content }) => content === undefined).map(({ path }) => path);
  const read = localPaths.length > 0 ? await openWorkingTree(context, localPaths) : undefined;
  return checkAll(
    files.map(async ({ path, content, executable }): Promise<Source> => {
      const source =
        read && content === undefined
          ? await read(path)
          : { path, bytes: Buffer.from(content ?? ""), kind: undefined };
      if (executable === undefined || source.kind === "link") return source;
      return { ...source, kind: executable ? "executable" : "file" };
    }),
  );
}

/** A local file may also be named by its absolute path, or with Windows' backslashes. */
async function placeInTree(context: Context, { path, content }: FileArgument): Promise<string> {
  if (content !== undefined) return pathToWrite(path);
  if (!isAbsolute(path)) return pathToWrite(path.replaceAll(sep, "/"));
  const route = relative(await workingTree(context), path).split(sep);
  if (route[0] === "..") {
    throw rejected(
      `${quote(path)} is outside the working tree.`,
      "Give its path from the repository's root.",
    );
  }
  return pathToWrite(route.join("/"));
}

/** Gives the function that reads one of `paths` as `git add` would see it. */
async function openWorkingTree(context: Context, paths: string[]) {
  const tree = await workingTree(context);
  const git = (...args: string[]) =>
    outputOf("git", ["--literal-pathspecs", ...args], { cwd: tree, env: context.env });
  const [fileMode, listing] = await Promise.all([
    git("config", "--type=bool", "core.fileMode"),
    git("ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", ...paths),
  ]);
  const addable = listing?.split("\0");
  const hasRules = [".git", ".gitignore"].some((name) => existsSync(join(tree, name)));
  let total = 0;

  return async (path: string): Promise<Source> => {
    const place = join(tree, path);
    const found = await findWithoutLinks(tree, path);
    const file = found.isSymbolicLink() ? undefined : await openLocalFile(context, place);
    if (context.caller === "model" && (addable ? !addable.includes(path) : hasRules)) {
      throw ignoredByGit(path, Boolean(addable));
    }
    if (!file) return { path, bytes: await readLink(context, place, path), kind: "link" };

    total += file.size;
    if (total > LARGEST_COMMIT) {
      throw rejected("The files come to over 25 MiB.", "Commit them in parts, or push with git.");
    }
    const bytes = await readFile(file.path).catch(() => {
      throw rejected(`${quote(path)} cannot be read.`, "Check its permissions.");
    });
    return { path, bytes, kind: kindOnDisk(file.isExecutable, fileMode?.trim()) };
  };
}

/** Git's core.fileMode says whether the disk can be believed. Outside a clone, only a set bit means something. */
function kindOnDisk(isExecutable: boolean, fileMode: string | undefined): Source["kind"] {
  if (fileMode === "false") return undefined;
  if (isExecutable) return "executable";
  return fileMode === "true" ? "file" : undefined;
}

async function findWithoutLinks(tree: string, path: string) {
  const look = (part: string) =>
    lstat(join(tree, part)).catch(() => {
      throw rejected(
        `There is no file ${quote(path)} in ${tree}.`,
        "Give its content, or to remove it list it in delete.",
      );
    });
  for (const folder of foldersOf(path)) {
    if ((await look(folder)).isSymbolicLink()) {
      throw rejected(
        `${quote(path)} lies beyond the symbolic link ${quote(folder)}.`,
        "Name the file by its real path.",
      );
    }
  }
  return look(path);
}

/** A link is committed as a link, so what it points at is never read. */
async function readLink(context: Context, place: string, path: string): Promise<Buffer> {
  const target = await readlink(place);
  const destination = await realpath(place).catch(() => resolve(dirname(place), target));
  await checkLocalPlace(context, destination, path);
  return Buffer.from(target.split(sep).join("/"));
}

function ignoredByGit(path: string, isCertain: boolean) {
  const cause = isCertain
    ? `Git ignores ${quote(path)}, or does not count it as a file of this repository.`
    : `Git could not say whether it ignores ${quote(path)}.`;
  return rejected(cause, "Leave it out: ignored files often hold secrets.");
}
