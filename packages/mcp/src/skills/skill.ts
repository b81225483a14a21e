import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { isFields } from "@gh-tools/core";
import {
  digestOf,
  filesOf,
  locate,
  reasonOf,
  SKILL_FILE,
  type SkillPlace,
  type Skipped,
} from "./files.ts";
import { type FrontMatter, readFrontMatter } from "./front-matter.ts";

export interface Skill extends SkillPlace, FrontMatter {
  /** What it is addressed by: its folder's name, or its path where another skill shares that. */
  id: string;
  digest: string;
  /** The official rule that it breaks, which keeps it from being served as `skill://`. */
  unofficial: string | undefined;
  /** What `skill://` serves; none if it is unofficial. */
  files: string[];
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

export function readSkillFile({ folder, fileName }: SkillPlace): { bytes: Buffer; text: string } {
  const bytes = readFileSync(locate(folder, fileName).real);
  return { bytes, text: utf8.decode(bytes) };
}

/** Parsing is most of the cost, so an unchanged file keeps what `earlier` made of it. */
export function readSkill(place: SkillPlace, earlier?: Skill): Skill | Skipped {
  try {
    const { bytes, text } = readSkillFile(place);
    const digest = digestOf(bytes);
    const frontMatter = earlier?.digest === digest ? earlier : readFrontMatter(text);
    const broken = brokenRule(place, frontMatter);
    const served = broken ? { unofficial: broken, files: [] } : servedFiles(place.folder);
    return { ...frontMatter, ...place, ...served, id: basename(place.folder), digest };
  } catch (error) {
    return { path: place.path, reason: reasonOf(error) };
  }
}

function servedFiles(folder: string): Pick<Skill, "unofficial" | "files"> {
  try {
    const files = filesOf(folder);
    if (files) return { unofficial: undefined, files };
    return { unofficial: "it holds over 512 files or 16 MiB", files: [] };
  } catch {
    return { unofficial: "a folder in it cannot be read", files: [] };
  }
}

/** The rules of the Agent Skills format, which hosts hold a `skill://` skill to. */
function brokenRule({ folder, fileName }: SkillPlace, { fields, flaw }: FrontMatter) {
  const { name, description, compatibility, metadata } = fields;
  if (flaw) return flaw;
  if (fileName !== SKILL_FILE) return `its file is ${fileName}, not ${SKILL_FILE}`;
  if (!isText(name, 64) || !/^[a-z0-9]+(-[a-z0-9]+)*$/.test(name)) {
    return "its name is not up to 64 lowercase letters, digits and single inner hyphens";
  }
  if (name !== basename(folder)) return "its name is not its folder's name";
  if (!isText(description, 1024)) return "its description is not text of up to 1,024 characters";
  if (compatibility !== undefined && !isText(compatibility, 500)) {
    return "its compatibility is not text of up to 500 characters";
  }
  if (metadata !== undefined && !isTextMap(metadata)) {
    return "its metadata has a value that is not text";
  }
  return undefined;
}

function isText(value: unknown, longest: number): value is string {
  return typeof value === "string" && value !== "" && [...value].length <= longest;
}

function isTextMap(value: unknown): boolean {
  return isFields(value) && Object.values(value).every((entry) => typeof entry === "string");
}

export function uriOf({ id }: Skill, file = SKILL_FILE): string {
  return `skill://${`${id}/${file}`.split("/").map(encodeURIComponent).join("/")}`;
}
