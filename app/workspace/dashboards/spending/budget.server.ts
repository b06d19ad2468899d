import { z } from "zod";
import type { Context } from "~/access/operation.server";
import { toDecimal } from "~/platform/money";
import type { listsOf } from "../figures/lists.server";
import type { Span } from "../figures/period";
import type { Slice } from "../figures/sources.server";
import type { Tally } from "../figures/tally.server";
import { figureIfAny, figureView } from "../figures/views.server";
import type { spendingSources } from "./sources.server";

type Lists = Pick<ReturnType<typeof listsOf<keyof typeof spendingSources>>, "tally">;

export const budgetTotalView = z.object({
  currency: z.string(),
  budget: figureIfAny,
  spent: figureView,
  remaining: z.string().nullable(),
});

export const budgetLineView = budgetTotalView.extend({ categoryId: z.string(), category: z.string() });
export type BudgetLine = z.infer<typeof budgetLineView>;

function compare(budget: Tally, spent: Tally, slice: Slice & { currency: string }) {
  const { currency } = slice;
  const isSet = budget.count(slice) > 0;
  return {
    currency,
    budget: isSet ? budget.figure(slice) : null,
    spent: spent.figure(slice),
    remaining: isSet ? toDecimal(budget.quantity(slice) - spent.quantity(slice), currency) : null,
  };
}

/** A month's paid expenses against its budgets. What was spent in another currency gets a line of its own. */
export async function readBudget(context: Context, lists: Lists, month: Span) {
  const [budget, spent] = await Promise.all([
    lists.tally(context, "budget", month),
    lists.tally(context, "spent", month),
  ]);
  if (!budget || !spent) return null;

  const currencies = [...new Set([...budget.currencies(), ...spent.currencies()])];
  const lines = currencies.flatMap((currency) => {
    const facets = [...budget.facets({ currency }), ...spent.facets({ currency })];
    return [...new Map(facets.map(({ facet, name }) => [facet, name]))].map(([facet, name]): BudgetLine => ({
      categoryId: facet,
      category: name ?? "",
      ...compare(budget, spent, { facet, currency }),
    }));
  });
  return {
    totals: currencies.map((currency) => compare(budget, spent, { currency })),
    lines: lines.sort((one, other) => one.category.localeCompare(other.category, context.language)),
  };
}
