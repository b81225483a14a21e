import type { Domain, Input } from "../../domain.ts";
import { unprocessable } from "../../refusal.ts";
import { remove } from "../../world.ts";
import { editable } from "../issues/access.ts";
import type { Issue } from "../issues/model.ts";

type OrderInput = Input<{
  issueId: string;
  subIssueId: string;
  afterId?: string;
  beforeId?: string;
}>;

export const subIssueOrder: Domain = {
  resolvers: {
    Mutation: {
      reprioritizeSubIssue(_, { input }: OrderInput, viewer) {
        const issue = editable<Issue>(
          viewer,
          input.issueId,
          "ReprioritizeSubIssue",
          "TRIAGE",
          "Issue",
        );
        if (Boolean(input.afterId) === Boolean(input.beforeId)) {
          unprocessable("Exactly one of afterId and beforeId must be given");
        }
        const child = (id: string | undefined) =>
          issue.subIssues.find((each) => each.id === id) ??
          unprocessable("The issue is not a sub-issue of this parent");
        const [moved, anchor] = [child(input.subIssueId), child(input.afterId ?? input.beforeId)];
        if (moved === anchor) unprocessable("A sub-issue cannot be placed next to itself");
        remove(issue.subIssues, moved);
        issue.subIssues.splice(issue.subIssues.indexOf(anchor) + (input.afterId ? 1 : 0), 0, moved);
        return { issue };
      },
    },
  },
  since: { "Mutation.reprioritizeSubIssue": "3.17" },
};
