import { ASSERTION, logOf, TYPE_ERROR } from "@gh-tools/sandbox/domains/actions/logs";
import {
  findRun,
  newestAttempt,
  type Run,
  runsOf,
  workflowsOf,
} from "@gh-tools/sandbox/domains/actions/model";
import { addRun } from "@gh-tools/sandbox/domains/actions/seed";
import { findNumbered } from "@gh-tools/sandbox/domains/issues/model";
import { widgets } from "@gh-tools/sandbox/domains/repos/model";
import type { World } from "@gh-tools/sandbox/world";
import type { Job } from "../job.ts";
import { shows } from "./shared.ts";

const [RED, GOING, ADDED] = ["30000000001", "30000000003", "30000000004"];
const run = (world: World, id: string) => findRun(world, Number(id)) as Run;
const readRun = (args: Record<string, unknown>) => [{ tool: "github_run_read", args }];

export const actionJobs: Job[] = [
  {
    number: 6,
    name: "Find why CI is red (2 failed jobs)",
    calls: readRun({ method: "view", run: RED }),
    // One command, since the run is known. From a pull request, gh needs `pr checks` first.
    gh: (gh) => gh("run", "view", RED, "--log-failed"),
    isDone: shows(ASSERTION, TYPE_ERROR),
  },
  {
    name: "Find the one failure in a matrix of 256 jobs",
    prepare({ sandbox }) {
      const jobs = Array.from({ length: 256 }, (_, index) => ({
        name: `test (${index})`,
        conclusion: index === 250 ? ("FAILURE" as const) : ("SUCCESS" as const),
        log: logOf("test", index === 250),
      }));
      addRun(sandbox.world, jobs);
    },
    calls: readRun({ method: "view", run: ADDED }),
    gh: (gh) => gh("run", "view", ADDED, "--log-failed"),
    isDone: shows(ASSERTION),
  },
  {
    name: "List a workflow's runs",
    calls: readRun({ method: "list", workflow: "ci.yml" }),
    gh: (gh) => gh("run", "list", "--workflow", "ci.yml"),
    isDone: shows(RED, GOING),
  },
  {
    name: "Search a job's log",
    calls: readRun({ method: "log", run: RED, job: "test", grep: "AssertionError" }),
    isDone: shows(ASSERTION),
  },
  {
    name: "List a run's artifacts",
    calls: readRun({ method: "artifacts", run: RED }),
    isDone: shows("test-results"),
  },
  {
    name: "List workflows",
    calls: [{ tool: "github_workflow_read", args: { method: "list" } }],
    gh: (gh) => gh("workflow", "list", "--all"),
    isDone: shows("active"),
  },
  {
    name: "Read a workflow with its file",
    calls: [{ tool: "github_workflow_read", args: { method: "view", workflow: "ci.yml" } }],
    isDone: shows("workflow_dispatch"),
  },
  {
    name: "Start a workflow",
    calls: [
      { tool: "github_workflow_run", args: { workflow: "ci.yml", inputs: { suite: "unit" } } },
    ],
    gh: (gh) => gh("workflow", "run", "ci.yml", "-f", "suite=unit"),
    isDone: (world) => runsOf(world).at(-1)?.inputs.suite === "unit",
  },
  {
    name: "Disable a workflow",
    calls: [{ tool: "github_workflow_enable", args: { workflow: "ci.yml", enabled: false } }],
    gh: (gh) => gh("workflow", "disable", "ci.yml"),
    isDone: (world) => workflowsOf(widgets(world))[0]?.state === "DISABLED_MANUALLY",
  },
  {
    name: "Re-run failed jobs",
    calls: [{ tool: "github_run_rerun", args: { run: RED } }],
    gh: (gh) => gh("run", "rerun", RED, "--failed"),
    isDone: (world) => newestAttempt(run(world, RED)).status === "QUEUED",
  },
  {
    name: "Cancel a run",
    calls: [{ tool: "github_run_cancel", args: { run: GOING } }],
    gh: (gh) => gh("run", "cancel", GOING),
    isDone: (world) => run(world, GOING).isCancelling,
  },
  {
    name: "Post a progress comment, then update it",
    calls: ["Working", "Done"].map((body) => ({
      tool: "github_progress_comment",
      args: { on: 9, body },
    })),
    async gh(gh) {
      await gh("issue", "comment", "9", "--body", "Working");
      await gh("issue", "comment", "9", "--edit-last", "--body", "Done");
    },
    isDone(world) {
      const [comment, ...others] = findNumbered(widgets(world), 9)?.comments ?? [];
      return others.length === 0 && Boolean(comment?.body.endsWith("Done"));
    },
  },
];
