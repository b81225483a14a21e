import { findNumbered, type Issue } from "@gh-tools/sandbox/domains/issues/model";
import { widgets } from "@gh-tools/sandbox/domains/repos/model";
import type { World } from "@gh-tools/sandbox/world";
import type { Job } from "../job.ts";

export function issue(world: World, number: number): Issue {
  return findNumbered(widgets(world), number) as Issue;
}

/** A read is done when its output holds each of these. */
export function shows(...parts: string[]): Job["isDone"] {
  return (_, output) => parts.every((part) => output.includes(part));
}
