// Which folders are skills, and which files belong to one.
import { createHash } from "node:crypto";
import { type Dirent, readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";

export const SKILL_FILE = "SKILL.md";
/** The most that the skills extension lets a skill hold. */
const LIMITS = { files: 512, bytes: 16 * 2 ** 20 };

export interface Place {
  /** From the skills folder, with `/` between names; `.` for that folder itself. */
  path: string;
  folder: string;
}

export interface SkillPlace extends Place {
  /** SKILL.md, in the letter case that it has there. */
  fileName: string;
}

export interface Skipped {
  path: string;
  reason: string;
}

const NEVER_SEARCHED = [".git", "node_modules"];

/** Every folder with a SKILL.md, and every folder that could not be read. */
export function* findSkills(root: string): Generator<SkillPlace | Skipped> {
  const visited = new Set<string>();
  // Links wait their turn, so that a folder that is also linked keeps its real name.
  const links: Place[] = [{ path: ".", folder: root }];

  function* search(place: Place, real: string, inSkill: boolean): Generator<SkillPlace | Skipped> {
    if (visited.has(real)) return;
    visited.add(real);
    let entries: Dirent[];
    try {
      entries = readdirSync(real, { withFileTypes: true });
    } catch (error) {
      return yield { path: place.path, reason: reasonOf(error) };
    }
    const fileName = skillFileAmong(entries);
    if (fileName) yield { ...place, fileName };
    const isInside = inSkill || fileName !== undefined;
    for (const entry of entries) {
      const { name } = entry;
      if (entry.isFile() || NEVER_SEARCHED.includes(name)) continue;
      const path = place.path === "." ? name : `${place.path}/${name}`;
      const child = { path, folder: join(place.folder, name) };
      if (entry.isDirectory()) yield* search(child, join(real, name), isInside);
      // The user links skills in. A link within a skill is its author's, and may lead anywhere.
      else if (entry.isSymbolicLink() && !isInside) {
        links.push(child);
      }
    }
  }

  for (const link of links) {
    try {
      const real = realpathSync.native(link.folder);
      if (statSync(real).isDirectory()) yield* search(link, real, false);
    } catch (error) {
      yield { path: link.path, reason: reasonOf(error) };
    }
  }
}

function skillFileAmong(entries: Dirent[]): string | undefined {
  const names = entries
    .filter((entry) => entry.name.toLowerCase() === "skill.md" && !entry.isDirectory())
    .map(({ name }) => name);
  return names.includes(SKILL_FILE) ? SKILL_FILE : names[0];
}

export function reasonOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") return "It is not UTF-8. Save it as UTF-8.";
  if (code === "ENOENT") return "It is missing, or a link to something that is.";
  return code ? `It cannot be read (${code}).` : message;
}

/** Where a skill's file really is, and its size. It throws for one that lies outside the skill. */
export function locate(folder: string, file: string): { real: string; size: number } {
  const real = realpathSync.native(join(folder, file));
  if (!real.startsWith(realpathSync.native(folder) + sep)) {
    throw new Error(`${file} is a link that leads out of its folder. Link the folder instead.`);
  }
  const stats = statSync(real);
  if (!stats.isFile()) throw new Error(`${file} is not a regular file.`);
  if (stats.size > LIMITS.bytes) throw new Error(`${file} is over 16 MiB.`);
  return { real, size: stats.size };
}

/**
 * The files that a skill serves, by their paths in it; undefined if they are over the limits.
 * Hidden ones are left out, since `.env` and `.git` hold secrets.
 */
export function filesOf(folder: string): string[] | undefined {
  const files: string[] = [];
  const folders = [""];
  let bytes = 0;
  for (const prefix of folders) {
    for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      if (entry.name.startsWith(".") || NEVER_SEARCHED.includes(entry.name)) continue;
      const file = prefix + entry.name;
      if (entry.isDirectory()) folders.push(`${file}/`);
      const size = sizeOf(folder, file, entry);
      if (size === undefined) continue;
      bytes += size;
      if (files.push(file) > LIMITS.files || bytes > LIMITS.bytes) return undefined;
    }
  }
  return files.sort();
}

/** Undefined for anything but a file of this skill. */
function sizeOf(folder: string, file: string, entry: Dirent): number | undefined {
  if (entry.isFile()) return statSync(join(folder, file)).size;
  try {
    return entry.isSymbolicLink() ? locate(folder, file).size : undefined;
  } catch {
    return undefined;
  }
}

export function digestOf(bytes: Buffer): string {
  return `sha256:${createHash("sha256").update(bytes).digest("hex")}`;
}
