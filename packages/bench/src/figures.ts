export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

export function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export async function timed<Result>(work: () => Promise<Result>): Promise<[number, Result]> {
  const started = performance.now();
  const result = await work();
  return [performance.now() - started, result];
}

export async function timeOf(work: () => Promise<unknown>): Promise<number> {
  return (await timed(work))[0];
}

/** The median of each measure. They take turns, so that a busy moment hits them all alike. */
export async function mediansInTurn(
  measures: (() => Promise<number>)[],
  rounds: number,
): Promise<number[]> {
  const taken = measures.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) taken[index]?.push(await measure());
  }
  return taken.map(median);
}

/** Prints a Markdown table, which reads in a terminal and pastes into the docs. */
export function printTable(title: string, head: string[], rows: (string | number)[][]): void {
  const cells = [head, ...rows].map((row) =>
    row.map((cell) => (typeof cell === "number" ? Math.round(cell).toLocaleString("en") : cell)),
  );
  const widths = head.map((_, column) =>
    Math.max(3, ...cells.map((row) => row[column]?.length ?? 0)),
  );
  const line = (row: string[]) =>
    `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`;
  const [first = "", ...rest] = cells.map(line);
  console.log(
    [`\n## ${title}\n`, first, line(widths.map((width) => "-".repeat(width))), ...rest].join("\n"),
  );
}

export function many<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
