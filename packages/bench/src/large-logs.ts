// The memory and time that a whole process takes to find the cause in a very large log.
import type { Rig } from "@gh-tools/e2e";
import { addRun } from "@gh-tools/sandbox/domains/actions/seed";
import { costOf } from "./cli-cost.ts";
import { printTable } from "./figures.ts";

const MEGABYTE = 1_000_000;
const SIZES = [50, 100, 200];
const TIME = "2027-01-04T09:00:00.0000000Z";
const CAUSE = "src/cart.c:12:5: error: 'total' undeclared";

/** Each gives the `index`th piece of a log. */
const SHAPES: Record<string, (index: number) => string> = {
  "Ordinary lines": (index) =>
    index % 50 === 0
      ? `${TIME} src/part${index}.c:9:3: warning: unused variable 'spare${index}'\n`
      : `${TIME} \x1b[32m[${index}]\x1b[0m Building C object parts/CMakeFiles/part${index}.dir/part.c.o\n`,
  "A different error on every line": (index) =>
    `${TIME} Error: request ${index.toString(36)} to shard ${index % 97} failed, and will be tried again\n`,
  "Lines of 1 MB": (index) => `${TIME} ${`case ${index} expected: a.b/c(1) `.repeat(32_000)}\n`,
  "One line": () => "x".repeat(100_000),
};

/** The cause lies in the middle, as far from either end as can be. */
function* logOf(shape: (index: number) => string, bytes: number): Iterable<string> {
  let index = 0;
  for (const after of [
    `\n${TIME} ${CAUSE}\n`,
    `\n${TIME} ##[error]Process completed with exit code 2.\n`,
  ]) {
    for (let size = 0; size < bytes / 2; ) {
      let chunk = "";
      while (chunk.length < 65_536) chunk += shape(index++);
      size += chunk.length;
      yield chunk;
    }
    yield after;
  }
}

export async function measureLargeLogs(rig: Rig): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const [name, shape] of Object.entries(SHAPES)) {
    for (const size of SIZES) {
      const log = () => logOf(shape, size * MEGABYTE);
      const run = String(addRun(rig.sandbox.world, [{ name: "build", log }]).databaseId);
      const { wall, cpu, megabytes, stdout, stderr } = await costOf(rig, [
        "run",
        "view",
        run,
        "--json",
      ]);
      if (!stdout.includes(CAUSE)) throw new Error(`No cause in "${name}":\n${stderr}${stdout}`);
      rows.push([
        size === SIZES[0] ? name : "",
        size,
        megabytes,
        wall,
        cpu,
        (cpu / size).toFixed(1),
      ]);
    }
  }
  printTable(
    "Large logs, through the command line, with no latency",
    ["Log", "MB", "Peak memory MB", "Wall ms", "CPU ms", "CPU ms per MB"],
    rows,
  );
}
