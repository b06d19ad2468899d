import { z } from "zod";
import { today, type Context } from "~/access/operation.server";
import { startingFromContacts } from "~/access/visibility.server";
import { operationsOf } from "~/access/workspace.server";
import { addDays, type Day } from "~/platform/days";
import { optional } from "~/platform/input/fields.server";
import { currency as currencyField } from "~/platform/input/money.server";
import { timelineOf } from "../figures/charts.server";
import { monthOf, type Span } from "../figures/period";
import type { Slice } from "../figures/sources.server";
import type { Tally } from "../figures/tally.server";
import { entryView, figureIfAny, spanView, timelineView } from "../figures/views.server";
import { budgetLineView, readBudget } from "../spending/budget.server";
import { financeLists as lists } from "./sources.server";

const totalsView = z.record(z.enum(["received", "spent", "balance", "receivable", "payable"]), figureIfAny);
type Totals = z.infer<typeof totalsView>;
type Tallies = Record<keyof Totals, Tally | null>;

const statementView = spanView
  .extend({ status: z.enum(["paid", "pending"]), totals: totalsView })
  .nullable()
  .describe("Null for a month in which nothing was paid or fell due");

export const financeView = z.object({
  today: z.string(),
  currency: z.string().describe("Of the balance, the statements and the totals that are due"),
  currencies: z.array(z.string()).describe("Those in which anything is recorded"),
  accountBalance: totalsView.nullable(),
  currentStatement: statementView,
  previousStatement: statementView,
  statements: timelineView.nullable().describe("Up to 12 months"),
  recentTransactions: z.array(entryView),
  due: z.object({ overdue: figureIfAny, upcoming: figureIfAny, entries: z.array(entryView) }),
  budget: z.array(budgetLineView).nullable(),
});
export type Finance = z.infer<typeof financeView>;

function totalsOf({ received, spent, balance, receivable, payable }: Tallies, slice: Slice): Totals {
  return {
    received: received && received.figure(slice),
    spent: spent && spent.figure(slice),
    balance: balance && balance.figure(slice),
    receivable: receivable && receivable.figure(slice),
    payable: payable && payable.figure(slice),
  };
}

function statementOf(tallies: Tallies, month: Span, currency: string): Finance["currentStatement"] {
  const slice = { ...month, currency };
  const hasAny = (...some: (Tally | null)[]): boolean => some.some((tally) => tally?.count(slice));
  if (!hasAny(...Object.values(tallies))) return null;
  const status = hasAny(tallies.receivable, tallies.payable) ? "pending" : "paid";
  return { ...month, status, totals: totalsOf(tallies, slice) };
}

/** The last twelve, or as few as six where the records begin later. */
function monthsOf({ received, spent }: Tallies, day: Day, currency: string): Span[] {
  return Array.from({ length: 12 }, (_each, index) => monthOf(day, index - 11)).filter(
    ({ until }, index) => index >= 6 || [received, spent].some((tally) => tally?.count({ until, currency })),
  );
}

/** A busy firm's are all of the last week, which spares sorting every payment that it has had. */
async function listLatest(context: Context, until: Day) {
  const size = 8;
  const fresh = await lists.first(context, "transactions", size, { from: addDays(until, -7), until });
  return fresh.length === size ? fresh : lists.first(context, "transactions", size, { until });
}

export const getFinance = operationsOf("finance")({
  input: z.object({ currency: optional(currencyField).describe("By default, the firm's") }),

  async run(visit, input): Promise<Finance> {
    const context = startingFromContacts(visit);
    const day = today(context);
    const [received, spent, balance, receivable, payable, recentTransactions, entries, budget] =
      await Promise.all([
        lists.tally(context, "received"),
        lists.tally(context, "spent"),
        lists.tally(context, "balance"),
        lists.tally(context, "receivable"),
        lists.tally(context, "payable"),
        listLatest(context, day),
        lists.first(context, "due", 6),
        readBudget(context, lists, monthOf(day)),
      ]);
    const tallies = { received, spent, balance, receivable, payable };
    const currencies = [
      ...new Set(Object.values(tallies).flatMap((tally) => tally?.currencies() ?? [])),
    ].sort();
    const usual = currencies.find((each) => each === context.firm.currency) ?? currencies[0];
    const currency = input.currency ?? usual ?? context.firm.currency;
    const isUsed = currencies.includes(currency);
    const owed = isUsed ? receivable : null;

    return {
      today: day,
      currency,
      currencies,
      accountBalance: isUsed ? totalsOf(tallies, { currency }) : null,
      currentStatement: statementOf(tallies, monthOf(day), currency),
      previousStatement: statementOf(tallies, monthOf(day, -1), currency),
      statements: isUsed
        ? timelineOf(monthsOf(tallies, day, currency), {
            received: [received, { currency }],
            spent: [spent, { currency }],
          })
        : null,
      recentTransactions,
      due: {
        overdue: owed && owed.figure({ currency, until: addDays(day, -1) }),
        upcoming: owed && owed.figure({ currency, from: day, until: addDays(day, 30) }),
        entries,
      },
      budget: budget && budget.lines,
    };
  },
});
