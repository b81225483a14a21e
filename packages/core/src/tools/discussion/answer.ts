import * as z from "zod";
import { checkAll, rejected } from "../../errors.ts";
import { mutation } from "../../github/batch.ts";
import { MarkAnswerDocument, UnmarkAnswerDocument } from "../../github/operations.generated.ts";
import { quote, sameName } from "../../names.ts";
import { nameArg, repoArg } from "../../tool/args.ts";
import type { NumberedScope } from "../../tool/context.ts";
import { defineTool } from "../../tool/define.ts";
import { findRepository } from "../repo/lookup.ts";
import {
  describeWrite,
  discussionArg,
  discussionTargets,
  discussionWriteResult,
  findComment,
  findDiscussion,
  openDiscussion,
} from "./lookup.ts";

export const tool = defineTool({
  id: "github_discussion_answer",
  title: "Mark a discussion's answer",
  description: "Set a discussion's answer to a comment id, or none.",
  toolset: "discussions",
  effect: "overwrite",
  input: z.strictObject({
    discussion: discussionArg,
    repo: repoArg,
    comment: nameArg.meta({ help: "A comment's id, from the discussion's view; or none." }),
  }),
  output: z.object({
    ...discussionWriteResult,
    answer: z.string().nullable(),
    changed: z.boolean(),
  }),
  examples: [{ discussion: "acme-users/forum#1", comment: "none" }],
  targets: discussionTargets,

  async run(args, context) {
    const scope = await openDiscussion(args, context);
    const [repository, { category, answer }, comment] = await checkAll([
      findRepository(scope),
      findDiscussion(scope),
      sameName(args.comment, "none") ? undefined : findComment(scope, args.comment, "comment"),
    ]);
    if (comment && !category.isAnswerable) {
      throw rejected(
        `Discussions in ${quote(category.name)} take no answer.`,
        "Only those in a question-and-answer category do.",
      );
    }
    const changed = answer?.id !== comment?.id;
    const subject = comment ?? answer;
    if (changed && subject) await setAnswer(scope, subject.id, Boolean(comment));
    return { ...describeWrite(repository, scope), answer: comment?.id ?? null, changed };
  },
});

/** Marks the comment as the answer, or takes that mark off it. */
function setAnswer(scope: NumberedScope, id: string, isAnswer: boolean): Promise<boolean> {
  const holds = ({ answer }: { answer: { id: string } | null }) =>
    isAnswer ? answer?.id === id : !answer;
  return scope.github.apply(
    mutation(
      isAnswer ? MarkAnswerDocument : UnmarkAnswerDocument,
      { id },
      {
        read: ({ marking }) => (marking?.discussion && holds(marking.discussion)) || undefined,
        readBack: async () => holds(await findDiscussion(scope)),
      },
    ),
  );
}
