import { Refusal, unprocessable } from "../../refusal.ts";
import type { Viewer } from "../../viewer.ts";
import type { Repository, Role } from "../repos/model.ts";
import type { Issue, Numbered } from "./model.ts";

const LARGEST_BODY_BYTES = 262_144;

/** The issue or pull request that a mutation is about, once the viewer is allowed to change it. */
export function editable<T extends Numbered>(
  viewer: Viewer,
  id: string,
  action: string,
  least: Role | "AUTHOR",
  ...types: T["type"][]
): T {
  const node = viewer.node<T>(
    id,
    ...(types.length > 0 ? types : (["Issue", "PullRequest"] as const)),
  );
  const role = least === "AUTHOR" ? (node.author === viewer.account ? "READ" : "TRIAGE") : least;
  viewer.needWrite(
    node.repository,
    node.type === "Issue" ? "issues" : "pull_requests",
    role,
    action,
  );
  node.updatedAt = viewer.world.timestamp();
  return node;
}

export function editableIssue(
  viewer: Viewer,
  id: string,
  action: string,
  least: Role | "AUTHOR",
): Issue {
  return editable<Issue>(viewer, id, action, least, "Issue");
}

/** Anyone who can read a repository may file an issue in it, unless its issues are off. */
export function needIssueTracker(viewer: Viewer, repository: Repository, action: string): void {
  viewer.needWrite(repository, "issues", "READ", action);
  if (!repository.hasIssuesEnabled) {
    throw new Refusal("FORBIDDEN", "Issues has been disabled in this repository.");
  }
}

export function checkText(title: string | null | undefined, body: string | null | undefined): void {
  if (title?.trim() === "") unprocessable("Title can't be blank");
  if ([...(title ?? "")].length > 256) {
    unprocessable("Title is too long (maximum is 256 characters)");
  }
  if (Buffer.byteLength(body ?? "") > LARGEST_BODY_BYTES) {
    unprocessable("Body is too long (maximum is 65536 characters)");
  }
}
