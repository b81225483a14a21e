// Each target beside its measured figure.
import type { Contender } from "./contenders.ts";
import { geometricMean, printTable } from "./figures.ts";
import type { Figures, Measured } from "./run-jobs.ts";

export interface Target {
  name: string;
  /** Undefined if what it is measured against could not be run. */
  figure: number | undefined;
  bound: "at least" | "at most" | "under";
  limit: number;
}

type Peer = "gh" | "official";

const tokensOf = ({ tokensIn, tokensOut }: Figures) => tokensIn + tokensOut;
const jobCount = ({ length }: unknown[]) => `${length} ${length === 1 ? "job" : "jobs"}`;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function pairsWith(peer: Peer, results: Measured[], way: Contender["name"] = "mcp") {
  return results.flatMap(({ by: { [way]: ours, [peer]: theirs } }) =>
    ours && theirs ? [{ ours, theirs }] : [],
  );
}

/** How many times faster than a peer one of our interfaces was, on each job that both ran. */
export function speedUps(
  peer: Peer,
  results: Measured[],
  way: Contender["name"] = "mcp",
): number[] {
  return pairsWith(peer, results, way).map(({ ours, theirs }) => theirs.wall / ours.wall);
}

function speedTarget(peer: Peer, limit: number, results: Measured[]): Target {
  const ratios = speedUps(peer, results);
  return {
    name: `Times faster than ${peer}, through MCP: geometric mean of ${jobCount(ratios)}`,
    figure: ratios.length > 0 ? geometricMean(ratios) : undefined,
    bound: "at least",
    limit,
  };
}

function tokenTargets(results: Measured[]): Target[] {
  const pairs = pairsWith("official", results);
  const ours = pairs.map((pair) => tokensOf(pair.ours));
  const theirs = pairs.map((pair) => tokensOf(pair.theirs));
  const shares = pairs.map((pair) => tokensOf(pair.ours) / tokensOf(pair.theirs));
  const ways = { sum: sum(ours) / sum(theirs), "geometric mean": geometricMean(shares) };
  return Object.entries(ways).map(([way, share]) => ({
    name: `Tokens of calls and results ÷ official's: ${way} of ${jobCount(pairs)}`,
    figure: pairs.length > 0 ? share : undefined,
    bound: "at most",
    limit: 0.5,
  }));
}

export function headlineTargets(results: Measured[]): Target[] {
  if (results.length === 0) return [];
  const resultSizes = Object.entries({ 2: 3000, 5: 900 }).flatMap(([number, limit]): Target[] => {
    const figure = results.find(({ job }) => job.number === Number(number))?.by.mcp?.tokensOut;
    const name = `Tokens in the result of job ${number}`;
    return figure ? [{ name, figure, bound: "at most", limit }] : [];
  });
  return [
    speedTarget("gh", 3, results),
    speedTarget("official", 2, results),
    ...tokenTargets(results),
    ...resultSizes,
  ];
}

function verdict({ figure, bound, limit }: Target): string {
  if (figure === undefined) return "not measured";
  const holds = { "at least": figure >= limit, "at most": figure <= limit, under: figure < limit };
  return holds[bound] ? "met" : "missed";
}

export function printTargets(targets: Target[]): void {
  if (targets.length === 0) return;
  const show = (value?: number) => value?.toLocaleString("en", { maximumFractionDigits: 2 }) ?? "";
  const rows = targets.map((target) => [
    target.name,
    show(target.figure),
    `${target.bound} ${show(target.limit)}`,
    verdict(target),
  ]);
  printTable("Targets", ["Measure", "Figure", "Target", "Verdict"], rows);
}
