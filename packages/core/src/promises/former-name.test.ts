// GitHub follows a repository's former name, which may be in the repos setting when its present one is not.
import { widgets } from "@gh-tools/sandbox/domains/repos/model";
import { expect, test } from "vitest";
import { EXAMPLES, setUpWalk } from "../testing/walk.ts";

test.each(EXAMPLES)("$name reaches no repository through its former name", async (example) => {
  const { run, sandbox } = await setUpWalk(example);
  const arrange = () =>
    Object.assign(widgets(sandbox.world), { name: "secret", formerNames: ["widgets"] });
  const { error, requests } = await run({ arrange, repos: "acme/widgets" });

  const followed = requests.filter(({ path }) => path.includes("/acme/widgets"));
  if (followed.length > 0) expect(error?.summary).toMatch(/^forbidden: .*repos setting/);
  expect(followed.flatMap(({ writes }) => writes)).toEqual([]);
});
