import type { Domain } from "../../domain.ts";
import { advisories } from "./advisories.ts";
import { alerts } from "./alerts.ts";
import { copilot } from "./copilot.ts";
import { discussions } from "./discussions/index.ts";
import { gists } from "./gists.ts";
import { notifications } from "./notifications.ts";
import { reactions } from "./reactions.ts";
import { restSearch } from "./search.ts";
import { statusUpdates } from "./status-updates.ts";
import { subIssueOrder } from "./sub-issue-order.ts";

export const extras: Domain[] = [
  restSearch,
  notifications,
  ...discussions,
  advisories,
  alerts,
  gists,
  reactions,
  subIssueOrder,
  statusUpdates,
  copilot,
];
