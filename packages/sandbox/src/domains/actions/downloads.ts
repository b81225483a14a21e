// Logs and artifacts. The API only redirects to them, with a link that needs no token and lasts a minute.
import { type Domain, route, type SandboxReply, type SandboxRequest } from "../../domain.ts";
import { notFound, Refusal } from "../../refusal.ts";
import { restPage } from "../../rest/router.ts";
import type { Viewer } from "../../viewer.ts";
import { collection, type World } from "../../world.ts";
import { zip } from "./archive.ts";
import { artifactsOf, type Job, newestAttempt } from "./model.ts";
import { actionsApi, jobAt, readable, runAt, runsIn } from "./rest.ts";

interface Link {
  expiresAt: number;
  body: SandboxReply["body"];
}

const LINK_LIFE = 60_000;
const RETENTION = 90 * 86_400_000;
const linksOf = collection<World, Link>("downloadLinks");

function redirectTo(body: Link["body"], { world }: Viewer, { url }: SandboxRequest): SandboxReply {
  const index = linksOf(world).push({ expiresAt: world.now() + LINK_LIFE, body }) - 1;
  return { status: 302, headers: { location: `${url.origin}/blobs/${index}` } };
}

function storageError(status: number, code: string): SandboxReply {
  const body = `<?xml version="1.0" encoding="utf-8"?><Error><Code>${code}</Code></Error>`;
  return { status, headers: { "content-type": "application/xml" }, body };
}

function gone(message: string): never {
  throw new Refusal("GONE", message, { status: 410 });
}

function logOf({ log, status }: Job): Link["body"] {
  if (log === null || status !== "COMPLETED") return undefined;
  return typeof log === "function" ? log() : log;
}

function wholeLog(job: Job): Buffer {
  const log = logOf(job) ?? "";
  const chunks = typeof log === "string" || Buffer.isBuffer(log) ? [log] : [...log];
  return Buffer.concat(chunks.map((chunk) => Buffer.from(chunk)));
}

export const downloads: Domain = {
  routes: [
    {
      route: "GET /blobs/{link_id}",
      undocumented: true,
      anonymous: true,
      handle({ link_id }: { link_id: number }, { world }) {
        const link = linksOf(world)[link_id];
        if (!link || link.expiresAt < world.now()) return storageError(403, "AuthenticationFailed");
        const { body } = link;
        return body === undefined ? storageError(404, "BlobNotFound") : { status: 200, body };
      },
    },
    route("GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs", (input, viewer, request) => {
      const job = jobAt(input, viewer);
      return job.isLogExpired ? gone("Server Error") : redirectTo(logOf(job), viewer, request);
    }),
    route("GET /repos/{owner}/{repo}/actions/runs/{run_id}/logs", (input, viewer, request) => {
      const { jobs } = newestAttempt(runAt(input, viewer));
      const files = jobs.map((job, index) => [`${index}_${job.name}.txt`, wholeLog(job)]);
      return redirectTo(zip(Object.fromEntries(files)), viewer, request);
    }),
    route("GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts", (input, viewer, request) => {
      const run = runAt(input, viewer);
      const api = `${actionsApi(request, run.workflow.repository)}/artifacts`;
      return restPage(artifactsOf(run), request, (page) => ({
        total_count: artifactsOf(run).length,
        artifacts: page.map(({ id, databaseId, name, archive, isExpired, createdAt }) => ({
          id: databaseId,
          node_id: id,
          name,
          size_in_bytes: archive.length,
          url: `${api}/${databaseId}`,
          archive_download_url: `${api}/${databaseId}/zip`,
          expired: isExpired,
          created_at: createdAt,
          updated_at: createdAt,
          expires_at: new Date(Date.parse(createdAt) + RETENTION).toISOString(),
        })),
      }));
    }),
    route(
      "GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}",
      (input, viewer, request) => {
        const all = runsIn(viewer.world, readable(input, viewer)).flatMap(artifactsOf);
        const artifact =
          all.find(({ databaseId }) => databaseId === input.artifact_id) ?? notFound();
        return artifact.isExpired
          ? gone("Artifact has expired")
          : redirectTo(artifact.archive, viewer, request);
      },
    ),
  ],
};
