import * as z from "zod";
import type { RestData } from "../../github/rest.ts";
import { restPage } from "../../github/rest-page.ts";
import { defineMethod } from "../../tool/define.ts";
import {
  alertArg,
  alertResult,
  alertsResult,
  briefAlerts,
  listArgs,
  placeOf,
  readAlerts,
  stateFilter,
} from "./shared.ts";

const LIST = "GET /repos/{owner}/{repo}/secret-scanning/alerts";
const ONE = "GET /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}";

export const secretScanning = defineMethod({
  title: "Read secret scanning alerts",
  subject: "alert",
  input: z.strictObject({
    alert: alertArg,
    state: z.enum(["open", "resolved", "all"]).default("open"),
    ...listArgs,
  }),
  output: alertsResult(
    alertResult.extend({
      secret_type: z.string().nullable(),
      validity: z.string().nullable(),
      publicly_leaked: z.boolean().nullable(),
      location: z.string().nullable(),
      commit: z.string().nullable(),
      more_locations: z.boolean().nullable(),
      resolution: z.string().nullable(),
    }),
  ),
  rows: "alerts",
  examples: [{}, { alert: 1 }],
  brief: briefAlerts,

  run: (args, context) =>
    readAlerts(args, context, {
      method: "secret_scanning",
      async one(github, where, alert_number) {
        return describeAlert(await github.rest(ONE, { ...where, alert_number, hide_secret: true }));
      },
      async list(github, where) {
        const filter = { state: stateFilter(args.state), hide_secret: true };
        const page = await restPage(github, LIST, { ...where, ...filter }, args);
        return { rows: page.data.map(describeAlert), ...page.continuation };
      },
    }),
});

/**
 * Older servers send the secret despite `hide_secret`, and people paste it into their comments
 * on an alert. So only fields that cannot hold it are taken.
 */
function describeAlert(alert: RestData<typeof LIST>[number]) {
  const first = alert.first_location_detected;
  const inFile = first && "path" in first ? first : undefined;
  const elsewhere = first && Object.entries(first).find(([key]) => key.endsWith("_url"))?.[1];
  return {
    number: alert.number ?? 0,
    state: alert.state ?? "unknown",
    secret_type: alert.secret_type_display_name ?? alert.secret_type ?? null,
    validity: alert.validity ?? null,
    publicly_leaked: alert.publicly_leaked ?? null,
    location: placeOf(inFile) ?? (elsewhere ? String(elsewhere) : null),
    commit: inFile?.commit_sha ?? null,
    more_locations: alert.has_more_locations ?? null,
    resolution: alert.resolution ?? null,
    created_at: alert.created_at ?? null,
    url: alert.html_url ?? null,
  };
}
