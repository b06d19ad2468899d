import type { Day } from "~/platform/days";
import { splitEvenly } from "~/platform/money";

export interface Due {
  dueOn: Day;
  amount: bigint;
}

export const mostInstalments = 60;

/** The same day of each month, or the last day of a month that is too short for it. */
export function monthlyDays(first: Day, count: number): Day[] {
  const [year = 0, month = 1, day = 1] = first.split("-").map(Number);
  return Array.from({ length: count }, (_unused, later) => {
    const time = Math.min(Date.UTC(year, month - 1 + later, day), Date.UTC(year, month + later, 0));
    return new Date(time).toISOString().slice(0, 10);
  });
}

/** Null when the total is too small for that many. */
export function spreadOver(days: Day[], total: bigint, currency: string): Due[] | null {
  const amounts = splitEvenly(total, days.length, currency);
  return amounts && amounts.map((amount, index) => ({ dueOn: days[index] as Day, amount }));
}

export const byDay = (dues: Due[]): Due[] =>
  dues.toSorted((one, other) => one.dueOn.localeCompare(other.dueOn));

interface Standing extends Due {
  id: string;
  paid: bigint;
}

/**
 * The whole schedule, once what is still owed falls due as `dues` say. Each open instalment in turn takes one of
 * them on top of what it has been paid. One that is left over closes at what it was paid, or goes.
 */
export function reschedule(instalments: Standing[], dues: Due[]): (Due & { id?: string })[] {
  const waiting = byDay(dues);
  const kept = instalments.flatMap(({ id, dueOn, amount, paid }) => {
    const due = paid < amount ? waiting.shift() : undefined;
    if (due) return { id, dueOn: due.dueOn, amount: paid + due.amount };
    return paid > 0n ? { id, dueOn, amount: paid } : [];
  });
  return [...kept, ...waiting];
}
