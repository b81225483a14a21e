import { checkAll, rejected } from "../../errors.ts";
import { FindLabelDocument, LabelPageDocument } from "../../github/operations.generated.ts";
import { slugOf } from "../../github/references.ts";
import { distinctById, findByName, listChoices, quote } from "../../names.ts";
import { type RepoScope, repoVariables } from "../../tool/context.ts";
import { required } from "../repo/lookup.ts";
import { type PageWanted, readPage } from "../repo/pages.ts";

export interface Label {
  id: string;
  name: string;
}

const MOST_CHOICES_READ = 1000;

export async function findLabel(scope: RepoScope, label: string) {
  const { repository } = await scope.github.query(FindLabelDocument, {
    ...repoVariables(scope),
    label,
  });
  return required(scope, repository).label;
}

/** In order of name. */
export function listLabels(scope: RepoScope, wanted: PageWanted) {
  return readPage(wanted, async (window) => {
    const { repository } = await scope.github.query(LabelPageDocument, {
      ...repoVariables(scope),
      ...window,
    });
    return required(scope, repository).labels;
  });
}

/** Existing labels by name. An unknown one is rejected, since REST would create it from the typo. */
export async function resolveLabels(
  scope: RepoScope,
  names: readonly string[] = [],
): Promise<Label[]> {
  return distinctById((await checkAll(names.map((name) => resolveLabel(scope, name)))).flat());
}

async function resolveLabel(scope: RepoScope, text: string): Promise<Label[]> {
  const direct = await readAsLabels(text, (name) => findLabel(scope, name));
  if (direct) return direct;

  const { rows: labels } = await listLabels(scope, { limit: MOST_CHOICES_READ });
  const listed = await readAsLabels(text, async (name) =>
    findByName(labels, name, (label) => label.name),
  );
  if (listed) return listed;
  const choices = listChoices(
    "labels",
    text,
    labels.map(({ name }) => name),
  );
  throw rejected(`${slugOf(scope.repo)} has no label ${quote(text)}. ${choices}`);
}

/** A name may hold a comma, so `bug, ui` means two labels only when no label is called that. */
async function readAsLabels(
  text: string,
  find: (name: string) => Promise<Label | null | undefined>,
) {
  const names = text
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);
  const [whole, ...parts] = await Promise.all([text, ...names].map(find));
  if (whole) return [whole];
  return parts.length > 0 && parts.every((label) => label !== null && label !== undefined)
    ? parts
    : undefined;
}
