import { advisoriesOf } from "@gh-tools/sandbox/domains/extras/advisories";
import { addDependabotAlert, alertsOf, scannersOf } from "@gh-tools/sandbox/domains/extras/alerts";
import { expect, test } from "vitest";
import { failure, setUp } from "../../testing/harness.ts";

test.each([
  ["dependabot", { package: "@acme/money", patched: "2.4.1" }, { cve: "CVE-2099-0001" }],
  ["codeScanning", { severity: "high", location: "src/cart.ts:12" }, { help: expect.any(String) }],
  ["secretScanning", { secret_type: "Shop API key", location: "src/cart.ts:3" }, {}],
  ["codeQuality", { rule: "js/repeated-call" }, { message: expect.stringContaining("twice") }],
])("%s gives a list or one alert, each in one round trip", async (method, row, details) => {
  const { gh, traffic, repository } = await setUp();
  const shared = { repo: "acme/widgets", number: 1, state: "open", ...row };
  expect((await gh.security[method]()).alerts).toMatchObject([shared]);
  expect((await gh.security[method]({ alert: "#1" })).alerts).toMatchObject([
    { ...shared, ...details },
  ]);
  expect(traffic.requests).toHaveLength(2);

  scannersOf(repository).length = 0;
  expect((await failure(gh.security[method]())).summary).toMatch(
    /^forbidden: This feature is not running.*acme\/widgets\/settings\/security_analysis/,
  );
});

test("filters, and follows GitHub's cursors", async () => {
  const { gh, world, repository } = await setUp();
  const advisory = { ...advisoriesOf(world)[0], severity: "low" };
  for (let n = 0; n < 5; n++) addDependabotAlert(world, repository, advisory);
  alertsOf(repository, "dependabot")[0].state = "auto_dismissed";

  const numbers = [];
  for await (const { number } of gh.security.dependabot({ severity: "LOW", limit: 3 })) {
    numbers.push(number);
  }
  expect(numbers).toEqual([5, 4, 3, 2]);
  expect((await gh.security.dependabot({ state: "dismissed" })).alerts).toMatchObject([
    { number: 6 },
  ]);
  expect((await gh.security.codeScanning({ severity: "low" })).alerts).toEqual([]);
});

test("a secret never comes back, even from a server that sends it", async () => {
  const { gh, sandbox, repository } = await setUp();
  const [alert] = alertsOf(repository, "secret-scanning");
  const leaky = { ...alert, resolution_comment: `Revoked ${alert.secret}` };
  sandbox.faults.push(
    { reply: { status: 200, json: [leaky] } },
    { reply: { status: 200, json: leaky } },
  );
  for (const args of [{}, { alert: alert.html_url }]) {
    const result = await gh.security.secretScanning(args);
    expect(result.alerts).toHaveLength(1);
    expect(JSON.stringify(result)).not.toContain(alert.secret);
  }
});

test.each([
  [{}, { repo: "acme/widgets", ghsa: "GHSA-5555-6666-7777", state: "draft" }],
  [{ org: "acme", state: "draft" }, { repo: "acme/widgets" }],
  [{ package: "@acme/money@2.0.0" }, { affects: ["npm @acme/money < 2.4.1; patched in 2.4.1"] }],
  [{ alert: "cve-2099-0001" }, { ghsa: "GHSA-2222-3333-4444" }],
  [{ alert: "https://github.com/advisories/GHSA-2222-3333-4444" }, { cve: "CVE-2099-0001" }],
  [{ alert: "ghsa-5555-6666-7777" }, { description: expect.stringContaining("sign") }],
])("advisories %j", async (args, row) => {
  const { gh, traffic } = await setUp();
  expect((await gh.security.advisories(args)).advisories).toMatchObject([row]);
  expect(traffic.roundTrips).toBe(1);
});

test.each([
  ["dependabot", {}, { scopes: ["gist"] }, /gh auth refresh -s security_events/],
  ["secretScanning", {}, { permissions: { issues: "read" } }, /secret_scanning_alerts=read/],
  ["dependabot", { alert: "GHSA-2222-3333-4444" }, undefined, /number or URL/],
  [
    "dependabot",
    { alert: "https://github.com/a/b/security/dependabot/1", repo: "a/c" },
    undefined,
    /not in repo/,
  ],
  ["advisories", { alert: "GHSA-5555-6666-7777" }, { login: "outsider" }, /was not found/],
  ["advisories", { package: "x", org: "acme" }, undefined, /exclude each other/],
])("%s %j with %j is explained", async (method, args, grant, message) => {
  const { gh } = await setUp({ grant });
  expect((await failure(gh.security[method](args))).explanation).toMatch(message);
});

test("an alert's URL is read as the browser shows it, and only by its own scanner's method", async () => {
  const { gh } = await setUp();
  const alert = "https://github.com/acme/widgets/security/code-scanning/1";
  expect((await failure(gh.security.dependabot({ alert }))).hint).toBe("Use method code_scanning.");
  const { alerts } = await gh.security.codeScanning({ alert: `${alert}?query=ref%3Amain#top` });
  expect(alerts).toMatchObject([{ number: 1, tool: "CodeQL" }]);
});
