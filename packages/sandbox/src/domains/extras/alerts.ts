// What GitHub's scanners found in a repository.
import { type Domain, route, type SandboxReply } from "../../domain.ts";
import { notFound, Refusal } from "../../refusal.ts";
import { restPage } from "../../rest/router.ts";
import type { Viewer } from "../../viewer.ts";
import { collection, type World } from "../../world.ts";
import { API, needScope } from "../people/rest.ts";
import { type Repository, slugOf, widgets } from "../repos/model.ts";
import { type RepoParameters, readable } from "../repos/rest.ts";
import { type Advisory, advisoriesOf, restAdvisory } from "./advisories.ts";
import { allows, cursorPage } from "./cursor-page.ts";

/** Each refuses in its own way while it is off. */
const SCANNERS = {
  dependabot: {
    permission: "vulnerability_alerts",
    off: ["FORBIDDEN", "Dependabot alerts are disabled for this repository."],
  },
  "code-scanning": { permission: "security_events", off: ["NOT_FOUND", "no analysis found"] },
  "secret-scanning": {
    permission: "secret_scanning_alerts",
    off: ["NOT_FOUND", "Secret scanning is disabled on this repository."],
  },
  "code-quality": {
    permission: "code_quality",
    off: ["FORBIDDEN", "Code quality is not enabled for this repository."],
  },
} as const;
export type Scanner = keyof typeof SCANNERS;

/** An alert is kept in its REST form, the only one that it has here. */
export interface Alert extends Record<string, unknown> {
  number: number;
  state: string;
}

export const scannersOf = collection<Repository, Scanner>("scanners");

export function alertsOf(repository: Repository, scanner: Scanner): Alert[] {
  return collection<Repository, Alert>(`${scanner} alerts`)(repository);
}

function addAlert(world: World, repository: Repository, scanner: Scanner, fields: object) {
  const alerts = alertsOf(repository, scanner);
  const [number, slug, now] = [alerts.length + 1, slugOf(repository), world.timestamp()];
  const alert: Alert = {
    number,
    state: "open",
    url: `${API}/repos/${slug}/${scanner}/alerts/${number}`,
    html_url: world.url(`${slug}/security/${scanner}/${number}`),
    created_at: now,
    updated_at: now,
    fixed_at: null,
    dismissed_at: null,
    dismissed_by: null,
    dismissed_reason: null,
    dismissed_comment: null,
    ...fields,
  };
  alerts.unshift(alert);
  return alert;
}

export function addDependabotAlert(world: World, repository: Repository, advisory: Advisory) {
  const vulnerability = {
    package: advisory.package,
    severity: advisory.severity,
    vulnerable_version_range: advisory.vulnerable,
    first_patched_version: { identifier: advisory.patched },
  };
  return addAlert(world, repository, "dependabot", {
    dependency: { package: advisory.package, manifest_path: "package-lock.json", scope: "runtime" },
    security_advisory: {
      ...restAdvisory(advisory),
      references: [],
      vulnerabilities: [vulnerability],
    },
    security_vulnerability: vulnerability,
  });
}

function open(viewer: Viewer, where: RepoParameters & { state?: string | null }, scanner: Scanner) {
  const { permission, off } = SCANNERS[scanner];
  needScope(viewer, "security_events", "repo");
  const repository = readable(viewer, where, permission);
  if (!viewer.hasRole(repository, "WRITE")) {
    throw new Refusal("FORBIDDEN", "You are not authorized to perform this operation.");
  }
  if (!scannersOf(repository).includes(scanner)) throw new Refusal(off[0], off[1]);
  return alertsOf(repository, scanner).filter(({ state }) => allows(where.state, state));
}

function one(alerts: Alert[], number: number): SandboxReply {
  return { status: 200, json: alerts.find((alert) => alert.number === number) ?? notFound() };
}

function secrets(viewer: Viewer, input: RepoParameters & { hide_secret?: boolean }): Alert[] {
  const isHidden = String(input.hide_secret) === "true";
  return open(viewer, input, "secret-scanning").map((alert) =>
    isHidden ? { ...alert, secret: undefined } : alert,
  );
}

export const alerts: Domain = {
  routes: [
    route("GET /repos/{owner}/{repo}/dependabot/alerts", (input, viewer, request) => {
      const found = open(viewer, input, "dependabot").filter((alert) => {
        const { severity, package: named } = alert.security_vulnerability as Advisory;
        return (
          allows(input.severity, severity) &&
          allows(input.package, named.name) &&
          allows(input.ecosystem, named.ecosystem)
        );
      });
      return cursorPage(found, request);
    }),
    route("GET /repos/{owner}/{repo}/dependabot/alerts/{alert_number}", (input, viewer) =>
      one(open(viewer, input, "dependabot"), input.alert_number),
    ),
    route("GET /repos/{owner}/{repo}/code-scanning/alerts", (input, viewer, request) =>
      restPage(open(viewer, input, "code-scanning"), request, (page) => page),
    ),
    route("GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}", (input, viewer) =>
      one(open(viewer, input, "code-scanning"), input.alert_number),
    ),
    route("GET /repos/{owner}/{repo}/secret-scanning/alerts", (input, viewer, request) =>
      restPage(secrets(viewer, input), request, (page) => page),
    ),
    route("GET /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}", (input, viewer) =>
      one(secrets(viewer, input), input.alert_number),
    ),
    route("GET /repos/{owner}/{repo}/code-quality/findings", (input, viewer, request) =>
      cursorPage(open(viewer, input, "code-quality"), request),
    ),
    route("GET /repos/{owner}/{repo}/code-quality/findings/{finding_number}", (input, viewer) =>
      one(open(viewer, input, "code-quality"), input.finding_number),
    ),
  ],
  seed,
};

function seed(world: World): void {
  const repository = widgets(world);
  scannersOf(repository).push(...(Object.keys(SCANNERS) as Scanner[]));
  const at = (line: number) => ({ path: "src/cart.ts", start_line: line, end_line: line });

  for (const advisory of advisoriesOf(world)) addDependabotAlert(world, repository, advisory);
  addAlert(world, repository, "code-scanning", {
    instances_url: API,
    rule: {
      id: "js/loop-bound-injection",
      severity: "warning",
      security_severity_level: "high",
      description: "Loop bound injection",
      help: "Check that the value is an array before looping over it.",
    },
    tool: { name: "CodeQL" },
    most_recent_instance: {
      ref: "refs/heads/main",
      location: at(12),
      message: { text: "The length of lines comes from the request." },
    },
  });
  addAlert(world, repository, "secret-scanning", {
    secret_type: "shop_api_key",
    secret_type_display_name: "Shop API key",
    secret: "not-a-real-secret-0001",
    validity: "active",
    resolution: null,
    first_location_detected: {
      ...at(3),
      start_column: 1,
      end_column: 23,
      blob_sha: "b".repeat(40),
      blob_url: API,
      commit_sha: "c".repeat(40),
      commit_url: API,
    },
  });
  const text = "The subtotal is worked out twice.";
  addAlert(world, repository, "code-quality", {
    rule: {
      id: "js/repeated-call",
      title: "Repeated call",
      description: "The same call is made twice.",
      severity: "note",
      category: "maintainability",
    },
    location: at(19),
    message: { text, markdown: text },
  });
}
