import type { Domain, Input } from "../../domain.ts";
import { unprocessable } from "../../refusal.ts";
import { remove } from "../../world.ts";
import { findRef, type Ref, refsOf } from "../git/model.ts";
import type { Repository } from "../repos/model.ts";
import { findBranch, pullRequestsOf } from "./model.ts";

interface RefUpdates {
  repositoryId: string;
  refUpdates: { name: string; beforeOid?: string; afterOid: string }[];
}

const NO_COMMIT = "0".repeat(40);

/** The open pull requests from it or into it are closed. */
export function deleteBranch(repository: Repository, name: string): void {
  for (const pull of pullRequestsOf(repository)) {
    const isFrom = pull.headRepository === repository && pull.headRefName === name;
    if (pull.state === "OPEN" && (isFrom || pull.baseRefName === name)) pull.state = "CLOSED";
  }
  remove(refsOf(repository), findBranch(repository, name) as Ref);
}

export const branchDeletion: Domain = {
  resolvers: {
    Mutation: {
      updateRefs(_, { input }: Input<RefUpdates>, viewer) {
        const repository = viewer.node<Repository>(input.repositoryId, "Repository");
        viewer.needWrite(repository, "contents", "WRITE", "UpdateRefs");
        const refs = input.refUpdates.map(({ name, beforeOid, afterOid }) => {
          if (afterOid !== NO_COMMIT) throw new Error("The sandbox's updateRefs only deletes.");
          const ref = findRef(repository, name);
          const isExpected = ref && (beforeOid ?? ref.target.oid) === ref.target.oid;
          return isExpected ? ref : unprocessable(`Cannot update ${name}: it is not as expected.`);
        });
        for (const { name } of refs) deleteBranch(repository, name);
        return {};
      },
    },
  },
};
