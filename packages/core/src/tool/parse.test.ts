import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { ToolError } from "../errors.ts";
import { setUp } from "../testing/harness.ts";
import { tool as read } from "../tools/issue/read.ts";
import { bodyArg, fieldsArg, intArg, issueArg, loginsArg, nameArg, namesArg } from "./args.ts";
import { parseCall } from "./parse.ts";

const input = z.strictObject({
  issue: issueArg.optional(),
  limit: intArg(1, 100, 30),
  draft: z.boolean().optional(),
  state: z.enum(["open", "not_planned"]).optional(),
  milestone: nameArg.optional(),
  body: bodyArg.optional(),
  labels: namesArg.optional(),
  assignees: loginsArg.optional(),
  fields: fieldsArg.optional(),
  edits: z.array(z.strictObject({ issue: issueArg })).optional(),
});
const parse = (given) => parseCall({ effect: "add", input }, given).args;

test.each([
  [
    { limit: "30", issue: 41, draft: "True" },
    { issue: "41", draft: true },
  ],
  [{ state: "Not planned" }, { state: "not_planned" }],
  [{ state: null, milestone: "", limit: "", draft: null, labels: "" }, {}],
  [{ body: "" }, { body: "" }],
  [{ body: ' ["a"] ' }, { body: ' ["a"] ' }],
  [{ milestone: ["v1"], issue: [] }, { milestone: "v1" }],
  [{ milestone: 2 }, { milestone: "2" }],
  [{ labels: "a, b" }, { labels: ["a, b"] }],
  [{ labels: '["a", "b"]' }, { labels: ["a", "b"] }],
  [{ labels: "[wip]" }, { labels: ["[wip]"] }],
  [{ assignees: "mona, hubot," }, { assignees: ["mona", "hubot"] }],
  [{ fields: [{ name: "Size", value: 3 }] }, { fields: { Size: 3 } }],
  [{ fields: '{"Size": "3"}' }, { fields: { Size: "3" } }],
  [{ edits: { issue: 1 } }, { edits: [{ issue: "1" }] }],
])("reads %j", (given, expected) => {
  expect(parse(given)).toEqual({ limit: 30, ...expected });
});

test.each([
  [{ limit: "4x" }, 'limit must be a whole number from 1 to 100, not "4x".'],
  [{ limit: -1 }, "limit must be a whole number from 1 to 100, not -1."],
  [{ lables: ["a"] }, 'Unknown argument "lables". Did you mean labels?'],
  [{ state: "shut" }, 'state must be one of open, not_planned, not "shut".'],
  [{ draft: "maybe" }, 'draft must be true or false, not "maybe".'],
  [{ body: { a: 1 } }, 'body must be text, not {"a":1}.'],
  [
    { edits: [{ issue: 1 }, { isue: 2 }] },
    'Unknown argument "edits[1].isue". Did you mean issue?\nedits[1].issue is needed.',
  ],
  [{ labels: Array(101).fill("a") }, "labels must have at most 100 entries."],
])("refuses %j", (given, explanation) => {
  expect(() => parse(given)).toThrow(
    expect.objectContaining({ code: "invalid_argument", explanation }),
  );
});

test("another method's argument is refused unless it is empty", () => {
  expect(parseCall(read, { method: "VIEW", issue: 1, label: "", state: null }).args).toEqual({
    issue: "1",
    comments: 5,
  });
  expect(() => parseCall(read, { method: "view", label: "bug" })).toThrow(
    "label does not go with method view. It belongs to list.\nissue is needed.",
  );
  expect(() => parseCall(read, {})).toThrow("method is needed");
});

test("any JSON is either read or refused as an argument, and free text is never changed", () => {
  const keys = fc.constantFrom(...Object.keys(input.shape), "__proto__", "constructor");
  const property = fc.property(
    fc.dictionary(keys, fc.jsonValue({ maxDepth: 2 })),
    fc.string({ unit: "binary" }),
    (given, body) => {
      expect(parse({ body }).body).toBe(body);
      try {
        expect(parse(given)).toBeTypeOf("object");
      } catch (error) {
        expect(error instanceof ToolError && error.code).toBe("invalid_argument");
      }
    },
  );
  fc.assert(property, { seed: 20_270_102, numRuns: 1000 });
});

test.each([
  ["github_issue_bulk_edit", { edits: Array(5000).fill({}) }],
  ["github_issue_bulk_edit", { edits: JSON.stringify(Array(5000).fill({})) }],
  ["github_issue_edit", { issue: 1, issue_fields: { ...Array(5000).fill(1) } }],
])("%s counts a huge list before it looks into it", async (id, args) => {
  const { toolbox, traffic } = await setUp();
  await expect(toolbox.invoke(id, args)).rejects.toThrow("has 5,000 entries");
  expect(traffic.requests).toEqual([]);
});

test("a list that is too long is not quoted back", async () => {
  const { toolbox } = await setUp();
  const edits = Array.from({ length: 101 }, (_, index) => ({ issue: index + 1, title: "T" }));
  await expect(toolbox.invoke("github_issue_bulk_edit", { edits })).rejects.toThrow(
    /^edits takes at most 100 entries: split them over several calls\.$/,
  );
});
