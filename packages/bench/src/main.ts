import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { drawChart } from "./chart.ts";
import { printCoverage } from "./coverage.ts";
import { measureGrowth } from "./growth.ts";
import { printByDistance, printHeadlines } from "./job-tables.ts";
import { JOBS } from "./jobs/index.ts";
import { measureLargeLogs } from "./large-logs.ts";
import { OWN_LOGS, scoreLogs } from "./log-causes.ts";
import { measureDefinitions, measureStartUp } from "./overhead.ts";
import { callersPath, ghVersion, MISSING_PEERS } from "./peers.ts";
import { measureRefusals } from "./refusals.ts";
import { measureReplicas } from "./replicas.ts";
import { withRig } from "./rigs.ts";
import { LATENCY, runJobs } from "./run-jobs.ts";
import { measureSkillIndex } from "./skill-index.ts";
import { measureSoak } from "./soak.ts";
import { headlineTargets, printTargets } from "./targets.ts";
import { measureUploadMemory } from "./upload-memory.ts";
import { measureWarmCalls } from "./warm-call.ts";

const { values } = parseArgs({
  options: {
    samples: { type: "string", default: "3" },
    "other-samples": { type: "string", default: "1" },
    only: { type: "string", default: "" },
    chart: { type: "string" },
    logs: { type: "string" },
    server: { type: "boolean", default: false },
    soak: { type: "boolean", default: false },
    growth: { type: "boolean", default: false },
  },
});
// A folder of logs, the soak, growth, and the replicas, which need nginx, are each measured on request and alone.
const isAlone = values.server || values.soak || values.growth || values.logs !== undefined;
const isWanted = (name: string) => !isAlone && new RegExp(values.only, "i").test(name);

function countOf(flag: "samples" | "other-samples"): number {
  if (/^[1-9]\d*$/.test(values[flag])) return Number(values[flag]);
  console.error(`--${flag} takes a whole number, 1 or more.`);
  process.exit(2);
}
const [samples, otherSamples] = [countOf("samples"), countOf("other-samples")];

const gh = ghVersion ? `gh ${ghVersion}` : "no gh on the PATH";
console.log(`Node ${process.versions.node}, ${gh}, ${cpus().length} × ${cpus()[0]?.model}.`);
if (!isAlone) {
  console.log(
    `On the sandbox, with ${LATENCY.request} ms a request plus ${LATENCY.write} ms a write.`,
  );
  console.log(
    `Medians of ${samples} for the headline jobs, and of ${otherSamples} for the others.`,
  );
  for (const advice of MISSING_PEERS) console.log(advice);
}

const headlineJobs = JOBS.filter(
  ({ number, name }) => number && isWanted(`job ${number}. ${name}`),
).sort((a, b) => Number(a.number) - Number(b.number));
const headlines = await runJobs(headlineJobs, samples);
printHeadlines(headlines);
if (values.chart) writeFileSync(callersPath(values.chart), drawChart(headlines));

const targets = headlineTargets(headlines);
if (isWanted("definitions")) targets.push(...(await withRig(measureDefinitions)));
if (isWanted("start-up")) targets.push(...(await withRig(measureStartUp)));
if (isWanted("warm calls")) targets.push(...(await withRig(measureWarmCalls)));
printTargets(targets);

const otherJobs = JOBS.filter(({ number, name }) => !number && isWanted(`other ${name}`));
printByDistance(await runJobs(otherJobs, otherSamples));
if (isWanted("coverage")) printCoverage(JOBS);

const { logs } = values;
if (logs !== undefined) await withRig((rig) => scoreLogs(rig, callersPath(logs)));
if (isWanted("log causes")) await withRig((rig) => scoreLogs(rig, OWN_LOGS));
if (isWanted("large logs")) await withRig(measureLargeLogs);
if (isWanted("upload memory")) await withRig(measureUploadMemory);
if (values.server || isWanted("skills index")) await measureSkillIndex();
if (values.server) await measureReplicas();
if (values.soak) await withRig(measureSoak);
if (values.growth) {
  await withRig(measureRefusals);
  await withRig(measureGrowth);
}
