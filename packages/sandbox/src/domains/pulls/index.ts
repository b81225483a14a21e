import { asyncMerging } from "./async-merging.ts";
import { attachments } from "./attachments.ts";
import { branchDeletion } from "./branch-deletion.ts";
import { checks } from "./checks.ts";
import { lifecycle } from "./lifecycle.ts";
import { merging } from "./merging.ts";
import { reading } from "./reading.ts";
import { reviewers } from "./reviewers.ts";
import { reviews } from "./reviews.ts";
import { seed } from "./seed.ts";
import { stacks } from "./stacks.ts";

export const pulls = [
  reading,
  lifecycle,
  reviews,
  reviewers,
  checks,
  merging,
  asyncMerging,
  branchDeletion,
  stacks,
  attachments,
  { seed },
];
