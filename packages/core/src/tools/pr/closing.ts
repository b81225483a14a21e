// The `Closes #N` lines at the end of a pull request's body.
import { attempt, checkAll, ToolError } from "../../errors.ts";
import type { ClosingIssuesFragment } from "../../github/operations.generated.ts";
import { nodesOf } from "../../github/paging.ts";
import { slugOf } from "../../github/references.ts";
import { sameName } from "../../names.ts";
import { numberedBeside, type RepoScope } from "../../tool/context.ts";
import { proseOf } from "../attachment/markdown.ts";
import { appendParagraph } from "../issue/body.ts";
import { describeRelated, findIssue, type RelatedIssue, shortReference } from "../issue/lookup.ts";

const KEYWORD = String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?[ \t]+`;
const REFERENCE = String.raw`(?:https?://[^/\s]+/([\w.-]+/[\w.-]+)/issues/|([\w.-]+/[\w.-]+)?#)(\d+)\b`;
const MENTION = new RegExp(KEYWORD + REFERENCE, "gi");
const CLOSING_LINE = new RegExp(String.raw`^\s*(?:[-*] +)?${KEYWORD}${REFERENCE}\.?\s*$`, "i");

export async function resolveClosed(
  scope: RepoScope,
  texts: readonly string[] = [],
  argument: string,
): Promise<RelatedIssue[]> {
  return checkAll(
    texts.map(async (text) => {
      const place = numberedBeside(scope, text, argument, "issue");
      const issue = await attempt(findIssue(place));
      if (!(issue instanceof ToolError)) return describeRelated(issue);
      // A line that names no issue is the very kind to be removed.
      const isStray = argument === "remove_closes" && issue.code === "not_found";
      if (issue.code !== "forbidden" && !isStray) throw issue;
      // Writing the line needs no access to issues, so a token without it goes unchecked.
      const [repo, { number }] = [slugOf(place.repo), place];
      const url = `https://${place.repo.host}/${repo}/issues/${number}`;
      return { number, title: "", url, state: "unknown", repo };
    }),
  );
}

function sameIssue(a: Pick<RelatedIssue, "repo" | "number">, b: RelatedIssue): boolean {
  return a.number === b.number && sameName(a.repo, b.repo);
}

/** `repo` is the pull request's. */
function promisesToClose(prose: string, issue: RelatedIssue, repo: string): boolean {
  return [...prose.matchAll(MENTION)].some(([, inUrl, named, number]) =>
    sameIssue({ repo: inUrl ?? named ?? repo, number: Number(number) }, issue),
  );
}

/** Where the closing lines at the end of the body start; its length if it has none. */
function startOfClosingLines(body: string): number {
  let start = body.length;
  let at = body.length + 1;
  for (const line of proseOf(body).split("\n").reverse()) {
    at -= line.length + 1;
    if (CLOSING_LINE.test(line)) {
      start = at;
    } else if (line.trim()) {
      break;
    }
  }
  return start;
}

export function appendAboveClosing(body: string, paragraph: string): string {
  const start = startOfClosingLines(body);
  const [text, closing] = [body.slice(0, start), body.slice(start)];
  const longer = appendParagraph(text, paragraph);
  if (longer === text || appendParagraph(body, paragraph) === body) return body;
  return closing ? `${longer.trimEnd()}\n\n${closing}` : longer;
}

export function addClosingLines(body: string, issues: RelatedIssue[], repo: string): string {
  return issues.reduce((text, issue) => {
    if (promisesToClose(proseOf(text), issue, repo)) return text;
    const line = `Closes ${shortReference(issue, repo)}`;
    const hasClosingLines = startOfClosingLines(text) < text.length;
    return hasClosingLines ? `${text.trimEnd()}\n${line}` : appendParagraph(text, line);
  }, body);
}

/** Only whole lines go: a mention within a sentence is someone's writing. */
export function removeClosingLines(body: string, issues: RelatedIssue[], repo: string): string {
  const prose = proseOf(body).split("\n");
  const isUnwanted = (line = "") =>
    CLOSING_LINE.test(line) && issues.some((issue) => promisesToClose(line, issue, repo));
  const kept = body.split("\n").filter((_, index) => !isUnwanted(prose[index]));
  return kept.length < prose.length ? kept.join("\n").trimEnd() : body;
}

/** What the pull request will close. GitHub's own list trails a write by seconds, so it is corrected. */
export function describeClosing(
  pull: ClosingIssuesFragment & { body: string; baseRefName: string },
  { repo, defaultBranch }: { repo: string; defaultBranch: string | undefined },
  added: RelatedIssue[],
  removed: RelatedIssue[] = [],
): { issues: RelatedIssue[]; notes: string[] } {
  const prose = proseOf(pull.body);
  const isPromised = (issue: RelatedIssue) => promisesToClose(prose, issue, repo);
  const isLinking = pull.baseRefName === (defaultBranch ?? pull.baseRefName);
  const linked = nodesOf(pull.closingIssuesReferences).map(describeRelated);
  const issues = [...linked, ...(isLinking ? added.filter(isPromised) : [])]
    .filter((issue, index, all) => all.findIndex((other) => sameIssue(other, issue)) === index)
    .filter((issue) => isPromised(issue) || !removed.some((other) => sameIssue(other, issue)));

  const notes = removed
    .filter(isPromised)
    .map(
      (issue) => `${shortReference(issue, repo)} is still closed by another mention in the body.`,
    );
  if (added.length > 0 && !isLinking) {
    notes.push(`GitHub links and closes issues only when the base is ${defaultBranch}.`);
  }
  return { issues, notes };
}
