// Finds the action that a call asks for, and checks its arguments strictly.
import type * as z from "zod";
import { rejected, type ToolError, throwProblems } from "../errors.ts";
import { quote } from "../names.ts";
import { coerceFields, matchWord } from "./coerce.ts";
import type { Action, Tool } from "./define.ts";
import { MOST_PROBLEMS, problemOf } from "./problems.ts";

type Fields = Record<string, unknown>;

/** The action that the arguments ask for, and their checked values. */
export function parseCall(tool: Tool, given: Fields): { action: Action; args: Fields } {
  if (tool.effect !== "read") return { action: tool, args: parseArguments(tool.input, given, []) };

  const { method: asked, ...rest } = given;
  const names = Object.keys(tool.methods);
  const name = matchWord(asked, names);
  const action = name ? tool.methods[name] : undefined;
  if (!action) {
    const problem = asked ? `method ${quote(asked)} is not known` : "method is needed";
    throw rejected(`${problem}.`, `Use one of: ${names.join(", ")}.`);
  }
  const problems: ToolError[] = [];
  for (const [key, value] of Object.entries(rest)) {
    if (Object.hasOwn(action.input.shape, key)) continue;
    const owners = names.filter((other) =>
      Object.hasOwn(tool.methods[other]?.input.shape ?? {}, key),
    );
    if (owners.length === 0 && key !== "cursor") continue;
    // Strict hosts send every argument of the tool, the unused ones empty.
    delete rest[key];
    if (isEmpty(value)) continue;
    const hint = owners.length > 0 ? `It belongs to ${owners.join(" and ")}.` : "Leave it out.";
    problems.push(rejected(`${key} does not go with method ${name}.`, hint));
  }
  return { action, args: parseArguments(action.input, rest, problems) };
}

function isEmpty(value: unknown): boolean {
  return typeof value === "object" ? Object.keys(value ?? {}).length === 0 : !value && value !== 0;
}

function parseArguments(schema: z.ZodObject, given: Fields, problems: ToolError[]): Fields {
  const fields = coerceFields(schema, given, { path: [], problems });
  // Compiling a parser costs more than the one use that a short-lived process has for it.
  const parsed = schema.safeParse(fields, { reportInput: true, jitless: true });
  const issues = parsed.error?.issues.slice(0, MOST_PROBLEMS) ?? [];
  throwProblems([...problems, ...issues.map(problemOf)].slice(0, MOST_PROBLEMS));
  return parsed.data as Fields;
}
