// How the time to index a skills folder grows with its size.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Rig } from "@gh-tools/e2e";
import { printTable, timed } from "./figures.ts";
import { withRig } from "./rigs.ts";

const SIZES = [500, 1250, 2500, 5000, 10_000];

function writeSkill(root: string, number: number): void {
  const name = `skill-${number}`;
  const folder = join(root, `team-${number % 50}`, name);
  mkdirSync(join(folder, "scripts"), { recursive: true });
  const top = `---\nname: ${name}\ndescription: Does job ${number}. Use it when asked to.\nmetadata:\n  version: "1.0"\n---\n`;
  writeFileSync(join(folder, "SKILL.md"), top + "One step of the job.\n".repeat(200));
  writeFileSync(join(folder, "scripts", "run.sh"), "echo done\n");
}

async function measureSize(rig: Rig, size: number): Promise<number[]> {
  // The folder is empty while the server starts, so that the first index parses every skill.
  const root = join(rig.home, "skills");
  mkdirSync(root);
  const { client, call } = await rig.mcp(["--skills-dir", root]);
  const index = () => timed(() => client.readResource({ uri: "skills://index" }));
  await index();
  for (let number = 0; number < size; number++) writeSkill(root, number);

  const [first, { contents }] = await index();
  const found = JSON.stringify(contents).match(/Does job/g)?.length;
  if (found !== size) throw new Error(`The index has ${found} of ${size} skills.`);
  const [again] = await index();
  const [detail] = await timed(() => call("get_skill_detail", { name: "skill-7" }));
  return [size, first, (first * 1000) / size, again, detail];
}

export async function measureSkillIndex(): Promise<void> {
  const rows: number[][] = [];
  for (const size of SIZES) rows.push(await withRig((rig) => measureSize(rig, size)));
  printTable(
    "Indexing a skills folder",
    ["Skills", "First index ms", "µs a skill", "Again ms", "Then one skill ms"],
    rows,
  );
}
