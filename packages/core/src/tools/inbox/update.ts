import * as z from "zod";
import { attempt, rejected, ToolError } from "../../errors.ts";
import { slugOf } from "../../github/references.ts";
import { commaListArg, nameArg } from "../../tool/args.ts";
import { defineTool } from "../../tool/define.ts";
import { errorsResult, stepErrors } from "../../tool/results.ts";
import { atMostOne, enforce, isGiven } from "../../tool/rules.ts";
import { markAllRead, setWatching, updateThread } from "./changes.ts";
import { explainRefusal, openInbox, parseTime } from "./shared.ts";

const threadArg = z.string().regex(/^\d{1,15}$/, "must be the thread of a notification");

const input = z.strictObject({
  action: z.enum(["read", "done", "watch", "unwatch", "ignore"]),
  threads: commaListArg(threadArg as z.ZodType<string, string | number>)
    .optional()
    .meta({ help: "From the list of notifications." }),
  repo: nameArg.optional().meta({ help: "A whole repository, in place of threads." }),
  before: nameArg
    .optional()
    .describe("With read: all up to this time")
    .meta({ help: "What arrived later stays unread." }),
});

export const tool = defineTool({
  id: "github_inbox_update",
  title: "Update notifications and subscriptions",
  description: "Mark notifications or change a subscription, for threads or a whole repo.",
  help: "done takes only threads. unwatch goes back to being notified when you take part; ignore silences even that. GitHub cannot mark a thread unread again.",
  toolset: "inbox",
  effect: "overwrite",
  input,
  output: z.object({
    action: z.string(),
    repo: z.string().nullable(),
    threads: z.array(z.string()).optional(),
    /** GitHub accepted the request, and is still marking them. */
    pending: z.boolean().optional(),
    errors: errorsResult,
  }),
  examples: [
    { action: "done", threads: [9000000001, 9000000002] },
    { action: "read", before: "2027-03-01T12:00:00Z" },
    { action: "watch", repo: "acme/widgets" },
  ],
  targets: async ({ repo }, context) => [
    repo ? slugOf((await context.repository(repo)).repo) : "inbox",
  ],

  async run(args, context) {
    checkSubject(args);
    const { action, threads = [] } = args;
    const { github, scope } = await openInbox(args.repo, context);
    const result = { action, repo: scope ? slugOf(scope.repo) : null, errors: {} };

    if (threads.length === 0) {
      if (scope && action !== "read" && action !== "done") {
        await setWatching(scope, action).catch(explainRefusal);
        return result;
      }
      const before = parseTime(args.before, "before");
      const pending = await markAllRead(github, scope, before).catch(explainRefusal);
      return pending ? { ...result, pending } : result;
    }

    const distinct = [...new Set(threads)];
    const failures: Record<string, ToolError> = {};
    await Promise.all(
      distinct.map(async (id) => {
        const outcome = await attempt(updateThread(github, id, action).catch(explainRefusal));
        if (outcome instanceof ToolError) failures[id] = outcome;
      }),
    );
    const updated = distinct.filter((id) => !failures[id]);
    if (updated.length === 0) throw Object.values(failures)[0];
    return { ...result, threads: updated, errors: stepErrors(failures) };
  },
});

function checkSubject(args: z.output<typeof input>): void {
  const { action, threads, repo, before } = args;
  const isWhole = action === "read" ? repo || before : action !== "done" && repo;
  const others = { read: ", repo or before", done: "" }[action as "read"] ?? " or repo";
  enforce(
    atMostOne(args, "threads", "repo"),
    atMostOne(args, "threads", "before"),
    before && action !== "read" && rejected("before goes only with action read.", "Leave it out."),
    !isGiven(threads) &&
      !isWhole &&
      rejected(`action ${action} needs to know what it is for.`, `Pass threads${others}.`),
  );
}
