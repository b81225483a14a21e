import { CONTENDERS, type Contender } from "./contenders.ts";
import { absenceOf, countedFor } from "./counted.ts";
import { geometricMean, median, printTable } from "./figures.ts";
import type { Figures, Measured } from "./run-jobs.ts";
import { speedUps } from "./targets.ts";

const COLUMNS: [string, keyof Figures][] = [
  ["Calls", "calls"],
  ["Requests", "requests"],
  ["Round trips", "roundTrips"],
  ["Points", "points"],
  ["Wall ms", "wall"],
  ["Tokens in", "tokensIn"],
  ["Tokens out", "tokensOut"],
];

const cellsOf = (figures: Partial<Figures> = {}) => COLUMNS.map(([, key]) => figures[key] ?? "");

function headlineRow({ job, by }: Measured, name: Contender["name"]): (string | number)[] {
  const figures = by[name];
  if (figures) return [name, ...cellsOf(figures), (figures.wall / Number(by.mcp?.wall)).toFixed(1)];
  const counted = countedFor(name, job);
  return [`${name} (${counted ? "counted" : "cannot"})`, ...cellsOf(counted), ""];
}

export function printHeadlines(results: Measured[]): void {
  if (results.length === 0) return;
  const rows = results.flatMap((result) =>
    CONTENDERS.map(({ name }, index) => [
      index === 0 ? `${result.job.number}. ${result.job.name}` : "",
      ...headlineRow(result, name),
    ]),
  );
  const head = ["Job", "Through", ...COLUMNS.map(([title]) => title), "Wall ÷ mcp"];
  printTable("The headline jobs", head, rows);
  console.log("\nEvery contender that ran a job left the same state.");
  printWallTimes(results);
}

function printWallTimes(results: Measured[]): void {
  const rows = results.map(({ job, by }) => [
    `${job.number}. ${job.name}`,
    ...CONTENDERS.map(({ name }) => by[name]?.wall ?? absenceOf(name, job)),
  ]);
  const means = (["gh", "official"] as const).map((peer) => [
    `Times faster than ${peer}, geometric mean`,
    ...(["library", "mcp", "cli"] as const).map((way) => {
      const ratios = speedUps(peer, results, way);
      return ratios.length > 0 ? geometricMean(ratios).toFixed(2) : "";
    }),
    "",
    "",
  ]);
  printTable("Wall ms", ["Job", ...CONTENDERS.map(({ name }) => name)], [...rows, ...means]);
}

/** One row a job, with the one that is furthest from its floor first. */
export function printByDistance(results: Measured[]): void {
  if (results.length === 0) return;
  const ranked = results
    .map(({ job, by }) => ({ job, by, mcp: by.mcp as Figures }))
    .sort((a, b) => b.mcp.wall - b.mcp.floor - (a.mcp.wall - a.mcp.floor));
  const timed = ["library", "mcp", "cli", "gh"] as const;
  const rows = ranked.map(({ job, by, mcp }) => [
    job.name,
    mcp.wall - mcp.floor,
    mcp.floor,
    ...timed.map((name) => by[name]?.wall ?? ""),
    mcp.calls,
    mcp.roundTrips,
    mcp.tokensIn + mcp.tokensOut,
  ]);
  const times = ["Over floor", "Floor", ...timed].map((title) => `${title} ms`);
  const head = ["Job", ...times, "Calls", "Round trips", "Tokens"];
  printTable("Other tools and large inputs, by distance from the floor", head, rows);
  console.log(
    "\nThe floor is the simulated time of the requests. Unnamed columns are through MCP.",
  );
  const excess = Math.round(median(ranked.map(({ mcp }) => mcp.wall - mcp.floor)));
  console.log(`Of these ${ranked.length} jobs, the median one is ${excess} ms over its floor.`);
}
