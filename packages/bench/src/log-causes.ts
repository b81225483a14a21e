// Scores excerpts on a folder of logs with known causes, beside the tails that other tools return.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { createToolbox } from "@gh-tools/core";
import type { Rig } from "@gh-tools/e2e";
import { addRun } from "@gh-tools/sandbox/domains/actions/seed";
import { median, printTable } from "./figures.ts";

/** An entry of the folder's `index.json`. */
interface Sample {
  file: string;
  must_contain: string[];
}

interface Score {
  found: boolean;
  characters: number;
}

export const OWN_LOGS = fileURLToPath(new URL("../logs", import.meta.url));
const BUDGET = 6000;
const TAILS = [100, 500];
const WAYS = ["Whole result", ...TAILS.map((lines) => `Last ${lines} lines`)];

export async function scoreLogs(rig: Rig, folder: string): Promise<void> {
  const index = join(folder, "index.json");
  if (!existsSync(index)) {
    throw new Error(`There is no ${index}. It lists each log as {"file", "must_contain": […]}.`);
  }
  const samples: Sample[] = JSON.parse(readFileSync(index, "utf8"));
  const scores: Score[][] = [];
  for (const { file, must_contain } of samples) {
    scores.push(await score(rig, readFileSync(join(folder, file)), must_contain));
  }

  const cell = ({ found, characters }: Score) =>
    `${found ? "found" : "MISSED"} in ${characters.toLocaleString("en")}`;
  const columns = WAYS.map((_, way) => scores.flatMap((row) => row[way] ?? []));
  printTable(
    "The cause of a failed job, and the characters that it takes",
    ["Log", ...WAYS],
    [
      ...samples.map(({ file }, row) => [file, ...(scores[row] ?? []).map(cell)]),
      [
        "Found",
        ...columns.map((all) => `${all.filter(({ found }) => found).length} of ${all.length}`),
      ],
      ["Median", ...columns.map((all) => median(all.map(({ characters }) => characters)))],
    ],
  );
}

/** Ours counts only within the budget, as text and as JSON. The tails may be of any size. */
async function score(rig: Rig, log: Buffer, causes: string[]): Promise<Score[]> {
  const holdsAll = (text: string) => causes.every((cause) => text.includes(cause));
  const run = addRun(rig.sandbox.world, [{ name: "build", log }]).databaseId;
  const toolbox = createToolbox({ env: rig.env(), cwd: rig.home, toolsets: "actions" });
  const { result, text } = await toolbox.invoke("github_run_read", { method: "view", run });
  const characters = Math.max(text().length, JSON.stringify(result).length);

  const lines = log.toString().trimEnd().split("\n");
  const tails = TAILS.map((count) => lines.slice(-count).join("\n")).map((tail) => ({
    found: holdsAll(stripVTControlCharacters(tail.replaceAll("^[", "\x1b"))),
    characters: tail.length,
  }));
  return [{ found: holdsAll(text()) && characters <= BUDGET, characters }, ...tails];
}
