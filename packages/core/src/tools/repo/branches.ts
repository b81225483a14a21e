import { ToolError } from "../../errors.ts";
import {
  FindBranchDocument,
  FindDefaultBranchDocument,
} from "../../github/operations.generated.ts";
import { slugOf } from "../../github/references.ts";
import { quote } from "../../names.ts";
import { type RepoScope, repoVariables } from "../../tool/context.ts";
import { required } from "./lookup.ts";

export interface Branch {
  name: string;
  oid: string;
}

export function bareBranchName(name: string): string {
  return name.replace(/^refs\/heads\//, "");
}

/** The named branch, or without a name the default one; null if there is none. */
export async function findBranch(
  scope: RepoScope,
  name: string | undefined,
): Promise<Branch | null> {
  const ref = name ? await namedRef(scope, name) : await defaultRef(scope);
  return ref?.target ? { name: ref.name, oid: ref.target.oid } : null;
}

async function namedRef(scope: RepoScope, name: string) {
  const variables = { ...repoVariables(scope), ref: `refs/heads/${bareBranchName(name)}` };
  const { repository } = await scope.github.query(FindBranchDocument, variables);
  return required(scope, repository).ref;
}

async function defaultRef(scope: RepoScope) {
  const { repository } = await scope.github.query(FindDefaultBranchDocument, repoVariables(scope));
  return required(scope, repository).defaultBranchRef;
}

export function missingBranch({ repo }: RepoScope, name: string | undefined): ToolError {
  return name
    ? new ToolError("not_found", `${slugOf(repo)} has no branch ${quote(name)}.`, {
        hint: "Check the name, or push it first.",
      })
    : new ToolError("not_found", `${slugOf(repo)} has no commits yet.`, {
        hint: "Push a first commit.",
      });
}
