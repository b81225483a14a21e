// Words what zod finds wrong with the arguments.
import type * as z from "zod";
import { rejected, type ToolError } from "../errors.ts";
import { quote } from "../names.ts";

export type Path = readonly PropertyKey[];

/** The most that one error lists. */
export const MOST_PROBLEMS = 30;

export function problemOf(issue: z.core.$ZodIssue): ToolError {
  return rejected(`${nameOf(issue.path)} ${describe(issue)}.`);
}

/** As in `issues[2].title`. */
export function nameOf(path: Path): string {
  return path
    .map((key, index) =>
      typeof key === "number" ? `[${key}]` : `${index ? "." : ""}${String(key)}`,
    )
    .join("");
}

function describe(issue: z.core.$ZodIssue): string {
  const got = `, not ${quote(issue.input)}`;
  if (issue.input === undefined && issue.code !== "custom") {
    return issue.code === "invalid_value"
      ? `is needed: one of ${issue.values.join(", ")}`
      : "is needed";
  }
  // The messages that our schemas set continue the argument's name, so they start in lower case.
  if (/^[a-z]/.test(issue.message)) {
    const isLongList = issue.code === "too_big" && issue.origin === "array";
    return issue.code === "custom" || isLongList ? issue.message : issue.message + got;
  }
  switch (issue.code) {
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}${got}`;
    case "invalid_type": {
      const wanted = {
        string: "text",
        boolean: "true or false",
        array: "a list",
        int: "a whole number",
        number: "a number",
      };
      return `must be ${wanted[issue.expected as "string"] ?? "an object"}${got}`;
    }
    case "too_big":
      return `must ${boundText(issue.origin, `at most ${issue.maximum}`)}`;
    case "too_small":
      return issue.origin === "string"
        ? "is empty"
        : `must ${boundText(issue.origin, `at least ${issue.minimum}`)}`;
    default:
      return `is not valid: ${issue.message}`;
  }
}

function boundText(origin: string, bound: string): string {
  if (origin === "array") return `have ${bound} entries`;
  return origin === "string" ? `have ${bound} characters` : `be ${bound}`;
}
