import type { Rig } from "@gh-tools/e2e";
import type { Sandbox } from "@gh-tools/sandbox";

export interface ToolCall {
  tool: string;
  args: Record<string, unknown>;
}

/** A piece of work, as each contender would do it. */
export interface Job {
  /** The ten headline jobs have a number. The others time one more tool, or a large input. */
  number?: number;
  name: string;
  /** Adds to the starting world, or puts files in the rig's home. It is not timed. */
  prepare?(rig: Rig): void | Promise<void>;
  calls: ToolCall[];
  /** The same work by gh's cheapest ordinary commands. `gh` runs one and gives its output. */
  gh?(gh: (...args: string[]) => Promise<string>, rig: Rig): Promise<unknown>;
  needsStackExtension?: boolean;
  /** Whether the work was really done, judged by the world and by all that the contender printed. */
  isDone(world: Sandbox["world"], output: string): boolean;
}
