// Sub-issues, dependencies and linked branches. As on GitHub, repeating a relation is an error.
import type { Domain, Input } from "../../domain.ts";
import { notFound, unprocessable } from "../../refusal.ts";
import type { Viewer } from "../../viewer.ts";
import { remove } from "../../world.ts";
import { createRef, findCommit, findRef, refsOf } from "../git/model.ts";
import type { Repository } from "../repos/model.ts";
import { editableIssue } from "./access.ts";
import type { Issue, LinkedBranch } from "./model.ts";

const MOST_SUB_ISSUES = 100;
const MOST_LEVELS = 8;
const MOST_DEPENDENCIES = 50;

function lineage(issue: Issue | null): Issue[] {
  return issue ? [issue, ...lineage(issue.parent)] : [];
}

export function checkRoomUnder(parent: Issue, repository: Repository): void {
  if (parent.repository.owner !== repository.owner) {
    unprocessable("Sub issue must have the same owner as the parent");
  }
  if (parent.subIssues.length >= MOST_SUB_ISSUES) {
    unprocessable("Parent cannot have more than 100 sub-issues");
  }
  if (lineage(parent).length >= MOST_LEVELS) {
    unprocessable("You can’t add more than 7 layers of sub-issues");
  }
}

export function setParent(child: Issue, parent: Issue | null): void {
  if (child.parent) remove(child.parent.subIssues, child);
  child.parent = parent;
  parent?.subIssues.push(child);
}

export function addBlocker(issue: Issue, blocker: Issue): void {
  issue.blockedBy.push(blocker);
  blocker.blocking.push(issue);
}

function pair(viewer: Viewer, action: string, id: string, otherId: string): [Issue, Issue] {
  return [editableIssue(viewer, id, action, "TRIAGE"), viewer.node<Issue>(otherId, "Issue")];
}

type SubIssueInput = Input<{ issueId: string; subIssueId: string; replaceParent?: boolean }>;
type BlockerInput = Input<{ issueId: string; blockingIssueId: string }>;

export const relations: Domain = {
  resolvers: {
    Issue: {
      subIssuesSummary({ subIssues }: Issue) {
        const [total, completed] = [
          subIssues.length,
          subIssues.filter(({ state }) => state === "CLOSED").length,
        ];
        return {
          total,
          completed,
          percentCompleted: total && Math.floor((100 * completed) / total),
        };
      },
      linkedBranches({ linkedBranches }: Issue, _, viewer) {
        if (linkedBranches.length > 0) viewer.needPermission("contents", "read");
        return linkedBranches.filter(({ ref }) => refsOf(ref.repository).includes(ref));
      },
    },
    Mutation: {
      addSubIssue(_, { input }: SubIssueInput, viewer) {
        const [issue, subIssue] = pair(viewer, "AddSubIssue", input.issueId, input.subIssueId);
        if (subIssue.parent === issue) {
          unprocessable(
            "Issue may not contain duplicate sub-issues and Sub issue may only have one parent",
          );
        }
        if (subIssue.parent && !input.replaceParent) {
          unprocessable("Sub issue may only have one parent");
        }
        if (lineage(issue).includes(subIssue)) {
          unprocessable("Sub issue may not create a circular dependency");
        }
        checkRoomUnder(issue, subIssue.repository);
        setParent(subIssue, issue);
        return { issue, subIssue };
      },
      removeSubIssue(_, { input }: SubIssueInput, viewer) {
        const [issue, subIssue] = pair(viewer, "RemoveSubIssue", input.issueId, input.subIssueId);
        if (subIssue.parent !== issue) unprocessable("The issue is not a sub-issue of this parent");
        setParent(subIssue, null);
        return { issue, subIssue };
      },
      addBlockedBy(_, { input }: BlockerInput, viewer) {
        const [issue, blockingIssue] = pair(
          viewer,
          "AddBlockedBy",
          input.issueId,
          input.blockingIssueId,
        );
        if (issue.blockedBy.includes(blockingIssue)) {
          unprocessable("Validation failed: Target issue has already been taken");
        }
        if (issue === blockingIssue || blockingIssue.blockedBy.includes(issue)) {
          unprocessable("Validation failed: this dependency would create a cycle");
        }
        if (Math.max(issue.blockedBy.length, blockingIssue.blocking.length) >= MOST_DEPENDENCIES) {
          unprocessable("Validation failed: an issue can have at most 50 dependencies");
        }
        addBlocker(issue, blockingIssue);
        return { issue, blockingIssue };
      },
      removeBlockedBy(_, { input }: BlockerInput, viewer) {
        const [issue, blockingIssue] = pair(
          viewer,
          "RemoveBlockedBy",
          input.issueId,
          input.blockingIssueId,
        );
        if (!remove(issue.blockedBy, blockingIssue)) notFound("The dependency does not exist");
        remove(blockingIssue.blocking, issue);
        return { issue, blockingIssue };
      },
      createLinkedBranch(
        _,
        { input }: Input<{ issueId: string; oid: string; name?: string; repositoryId?: string }>,
        viewer,
      ) {
        const issue = viewer.node<Issue>(input.issueId, "Issue");
        const repository = input.repositoryId
          ? viewer.node<Repository>(input.repositoryId, "Repository")
          : issue.repository;
        viewer.needWrite(repository, "contents", "WRITE", "CreateLinkedBranch");
        const commit = findCommit(repository, input.oid) ?? unprocessable("Object does not exist");
        const name =
          input.name ||
          `${issue.number} ${issue.title}`.toLowerCase().replace(/\W+/g, "-").replace(/-$/, "");
        // A taken name gives no branch, and no error either.
        if (findRef(repository, `refs/heads/${name}`)) return { issue, linkedBranch: null };
        const ref = createRef(viewer.world, repository, name, commit);
        const linkedBranch = viewer.world.add<LinkedBranch>("LB", { type: "LinkedBranch", ref });
        issue.linkedBranches.push(linkedBranch);
        return { issue, linkedBranch };
      },
    },
  },
  since: {
    "Issue.blockedBy": "3.19",
    "Issue.blocking": "3.19",
    "Mutation.addBlockedBy": "3.19",
    "Mutation.removeBlockedBy": "3.19",
  },
};
