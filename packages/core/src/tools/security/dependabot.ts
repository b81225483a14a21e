import * as z from "zod";
import type { RestData } from "../../github/rest.ts";
import { restPage } from "../../github/rest-page.ts";
import { defineMethod } from "../../tool/define.ts";
import {
  alertArg,
  alertResult,
  alertsResult,
  briefAlerts,
  ecosystemArg,
  listArgs,
  packageArg,
  readAlerts,
  severityArg,
  stateFilter,
} from "./shared.ts";

const LIST = "GET /repos/{owner}/{repo}/dependabot/alerts";
const ONE = "GET /repos/{owner}/{repo}/dependabot/alerts/{alert_number}";

export const dependabot = defineMethod({
  title: "Read Dependabot alerts",
  subject: "alert",
  input: z.strictObject({
    alert: alertArg,
    state: z.enum(["open", "fixed", "dismissed", "all"]).default("open"),
    severity: severityArg,
    package: packageArg,
    ecosystem: ecosystemArg,
    ...listArgs,
  }),
  output: alertsResult(
    alertResult.extend({
      severity: z.string(),
      package: z.string(),
      ecosystem: z.string(),
      manifest: z.string().nullable(),
      vulnerable: z.string(),
      patched: z.string().nullable(),
      summary: z.string(),
      ghsa: z.string(),
      dismissed_reason: z.string().nullable(),
      cve: z.string().nullable().optional(),
      scope: z.string().nullable().optional(),
      description: z.string().optional(),
    }),
  ),
  rows: "alerts",
  examples: [{ severity: "high" }, { alert: 1 }],
  brief: briefAlerts,

  run: (args, context) =>
    readAlerts(args, context, {
      method: "dependabot",
      async one(github, where, alert_number) {
        const alert = await github.rest(ONE, { ...where, alert_number });
        const { cve_id: cve, description } = alert.security_advisory;
        return { ...describeAlert(alert), cve, scope: alert.dependency.scope ?? null, description };
      },
      async list(github, where) {
        const filter = {
          state: args.state === "dismissed" ? "dismissed,auto_dismissed" : stateFilter(args.state),
          severity: args.severity,
          package: args.package,
          ecosystem: args.ecosystem?.toLowerCase(),
        };
        const page = await restPage(github, LIST, { ...where, ...filter }, args);
        return { rows: page.data.map(describeAlert), ...page.continuation };
      },
    }),
});

function describeAlert(alert: RestData<typeof LIST>[number]) {
  const { security_advisory: advisory, security_vulnerability: vulnerability } = alert;
  return {
    number: alert.number,
    state: alert.state,
    severity: vulnerability.severity,
    package: vulnerability.package.name,
    ecosystem: vulnerability.package.ecosystem,
    manifest: alert.dependency.manifest_path ?? null,
    vulnerable: vulnerability.vulnerable_version_range,
    patched: vulnerability.first_patched_version?.identifier ?? null,
    summary: advisory.summary,
    ghsa: advisory.ghsa_id,
    dismissed_reason: alert.dismissed_reason,
    created_at: alert.created_at,
    url: alert.html_url,
  };
}
