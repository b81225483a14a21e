import { setTimeout as sleep } from "node:timers/promises";
import { createToolbox } from "@gh-tools/core";
import type { Rig } from "@gh-tools/e2e";
import type { Job } from "./job.ts";
import { type Call, OFFICIAL_JOBS } from "./official/jobs.ts";
import { callOfficial, startOfficial } from "./official/server.ts";
import { ghVersion, installStackExtension, officialBinary, stackBinary } from "./peers.ts";

/** What a model would write and read for one call. */
export interface Exchange {
  sent: string;
  received: string;
}

export interface Ready {
  /** The part that is timed. */
  work(): Promise<Exchange[]>;
  close?(): Promise<void>;
}

export interface Contender {
  name: "library" | "mcp" | "cli" | "gh" | "official";
  canRun(job: Job): boolean;
  /** Gets ready, untimed. */
  start(rig: Rig, job: Job): Promise<Ready>;
}

/** Long enough for a server to finish starting, and far less than a model takes to write a call. */
const SETTLING_MS = 250;

/** Every contender makes its calls one after another. */
function recorded(call: Call, route: (call: Call) => Promise<unknown>): Ready["work"] {
  return async () => {
    const exchanges: Exchange[] = [];
    await route(async (tool, args) => {
      const received = await call(tool, args);
      exchanges.push({ sent: tool + JSON.stringify(args), received });
      return received;
    });
    return exchanges;
  };
}

function ourWork(job: Job, call: Call): Ready {
  const work = recorded(call, async (record) => {
    for (const { tool, args } of job.calls) await record(tool, args);
  });
  return { work };
}

const library: Contender = {
  name: "library",
  canRun: () => true,
  async start(rig, job) {
    const toolbox = createToolbox({ env: rig.env(), cwd: rig.cwd, toolsets: "all" }, "person");
    await toolbox.warmUp();
    return ourWork(job, async (tool, args) =>
      JSON.stringify((await toolbox.invoke(tool, args)).result),
    );
  },
};

/** A server that has finished loading, but has made no call yet and so has nothing cached. */
const mcp: Contender = {
  name: "mcp",
  canRun: () => true,
  async start(rig, job) {
    const { client, call } = await rig.mcp(["--toolsets", "all"]);
    await client.listTools();
    // The first answer waits for the protocol's code, and the second for the tools'.
    await client.ping();
    await client.ping();
    await sleep(SETTLING_MS);
    return ourWork(job, call);
  },
};

const cli: Contender = {
  name: "cli",
  canRun: () => true,
  start: async (rig, job) =>
    ourWork(job, async (tool, args) => {
      const { status, stdout, stderr } = await rig.cli(["run", tool, "--toolsets", "all"], {
        input: JSON.stringify(args),
      });
      if (status !== 0) throw new Error(stdout + stderr);
      return stdout;
    }),
};

const gh: Contender = {
  name: "gh",
  canRun: (job) => Boolean(ghVersion && job.gh && (stackBinary || !job.needsStackExtension)),
  async start(rig, job) {
    if (stackBinary && job.needsStackExtension) installStackExtension(rig, stackBinary);
    async function work() {
      const exchanges: Exchange[] = [];
      await job.gh?.(async (...args) => {
        const received = await rig.gh(args);
        exchanges.push({ sent: `gh ${args.join(" ")}`, received });
        return received;
      }, rig);
      return exchanges;
    }
    return { work };
  },
};

const official: Contender = {
  name: "official",
  canRun: ({ number = 0 }) => Boolean(officialBinary) && number in OFFICIAL_JOBS,
  async start(rig, job) {
    const client = await startOfficial(rig, String(officialBinary));
    await client.listTools();
    await sleep(SETTLING_MS);
    return {
      work: recorded(
        (tool, args) => callOfficial(client, tool, args),
        async (call) => OFFICIAL_JOBS[Number(job.number)]?.(call, job),
      ),
      close: () => client.close(),
    };
  },
};

export const CONTENDERS = [library, mcp, cli, gh, official];
