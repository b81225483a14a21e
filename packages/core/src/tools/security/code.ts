// What analysis found in the code: security alerts, and findings about its quality.
import * as z from "zod";
import type { RestData } from "../../github/rest.ts";
import { restPage } from "../../github/rest-page.ts";
import { nameArg } from "../../tool/args.ts";
import { defineMethod } from "../../tool/define.ts";
import {
  alertArg,
  alertResult,
  alertsResult,
  briefAlerts,
  listArgs,
  placeOf,
  readAlerts,
  severityArg,
  stateFilter,
} from "./shared.ts";

const ALERTS = "GET /repos/{owner}/{repo}/code-scanning/alerts";
const ALERT = "GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}";
const FINDINGS = "GET /repos/{owner}/{repo}/code-quality/findings";
const FINDING = "GET /repos/{owner}/{repo}/code-quality/findings/{finding_number}";

const findingResult = alertResult.extend({
  severity: z.string().nullable(),
  rule: z.string().nullable(),
  summary: z.string().nullable(),
  location: z.string().nullable(),
  message: z.string().nullable().optional(),
  help: z.string().nullable().optional(),
});

export const codeScanning = defineMethod({
  title: "Read code scanning alerts",
  subject: "alert",
  input: z.strictObject({
    alert: alertArg,
    state: z.enum(["open", "fixed", "dismissed", "all"]).default("open"),
    severity: severityArg.meta({ help: "Filters each page, which may then hold fewer." }),
    ref: nameArg.optional().meta({ help: "A branch, or refs/pull/12/merge." }),
    ...listArgs,
  }),
  output: alertsResult(
    findingResult.extend({ tool: z.string().nullable(), dismissed_reason: z.string().nullable() }),
  ),
  rows: "alerts",
  examples: [{}, { alert: 1 }],
  brief: briefAlerts,

  run: (args, context) =>
    readAlerts(args, context, {
      method: "code_scanning",
      async one(github, where, alert_number) {
        const alert = await github.rest(ALERT, { ...where, alert_number });
        const message = alert.most_recent_instance.message?.text ?? null;
        return { ...describeAlert(alert), message, help: alert.rule.help ?? null };
      },
      async list(github, where) {
        const filter = { state: stateFilter(args.state), ref: args.ref };
        const page = await restPage(github, ALERTS, { ...where, ...filter }, args);
        // GitHub's description of this route has no filter for severity.
        const rows = page.data
          .map(describeAlert)
          .filter(({ severity }) => !args.severity || severity === args.severity);
        return { rows, ...page.continuation };
      },
    }),
});

function describeAlert(alert: RestData<typeof ALERTS>[number] | RestData<typeof ALERT>) {
  const { rule, most_recent_instance: instance } = alert;
  return {
    number: alert.number,
    state: alert.state ?? instance.state ?? "unknown",
    severity: rule.security_severity_level ?? rule.severity ?? null,
    rule: rule.id ?? null,
    summary: rule.description ?? null,
    location: placeOf(instance.location),
    tool: alert.tool.name ?? null,
    dismissed_reason: alert.dismissed_reason,
    created_at: alert.created_at,
    url: alert.html_url,
  };
}

export const codeQuality = defineMethod({
  title: "Read code quality findings",
  subject: "alert",
  input: z.strictObject({
    alert: alertArg,
    state: z.enum(["open", "dismissed", "all"]).default("open"),
    ...listArgs,
  }),
  output: alertsResult(findingResult),
  rows: "alerts",
  examples: [{}, { alert: 1 }],
  brief: briefAlerts,

  run: (args, context) =>
    readAlerts(args, context, {
      method: "code_quality",
      async one(github, where, finding_number) {
        const found = await github.rest(FINDING, { ...where, finding_number });
        const details = { message: found.message.text, help: found.rule.help ?? null };
        return { ...describeFinding(found), ...details };
      },
      async list(github, where) {
        const state = stateFilter(args.state);
        const page = await restPage(github, FINDINGS, { ...where, state }, args);
        return { rows: page.data.map(describeFinding), ...page.continuation };
      },
    }),
});

function describeFinding({ number, state, rule, location, created_at }: RestData<typeof FINDING>) {
  return {
    number,
    state,
    severity: rule.severity,
    rule: rule.id,
    summary: rule.title,
    location: placeOf(location),
    created_at: created_at ?? null,
    url: null,
  };
}
