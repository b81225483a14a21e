import * as z from "zod";
import { attempt, rejected, ToolError } from "../../errors.ts";
import { parseRepo, slugOf } from "../../github/references.ts";
import type { RestData, RestParameters } from "../../github/rest.ts";
import { restPage } from "../../github/rest-page.ts";
import { quote } from "../../names.ts";
import { nameArg } from "../../tool/args.ts";
import { type Context, repoParameters } from "../../tool/context.ts";
import { defineMethod } from "../../tool/define.ts";
import { pageResult } from "../../tool/results.ts";
import { atMostOne, enforce } from "../../tool/rules.ts";
import { bareLogin } from "../people/lookup.ts";
import { openForRest } from "../repo/rest-scope.ts";
import { ecosystemArg, homeOf, listArgs, packageArg, severityArg } from "./shared.ts";

const OF_REPO = "GET /repos/{owner}/{repo}/security-advisories";
const ONE_OF_REPO = "GET /repos/{owner}/{repo}/security-advisories/{ghsa_id}";
const GLOBAL = "GET /advisories";

type Advisory = RestData<typeof OF_REPO>[number] | RestData<typeof GLOBAL>[number];

const input = z.strictObject({
  alert: nameArg.optional().meta({ help: "One advisory's GHSA or CVE ID, or its URL." }),
  state: z.enum(["triage", "draft", "published", "closed", "all"]).optional(),
  severity: severityArg,
  package: packageArg.meta({ help: "Search the global database for name or name@version." }),
  ecosystem: ecosystemArg,
  org: nameArg.optional().meta({ help: "Those of all an organization's repositories." }),
  ...listArgs,
});
type Args = z.output<typeof input>;

export const advisories = defineMethod({
  title: "Read security advisories",
  subject: "alert",
  input,
  output: z.object({
    advisories: z.array(
      z.object({
        /** Absent on those of the global database. */
        repo: z.string().optional(),
        ghsa: z.string(),
        cve: z.string().nullable(),
        state: z.string(),
        severity: z.string().nullable(),
        summary: z.string(),
        author: z.string().optional(),
        affects: z.array(z.string()),
        published_at: z.string().nullable(),
        url: z.string(),
        description: z.string().nullable().optional(),
      }),
    ),
    ...pageResult,
  }),
  rows: "advisories",
  examples: [{}, { package: "@acme/money", ecosystem: "npm" }, { alert: "GHSA-2222-3333-4444" }],
  brief: (result) => ({
    ...result,
    advisories: result.advisories.map(({ url: _, ...advisory }) => ({
      ...advisory,
      published_at: advisory.published_at?.slice(0, 10),
    })),
  }),

  async run(args, context) {
    enforce(
      atMostOne(args, "repo", "org", args.package ? "package" : "ecosystem"),
      atMostOne(args, "state", args.package ? "package" : "ecosystem"),
    );
    if (args.alert) {
      const found = await findAdvisory(args.alert, args.repo, context);
      const row = { ...describeAdvisory(found), description: found.description };
      return { advisories: [row], truncated: false };
    }
    const { data, continuation } = await listAdvisories(args, context);
    const rows = data
      .map(describeAdvisory)
      .filter(({ severity }) => !args.severity || severity === args.severity);
    return { advisories: rows, ...continuation };
  },
});

async function listAdvisories(args: Args, context: Context) {
  if (args.package || args.ecosystem) {
    const filter = {
      affects: args.package,
      // GitHub refuses an unknown one, and names those that it has.
      ecosystem: args.ecosystem?.toLowerCase() as RestParameters<typeof GLOBAL>["ecosystem"],
      severity: args.severity,
    };
    return restPage(await context.github(), GLOBAL, filter, args);
  }
  const state = args.state === "all" ? undefined : args.state;
  if (args.org) {
    const route = "GET /orgs/{org}/security-advisories";
    return restPage(await context.github(), route, { org: bareLogin(args.org), state }, args);
  }
  const scope = await openForRest(context, args.repo);
  return restPage(scope.github, OF_REPO, { ...repoParameters(scope), state }, args);
}

/** A repository's advisory joins the global database only once it is published and reviewed. */
async function findAdvisory(
  text: string,
  repo: string | undefined,
  context: Context,
): Promise<Advisory> {
  const cve = /\bCVE-\d{4}-\d+/i.exec(text)?.[0].toUpperCase();
  const digits = /\bGHSA((?:-\w{4}){3})\b/i.exec(text)?.[1]?.toLowerCase();
  if (!cve && !digits) {
    throw rejected(`alert ${quote(text)} is not an advisory.`, "Use its GHSA or CVE ID.");
  }

  const github = await context.github();
  const home = homeOf(/^(\S+)\/security\/advisories\//.exec(text)?.[1], repo);
  const opening = openForRest(context, home);
  const scope = await (home ? opening : attempt(opening));
  const ghsa_id = `GHSA${digits}`;
  const [own, global] = await Promise.all([
    digits && !(scope instanceof ToolError)
      ? attempt(scope.github.rest(ONE_OF_REPO, { ...repoParameters(scope), ghsa_id }))
      : undefined,
    attempt(
      digits
        ? github.rest("GET /advisories/{ghsa_id}", { ghsa_id })
        : github.rest(GLOBAL, { cve_id: cve }).then(([first]) => first),
    ),
  ]);
  for (const found of [own, global]) {
    if (found && !(found instanceof ToolError)) return found;
  }
  for (const error of [global, own]) {
    if (error instanceof ToolError && error.code !== "not_found") throw error;
  }
  throw new ToolError("not_found", `Advisory ${digits ? ghsa_id : cve} was not found.`, {
    hint: "For one that is not in the global database, pass its GHSA ID and its repo.",
  });
}

function describeAdvisory(advisory: Advisory) {
  const own = "state" in advisory ? advisory : undefined;
  const author = own?.author as { login: string } | null | undefined;
  return {
    ...(own && { repo: slugOf(parseRepo(own.html_url)) }),
    ghsa: advisory.ghsa_id,
    cve: advisory.cve_id,
    state: own?.state ?? (advisory.withdrawn_at ? "withdrawn" : "published"),
    severity: advisory.severity,
    summary: advisory.summary,
    ...(author && { author: author.login }),
    affects: (advisory.vulnerabilities ?? []).map(describeAffected),
    published_at: advisory.published_at,
    url: advisory.html_url,
  };
}

/** `npm left-pad < 1.3.0; patched in 1.3.0`. */
function describeAffected(affected: NonNullable<Advisory["vulnerabilities"]>[number]): string {
  const patched =
    "patched_versions" in affected ? affected.patched_versions : affected.first_patched_version;
  const { ecosystem, name } = affected.package ?? {};
  const versions = [ecosystem, name, affected.vulnerable_version_range].filter(Boolean).join(" ");
  return `${versions}; ${patched ? `patched in ${patched}` : "no patch"}`;
}
