// The client's peak memory for a large asset. It runs apart, because the sandbox holds a request whole.
import { randomBytes } from "node:crypto";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { Rig } from "@gh-tools/e2e";
import { findRelease } from "@gh-tools/sandbox/domains/releases/model";
import { widgets } from "@gh-tools/sandbox/domains/repos/model";
import { costOf } from "./cli-cost.ts";
import { printTable } from "./figures.ts";

const MIB = 2 ** 20;

async function upload(rig: Rig, mebibytes: number): Promise<(string | number)[]> {
  const name = `asset-${mebibytes}.bin`;
  const block = randomBytes(MIB);
  for (let written = 0; written < mebibytes; written++) appendFileSync(join(rig.home, name), block);
  const command = ["release", "upload", "v1.1.0", "--assets", name];
  const { wall, megabytes, stderr } = await costOf(rig, command);
  const asset = findRelease(widgets(rig.sandbox.world), "v1.1.0")?.assets.find(
    (each) => each.name === name,
  );
  if (asset?.size !== mebibytes * MIB) throw new Error(`${name} was not uploaded:\n${stderr}`);
  return [`${mebibytes.toLocaleString("en")} MiB`, wall, megabytes];
}

export async function measureUploadMemory(rig: Rig): Promise<void> {
  // As long as a real one, so that the file is searched for it.
  rig.token = "dummy".repeat(8);
  const rows = [await upload(rig, 1), await upload(rig, 1024)];
  printTable("Uploading an asset through the CLI", ["Asset", "Wall ms", "Peak memory MB"], rows);
}
