// The accounts that repositories belong to.
import { rejected, ToolError } from "../../errors.ts";
import type { GitHub } from "../../github/client.ts";
import { RepoOwnerKindDocument } from "../../github/operations.generated.ts";
import { quote } from "../../names.ts";

export function missingOwner(login: string): ToolError {
  return new ToolError("not_found", `There is no user or organization ${quote(login)}.`, {
    hint: "Check the login.",
  });
}

export async function findOwner(github: GitHub, login: string) {
  const { repositoryOwner } = await github.query(RepoOwnerKindDocument, { login });
  if (!repositoryOwner) throw missingOwner(login);
  return {
    login: repositoryOwner.login,
    isOrganization: repositoryOwner.__typename === "Organization",
  };
}

export function needsToCreateIn(login: string): string {
  return `leave to create repositories in ${login}, and a token with the repo scope or Administration: write`;
}

export function internalNeedsOrganization(): ToolError {
  return rejected(
    "Only an organization can have an internal repository.",
    "Use private or public.",
  );
}
