import { addComment, createIssue, issuesOf } from "@gh-tools/sandbox/domains/issues/model";
import { account } from "@gh-tools/sandbox/domains/people/model";
import { labelsOf, widgets } from "@gh-tools/sandbox/domains/repos/model";
import type { Job } from "../job.ts";
import { issue, shows } from "./shared.ts";

const VIEW_FIELDS =
  "number,title,state,body,author,labels,assignees,milestone,comments,subIssues,blockedBy,projectItems";

export const issueJobs: Job[] = [
  {
    number: 1,
    name: "Read an issue with comments, sub-issues, blockers and board status",
    calls: [{ tool: "github_issue_read", args: { method: "view", issue: 1 } }],
    gh: (gh) => gh("issue", "view", "1", "--json", VIEW_FIELDS),
    isDone: (world, output) =>
      [issue(world, 2).title, issue(world, 4).title, "EUR and JPY", "Todo"].every((part) =>
        output.includes(part),
      ),
  },
  {
    number: 2,
    name: "List 100 open bugs",
    calls: [{ tool: "github_issue_read", args: { method: "list", label: "bug", limit: 100 } }],
    gh: (gh) => gh("issue", "list", "--label", "bug", "--limit", "100"),
    // The official server escapes apostrophes, so a title is judged up to its first.
    isDone: (world, output) =>
      issuesOf(widgets(world)).filter(({ title }) => output.includes(title.replace(/'.*/, "")))
        .length >= 100,
  },
  {
    name: "Create an issue with type, label, assignee, milestone and parent",
    calls: [
      {
        tool: "github_issue_create",
        args: {
          title: "New",
          body: "Text",
          kind: "Bug",
          labels: ["ui"],
          assignees: ["hubot"],
          milestone: "v1",
          parent: 1,
        },
      },
    ],
    gh: (gh) =>
      gh(
        "issue",
        "create",
        "--title",
        "New",
        "--body",
        "Text",
        "--type",
        "Bug",
        "--label",
        "ui",
        "--assignee",
        "hubot",
        "--milestone",
        "v1",
        "--parent",
        "1",
      ),
    isDone: (world) =>
      issue(world, 1).subIssues.some(
        ({ title, issueType, milestone }) => title === "New" && issueType && milestone,
      ),
  },
  {
    name: "Edit an issue's title, labels and assignee",
    calls: [
      {
        tool: "github_issue_edit",
        args: {
          issue: 9,
          title: "New",
          add_labels: ["ui"],
          remove_labels: ["bug"],
          add_assignees: ["hubot"],
        },
      },
    ],
    gh: (gh) =>
      gh(
        "issue",
        "edit",
        "9",
        "--title",
        "New",
        "--add-label",
        "ui",
        "--remove-label",
        "bug",
        "--add-assignee",
        "hubot",
      ),
    isDone: (world) =>
      issue(world, 9).title === "New" &&
      issue(world, 9).labels[0]?.name === "ui" &&
      issue(world, 9).assignees.length === 1,
  },
  {
    name: "Comment on an issue",
    calls: [{ tool: "github_issue_comment", args: { issue: 9, body: "Seen again." } }],
    gh: (gh) => gh("issue", "comment", "9", "--body", "Seen again."),
    isDone: (world) => issue(world, 9).comments.length === 1,
  },
  {
    name: "Close an issue with a comment, then reopen it",
    calls: [
      { tool: "github_issue_close", args: { issue: 9, reason: "completed", comment: "Done." } },
      { tool: "github_issue_reopen", args: { issue: 9 } },
    ],
    async gh(gh) {
      await gh("issue", "close", "9", "--reason", "completed", "--comment", "Done.");
      await gh("issue", "reopen", "9");
    },
    isDone: (world) =>
      issue(world, 9).stateReason === "REOPENED" && issue(world, 9).comments.length === 1,
  },
  {
    name: "Add 3 sub-issues and a blocker",
    calls: [
      {
        tool: "github_issue_relate",
        args: { issue: 9, add_sub_issues: [10, 11, 12], add_blocked_by: [13] },
      },
    ],
    gh: (gh) => gh("issue", "edit", "9", "--add-sub-issue", "10,11,12", "--add-blocked-by", "13"),
    isDone: (world) =>
      issue(world, 9).subIssues.length === 3 && issue(world, 9).blockedBy.length === 1,
  },
  {
    name: "Make a linked branch",
    calls: [{ tool: "github_issue_develop", args: { issue: 9, branch: "fix" } }],
    gh: (gh) => gh("issue", "develop", "9", "--name", "fix"),
    isDone: (world) => issue(world, 9).linkedBranches.length === 1,
  },
  {
    name: "Large: read an issue with 500 long comments",
    prepare({ sandbox: { world } }) {
      for (let count = 1; count <= 500; count++) {
        addComment(
          world,
          issue(world, 9),
          account(world, "hubot"),
          `Report ${count}. ${"Same here. ".repeat(25)}`,
        );
      }
    },
    calls: [{ tool: "github_issue_read", args: { method: "view", issue: 9, comments: 50 } }],
    gh: (gh) => gh("issue", "view", "9", "--json", VIEW_FIELDS),
    isDone: shows("Report 451."),
  },
  {
    name: "Large: list 100 of 10,000 issues",
    prepare({ sandbox: { world } }) {
      const [repository, author] = [widgets(world), account(world, "hubot")];
      for (let count = 1; count <= 10_000; count++) {
        createIssue(world, repository, {
          title: `Crash report ${count}`,
          author,
          assignees: [author],
          labels: [...labelsOf(repository)],
        });
      }
    },
    calls: [{ tool: "github_issue_read", args: { method: "list", assignee: "hubot", limit: 100 } }],
    gh: (gh) => gh("issue", "list", "--assignee", "hubot", "--limit", "100"),
    isDone: shows("Crash report 9901"),
  },
];
