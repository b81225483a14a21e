// What the routes of Actions share: finding things for a viewer, and their JSON.
import type { SandboxRequest } from "../../domain.ts";
import { notFound } from "../../refusal.ts";
import type { Viewer } from "../../viewer.ts";
import type { World } from "../../world.ts";
import { treeOid } from "../git/model.ts";
import { restUser } from "../people/rest.ts";
import { type Repository, slugOf } from "../repos/model.ts";
import { restRepository } from "../repos/rest.ts";
import {
  type Attempt,
  findRun,
  type Job,
  type Run,
  runsOf,
  runUrl,
  type Workflow,
  workflowsOf,
} from "./model.ts";

interface Place {
  owner: string;
  repo: string;
}

export function readable(
  { owner, repo }: Place,
  viewer: Viewer,
  permission = "actions",
): Repository {
  const repository = viewer.repository(owner, repo);
  viewer.needPermission(permission, "read");
  return repository;
}

export function needControl({ repository }: Workflow, viewer: Viewer): void {
  viewer.needWrite(repository, "actions", "WRITE", "Actions");
}

/** By ID or exact file name. */
export function workflowAt(
  input: Place & { workflow_id: number | string },
  viewer: Viewer,
): Workflow {
  const isNamed = ({ databaseId, path }: Workflow) =>
    databaseId === input.workflow_id || path === `.github/workflows/${input.workflow_id}`;
  return workflowsOf(readable(input, viewer)).find(isNamed) ?? notFound();
}

export function runsIn(world: World, repository: Repository): Run[] {
  return runsOf(world).filter(({ workflow }) => workflow.repository === repository);
}

export function runAt(input: Place & { run_id: number }, viewer: Viewer): Run {
  const repository = readable(input, viewer);
  const run = findRun(viewer.world, input.run_id);
  return run?.workflow.repository === repository ? run : notFound();
}

export function jobsOf({ attempts }: Run): Job[] {
  return attempts.flatMap(({ jobs }) => jobs);
}

export function jobAt(
  input: Place & { job_id: number | bigint },
  viewer: Viewer,
  permission?: string,
): Job {
  const jobs = runsIn(viewer.world, readable(input, viewer, permission)).flatMap(jobsOf);
  return jobs.find(({ databaseId }) => databaseId === input.job_id) ?? notFound();
}

/** On the address that was asked, because gh follows these links. */
export function actionsApi({ url }: SandboxRequest, repository: Repository): string {
  return `${url.href.split("/repos/")[0]}/repos/${slugOf(repository)}/actions`;
}

const lower = (word: string | null) => word?.toLowerCase() ?? null;

export function restWorkflow(world: World, workflow: Workflow, request: SandboxRequest) {
  const { repository, databaseId, name, path, state, createdAt } = workflow;
  const home = world.url(slugOf(repository));
  return {
    id: databaseId,
    node_id: workflow.id,
    name,
    path,
    state: lower(state),
    created_at: createdAt,
    updated_at: createdAt,
    url: `${actionsApi(request, repository)}/workflows/${databaseId}`,
    html_url: `${home}/blob/${repository.defaultBranch}/${path}`,
    badge_url: `${home}/workflows/${encodeURIComponent(name)}/badge.svg`,
  };
}

export function restRun(world: World, run: Run, attempt: Attempt, request: SandboxRequest) {
  const { workflow, databaseId, checkSuite } = run;
  const { oid, files, message, committedDate } = checkSuite.commit;
  const api = actionsApi(request, workflow.repository);
  const url = `${api}/runs/${databaseId}`;
  const repository = restRepository(world, workflow.repository);
  const links = ["jobs", "logs", "cancel", "rerun", "artifacts"].map((name) => [
    `${name}_url`,
    `${url}/${name}`,
  ]);
  return {
    id: databaseId,
    node_id: run.id,
    name: workflow.name,
    path: workflow.path,
    workflow_id: workflow.databaseId,
    display_title: run.event === "workflow_dispatch" ? workflow.name : message.split("\n")[0],
    run_number: run.runNumber,
    run_attempt: run.attempts.indexOf(attempt) + 1,
    event: run.event,
    status: lower(attempt.status),
    conclusion: lower(attempt.conclusion),
    head_branch: run.branch,
    head_sha: oid,
    head_commit: {
      id: oid,
      tree_id: treeOid(files),
      message,
      timestamp: committedDate,
      author: null,
      committer: null,
    },
    actor: restUser(run.actor),
    created_at: run.createdAt,
    run_started_at: attempt.startedAt,
    updated_at: attempt.jobs.at(-1)?.completedAt ?? attempt.startedAt,
    pull_requests: [],
    repository,
    head_repository: run.fork ? restRepository(world, run.fork) : repository,
    url,
    html_url: runUrl(world, run),
    workflow_url: `${api}/workflows/${workflow.databaseId}`,
    check_suite_url: api.replace(/actions$/, `check-suites/${checkSuite.databaseId}`),
    ...Object.fromEntries(links),
  };
}

export function restJob(job: Job, request: SandboxRequest) {
  const { run, databaseId } = job;
  const api = actionsApi(request, run.workflow.repository);
  return {
    id: databaseId,
    node_id: job.id,
    name: job.name,
    run_id: run.databaseId,
    run_attempt: job.attempt,
    workflow_name: run.workflow.name,
    head_branch: run.branch,
    head_sha: run.checkSuite.commit.oid,
    status: lower(job.status),
    conclusion: lower(job.conclusion),
    created_at: run.createdAt,
    started_at: job.startedAt ?? run.createdAt,
    completed_at: job.completedAt,
    steps: job.steps.map(({ number, name, status, conclusion }) => ({
      number,
      name,
      status: lower(status),
      conclusion: lower(conclusion),
    })),
    labels: ["ubuntu-latest"],
    runner_id: null,
    runner_name: null,
    runner_group_id: null,
    runner_group_name: null,
    url: `${api}/jobs/${databaseId}`,
    html_url: job.detailsUrl,
    run_url: `${api}/runs/${run.databaseId}`,
    check_run_url: api.replace(/actions$/, `check-runs/${databaseId}`),
  };
}
