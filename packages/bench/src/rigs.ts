import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Rig } from "@gh-tools/e2e";

/** Runs a measurement on a rig of its own, with no latency. */
export async function withRig<Result>(work: (rig: Rig) => Promise<Result>): Promise<Result> {
  const rig = await Rig.start();
  try {
    return await work(rig);
  } finally {
    await rig.close();
  }
}

/** A model may name no file of the home folder itself, so work goes on in a project inside it. */
export function enterProject(rig: Rig): void {
  rig.cwd = join(rig.home, "project");
  mkdirSync(rig.cwd);
}
