import { addDays, type Day } from "~/platform/days";

export interface Span {
  start: Day;
  /** Without one, it lasts until today. */
  end?: Day;
}

/** Its first and last days, neither of which any span covers. */
export interface Gap {
  from: Day;
  to: Day;
}

const later = (one: Day, other: Day): Day => (one > other ? one : other);

/** The runs of days between the spans that none of them covers, earliest first. */
export function findGaps(spans: Span[], today: Day): Gap[] {
  const gaps: Gap[] = [];
  let coveredUntil: Day | undefined;

  for (const { start, end = today } of spans.toSorted((one, other) => one.start.localeCompare(other.start))) {
    if (coveredUntil && addDays(coveredUntil, 1) < start) {
      gaps.push({ from: addDays(coveredUntil, 1), to: addDays(start, -1) });
    }
    coveredUntil = later(coveredUntil ?? start, later(start, end));
  }
  return gaps;
}
