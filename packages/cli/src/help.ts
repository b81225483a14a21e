import {
  type CommandDetails,
  describeSettings,
  flagOf,
  helpLine,
  type JsonSchema,
  notesOn,
  type ToolInfo,
  tools,
} from "@gh-tools/core";
import { propertiesOf, takesArgumentFile, takesFile } from "./arguments.ts";
import { CLI_SETTINGS } from "./selection.ts";

const PROGRAM = "github-tools-cli";

export function spell(verb: string): string {
  return verb.replaceAll("_", "-");
}

export function verbsOf(noun: string): string[] {
  return tools.flatMap(({ commands }) =>
    commands.filter((command) => command.noun === noun).map(({ verb }) => spell(verb)),
  );
}

export const NOUNS = [
  ...new Set(tools.flatMap(({ commands }) => commands.map(({ noun }) => noun))),
];

function columns(rows: [string, string][]): string[] {
  const width = Math.min(34, Math.max(...rows.map(([left]) => left.length)));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`.trimEnd());
}

export function programHelp(): string {
  return [
    `Usage: ${PROGRAM} <noun> <verb> [flags]`,
    "",
    ...columns(NOUNS.map((noun) => [noun, verbsOf(noun).join(", ")])),
    "",
    "Also:",
    ...columns([
      ["doctor", "Check the token, host, repository and rate limits"],
      ["permissions --host H", "Print an agent host's rules: reads run, writes ask"],
      ["list", "For programs: the tools and their schemas, as JSON"],
      ["run <tool-id>", "For programs: JSON arguments on standard input, a JSON result out"],
      ["  --text", "Give the result as the text that a model reads"],
      ["  --pin PIN", "Run only if nothing that was approved has changed"],
      ["target <tool-id>", "For programs: the same input; what to ask approval for, and a pin"],
      ["  --text", "Add the whole question, as prompt"],
      ["  --language TAG", "Its language; it beats --harness-language TAG, the host's own"],
    ]),
    "",
    "Flags for every command:",
    helpLine("--cwd DIR", "The directory whose git remote names the repository."),
    ...describeSettings(CLI_SETTINGS),
    "",
    `Try: ${PROGRAM} issue create --help`,
  ].join("\n");
}

export function nounHelp(noun: string): string {
  const commands = tools
    .filter((tool) => tool.commands[0]?.noun === noun)
    .flatMap((tool) => tool.details().commands);
  return [
    `Usage: ${PROGRAM} ${noun} <verb> [flags]`,
    "",
    ...columns(commands.map(({ verb, title }) => [spell(verb), title])),
  ].join("\n");
}

export function commandHelp(tool: ToolInfo, command: CommandDetails): string {
  const { noun, verb, subject, title, input, examples } = command;
  const name = `${PROGRAM} ${noun} ${spell(verb)}`;
  const flags = propertiesOf(command).flatMap(([key, schema]): [string, string][] => {
    const notes = [input.required?.includes(key) && "Needed.", notesOn(schema)];
    const flag: [string, string] = [
      `${flagOf(key)} ${placeholder(schema)}`,
      notes.filter(Boolean).join(" "),
    ];
    return takesFile(key, schema)
      ? [flag, [`${flagOf(key)}-file PATH`, "The same from a file; - is standard input."]]
      : [flag];
  });
  if (takesArgumentFile(command)) {
    flags.push([
      "--file PATH",
      "Read arguments from YAML or JSON; - is standard input. Flags beat it.",
    ]);
  }
  flags.push(["--json", "Print the whole result as JSON."]);
  if (tool.class === "admin") flags.push(["--yes", "Do not ask first."]);
  return [
    `Usage: ${name}${subject ? ` <${subject}>` : ""} [flags]`,
    "",
    [`${title}.`, tool.details().help].filter(Boolean).join(" "),
    "",
    ...columns(flags),
    "",
    "Examples:",
    ...examples.map(
      (example) => `  ${[name, ...exampleWords(command, example).map(shellWord)].join(" ")}`,
    ),
  ].join("\n");
}

function placeholder({ type, items, enum: values }: JsonSchema): string {
  if (values) return values.join("|");
  if (type === "array") return items?.type === "object" ? "JSON" : "A,B";
  return { boolean: "", integer: "N", object: "NAME=VALUE" }[type as "boolean"] ?? "TEXT";
}

/** An example's arguments as the words of a command line. */
function exampleWords({ subject }: CommandDetails, example: Record<string, unknown>): string[] {
  return Object.entries(example).flatMap(([name, value]) => {
    const flag = flagOf(name);
    if (typeof value === "boolean") return [value ? flag : `${flag}=false`];
    if (typeof value !== "object") {
      return name === subject ? [String(value)] : [flag, String(value)];
    }
    const entries = Object.entries(value ?? {});
    if (entries.some(([, item]) => typeof item === "object")) return [flag, JSON.stringify(value)];
    return entries.flatMap(([key, item]) => [
      flag,
      Array.isArray(value) ? String(item) : `${key}=${item}`,
    ]);
  });
}

function shellWord(word: string): string {
  return /^[\w@./:=,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
