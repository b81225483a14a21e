import type { Domain, Input } from "../../domain.ts";
import { collection, type Entity, type World } from "../../world.ts";
import { type Account, account } from "../people/model.ts";
import { editableProject } from "../projects/access.ts";
import { type Project, roadmap } from "../projects/model.ts";

export interface StatusUpdate extends Entity {
  type: "ProjectV2StatusUpdate";
  creator: Account;
  status: string | null;
  body: string | null;
  startDate: string | null;
  targetDate: string | null;
  createdAt: string;
}

type UpdateInput = Input<{ projectId: string } & Partial<StatusUpdate>>;

/** Newest first. */
export const statusUpdatesOf = collection<Project, StatusUpdate>("statusUpdates");

function postUpdate(
  world: World,
  project: Project,
  creator: Account,
  fields: Partial<StatusUpdate>,
) {
  const { status = null, body = null, startDate = null, targetDate = null } = fields;
  const update = world.add<StatusUpdate>("PVTSU", {
    type: "ProjectV2StatusUpdate",
    creator,
    status,
    body,
    startDate,
    targetDate,
    createdAt: world.timestamp(),
  });
  statusUpdatesOf(project).unshift(update);
  return update;
}

export const statusUpdates: Domain = {
  resolvers: {
    ProjectV2: { statusUpdates: (project: Project) => statusUpdatesOf(project) },
    Mutation: {
      createProjectV2StatusUpdate(_, { input }: UpdateInput, viewer) {
        const project = editableProject(viewer, input.projectId, "CreateProjectV2StatusUpdate");
        return { statusUpdate: postUpdate(viewer.world, project, viewer.account, input) };
      },
    },
  },
  seed(world) {
    const fields = { status: "ON_TRACK", body: "The rounding fix is in review." };
    postUpdate(world, roadmap(world), account(world, "mona"), fields);
  },
};
