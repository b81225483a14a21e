// Figures for a peer that cannot be run here. They are shown as counted, and never scored.
import type { Job } from "./job.ts";
import type { Figures } from "./run-jobs.ts";

type Counts = Partial<Pick<Figures, "calls" | "requests" | "roundTrips">>;

/** By peer, then job number. A job that is missing is one that the peer cannot do. */
const COUNTED: Record<string, Record<number, Counts>> = {
  // Of gh 2.102. Job 9 needs its stack extension, which takes at least this many.
  gh: {
    1: { calls: 1, roundTrips: 2 },
    2: { calls: 1, roundTrips: 2 },
    3: { calls: 3, roundTrips: 17 },
    4: { calls: 27, roundTrips: 130 },
    5: { calls: 2, roundTrips: 2 },
    6: { calls: 2, roundTrips: 6 },
    7: { calls: 1, roundTrips: 1 },
    8: { calls: 63, roundTrips: 66 },
    9: { calls: 1, roundTrips: 5 },
    10: { calls: 2, roundTrips: 5 },
  },
  // From its source of August 2026. Job 8 is its best case, with the same values for every item.
  official: {
    1: { calls: 5, requests: 7 },
    2: { calls: 1, requests: 1 },
    3: { calls: 6, requests: 13 },
    4: { calls: 34, requests: 62 },
    5: { calls: 5, requests: 7 },
    6: { calls: 2, requests: 7 },
    7: { calls: 7, requests: 20 },
    8: { calls: 3, requests: 69 },
  },
};

export function countedFor(peer: string, { number = 0 }: Job): Counts | undefined {
  return COUNTED[peer]?.[number];
}

/** What stands in the place of a time that was not taken. */
export function absenceOf(peer: string, job: Job): string {
  return countedFor(peer, job) ? "not run" : "cannot";
}
