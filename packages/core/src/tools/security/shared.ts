import * as z from "zod";
import { attempt, rejected, ToolError } from "../../errors.ts";
import type { GitHub } from "../../github/client.ts";
import { parseRepo, sameRepo, slugOf } from "../../github/references.ts";
import { quote } from "../../names.ts";
import { cursorArg, intArg, nameArg, nameOrNumberArg, repoArg } from "../../tool/args.ts";
import { type Context, type RepoScope, repoParameters } from "../../tool/context.ts";
import { pageResult } from "../../tool/results.ts";
import type { Page } from "../repo/pages.ts";
import { openForRest } from "../repo/rest-scope.ts";

const FEATURE_IS_OFF = /disabled|not enabled|must be enabled|no analysis found/i;
const ALERT = /^(?:(\S+)\/security\/([\w/-]+)\/|#)?(\d+)\/?(?:[?#].*)?$/;
const METHODS_BY_SECTION = new Map([
  ["dependabot", "dependabot"],
  ["code-scanning", "code_scanning"],
  ["secret-scanning", "secret_scanning"],
]);

export const listArgs = { repo: repoArg, limit: intArg(1, 100, 30), cursor: cursorArg };
export const alertArg = nameOrNumberArg.optional().meta({ help: "One alert's number or URL." });
export const severityArg = z.enum(["critical", "high", "medium", "low"]).optional();
export const packageArg = nameArg.optional().meta({ help: "A package's name." });
export const ecosystemArg = nameArg.optional().meta({ help: "Such as npm, pip, go or maven." });

/** GitHub lists every state when none is named. */
export function stateFilter<State extends string>(state: State | "all"): State | undefined {
  return state === "all" ? undefined : state;
}

export const alertResult = z.object({
  repo: z.string(),
  number: z.number(),
  state: z.string(),
  created_at: z.string().nullable(),
  url: z.string().nullable(),
});

export function alertsResult<Row extends z.ZodType>(row: Row) {
  return z.object({ repo: z.string(), alerts: z.array(row), ...pageResult });
}

export function briefAlerts<Row extends { created_at: string | null }>(result: { alerts: Row[] }) {
  const alerts = result.alerts.map((row) => ({ ...row, created_at: row.created_at?.slice(0, 10) }));
  return { ...result, alerts };
}

/** The repository in an alert's URL, which must agree with `repo`; or else `repo`. */
export function homeOf(url: string | undefined, repo: string | undefined): string | undefined {
  if (url && repo && !sameRepo(parseRepo(url, "alert"), parseRepo(repo))) {
    throw rejected(
      `alert is not in repo ${quote(repo)}.`,
      "Leave repo out, or make the two agree.",
    );
  }
  return url ?? repo;
}

/** How one scanner's alerts are read, as rows without their `repo`. */
interface Scanner<Row, Detailed> {
  method: string;
  one(github: GitHub, where: Where, number: number): Promise<Detailed>;
  list(github: GitHub, where: Where): Promise<Page<Row>>;
}
type Where = ReturnType<typeof repoParameters>;

/** The one alert that the arguments name, or else a page of them. */
export async function readAlerts<Row, Detailed>(
  args: { repo?: string; alert?: string },
  context: Context,
  scanner: Scanner<Row, Detailed>,
) {
  const alert = args.alert ? parseAlert(args.alert, scanner.method) : undefined;
  const scope = await openForRest(context, homeOf(alert?.repo, args.repo));
  const [repo, where] = [slugOf(scope.repo), repoParameters(scope)];
  const read = async (): Promise<Page<Row | Detailed>> =>
    alert
      ? { rows: [await scanner.one(scope.github, where, alert.number)], truncated: false }
      : scanner.list(scope.github, where);
  const page = await attempt(read());
  if (page instanceof ToolError) throw explainRefusal(scope, page);
  const { rows, ...continuation } = page;
  return { repo, alerts: rows.map((row) => ({ repo, ...row })), ...continuation };
}

/** Each scanner counts from 1, so another's URL would lead to an unrelated alert. */
function parseAlert(text: string, method: string): { repo?: string; number: number } {
  const [, repo, section = "", digits] = ALERT.exec(text) ?? [];
  if (!digits) throw rejected(`alert ${quote(text)} is not an alert.`, "Use its number or URL.");
  const owner = METHODS_BY_SECTION.get(section) ?? method;
  if (owner !== method) {
    throw rejected(`alert ${quote(text)} is not a ${method} alert.`, `Use method ${owner}.`);
  }
  return { repo, number: Number(digits) };
}

/** GitHub reports a feature that is off as a 403 or a 404, like a lack of access. */
function explainRefusal({ repo }: RepoScope, error: ToolError): ToolError {
  if (!FEATURE_IS_OFF.test(error.message)) return error;
  const slug = slugOf(repo);
  return new ToolError("forbidden", `This feature is not running in ${slug}. ${error.message}`, {
    hint: `An admin can switch it on at https://${repo.host}/${slug}/settings/security_analysis`,
  });
}

/** `src/cart.ts:12`. */
export function placeOf(location?: { path?: string; start_line?: number } | null): string | null {
  if (!location?.path) return null;
  return location.start_line ? `${location.path}:${location.start_line}` : location.path;
}
