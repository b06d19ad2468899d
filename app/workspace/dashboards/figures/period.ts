import { addDays, type Day } from "~/platform/days";
import { firstOfMonth } from "~/platform/weeks";

/** Both ends are included. */
export interface Span {
  from: Day;
  until: Day;
}

export const bucketDays = 8;
export const periodLengths = ["32", "64", "96"] as const;
export const usualLength = "64";

/** Oldest first. They are counted back from the last day, so the newest is never a part of one. */
export function bucketsOf({ from, until }: Span): Span[] {
  const buckets: Span[] = [];
  for (let end = until; end >= from; end = addDays(end, -bucketDays))
    buckets.unshift({ from: addDays(end, 1 - bucketDays), until: end });
  return buckets;
}

export const daysEnding = (until: Day, days: number): Span => ({ from: addDays(until, 1 - days), until });

export const monthOf = (day: Day, monthsAway = 0): Span => ({
  from: firstOfMonth(day, monthsAway),
  until: addDays(firstOfMonth(day, monthsAway + 1), -1),
});
