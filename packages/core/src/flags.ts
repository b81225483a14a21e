import { parseArgs } from "node:util";
import { rejected } from "./errors.ts";
import { nearest, quote } from "./names.ts";
import type { Setting, SettingOptions } from "./settings.ts";
import { snakeCase } from "./tool/info.ts";

/** A program's flags, by their snake_case names. */
export type FlagKinds = Record<string, "switch" | "value">;

export interface ParsedFlags {
  /** Each flag's values in order. A switch has "true" or what followed its `=`. */
  flags: Map<string, string[]>;
  positionals: string[];
}

const SHORT_FLAGS: Record<string, { short: string }> = {
  help: { short: "h" },
  repo: { short: "R" },
  yes: { short: "y" },
};

export function flagOf(name: string): string {
  return `--${name.replaceAll("_", "-")}`;
}

/** Reads `--flag value`, `--flag=value`, `--switch`, `--switch false` and `--no-switch`. */
export function readFlags(args: readonly string[], kinds: FlagKinds): ParsedFlags {
  const spellings = Object.entries(kinds).flatMap(([name, kind]) =>
    [name, flagOf(name).slice(2)].map((spelling) => [
      spelling,
      { type: kind === "value" ? "string" : "boolean", ...SHORT_FLAGS[name] },
    ]),
  );
  const options = Object.fromEntries(spellings);
  const { tokens } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const parsed: ParsedFlags = { flags: new Map(), positionals: [] };
  let bareSwitch: string[] | undefined;

  for (const token of tokens) {
    const previous = bareSwitch;
    bareSwitch = undefined;
    if (token.kind === "positional") {
      if (previous && /^(true|false)$/i.test(token.value)) {
        previous.splice(-1, 1, token.value);
      } else {
        parsed.positionals.push(token.value);
      }
    }
    if (token.kind !== "option") continue;

    const spelt = token.name.replaceAll("-", "_");
    const negated = !Object.hasOwn(kinds, spelt) && kinds[spelt.replace(/^no_/, "")] === "switch";
    const name = negated ? spelt.slice(3) : spelt;
    if (!Object.hasOwn(kinds, name)) {
      const guess = name.length > 1 ? nearest(snakeCase(name), Object.keys(kinds)) : undefined;
      throw rejected(
        `Unknown flag ${quote(token.rawName)}.`,
        guess ? `Did you mean ${flagOf(guess)}?` : "See --help.",
      );
    }
    // Text may start with a dash, but a flag in a value's place means that the value was forgotten.
    const tookFlag = !token.inlineValue && /^--[a-z][\w-]*(=|$)/.test(token.value ?? "");
    if (kinds[name] === "value" && (token.value === undefined || tookFlag)) {
      throw rejected(`${flagOf(name)} needs a value.`, `Write ${flagOf(name)}=VALUE.`);
    }
    const values = [...(parsed.flags.get(name) ?? []), token.value ?? String(!negated)];
    parsed.flags.set(name, values);
    if (token.value === undefined && !negated) bareSwitch = values;
  }
  return parsed;
}

/** A switch's last value. */
export function isOn({ flags }: ParsedFlags, name: string): boolean {
  return /^(true|1|yes)$/i.test(flags.get(name)?.at(-1) ?? "");
}

/** A flag and what it does, as a line of `--help`. */
export function helpLine(flag: string, description: string): string {
  return `  ${flag.padEnd(22)}  ${description}`;
}

/** The settings as lines of `--help`. */
export function describeSettings(settings: readonly Setting[]): string[] {
  return settings.map(({ name, kind, values = [], description }) => {
    const value = { switch: "", list: " A,B", choice: ` ${values.join("|")}` }[kind];
    return helpLine(flagOf(name) + value, description);
  });
}

export function settingFlags(settings: readonly Setting[]): FlagKinds {
  return Object.fromEntries(
    settings.map(({ name, kind }) => [name, kind === "switch" ? "switch" : "value"]),
  );
}

export function settingsFromFlags(
  settings: readonly Setting[],
  { flags }: ParsedFlags,
): SettingOptions {
  const given = settings.filter(({ name }) => flags.has(name));
  return Object.fromEntries(
    given.map(({ name, kind }) => [
      name,
      kind === "list" ? flags.get(name)?.join(",") : flags.get(name)?.at(-1),
    ]),
  );
}
