/** Expenses and budgets, which the project and finance dashboards both show. */
import { eq, sql, type SQL } from "drizzle-orm";
import { budgets, expenseCategories, expenses } from "~db/schema/expenses";
import { can } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { isSwitchedOn } from "~/access/workspace.server";
import { selectEntries, type Source } from "../figures/sources.server";

const byCategory = { facet: expenseCategories.id, facetName: expenseCategories.name };

const inFinance = (context: Context, query: SQL): SQL | undefined =>
  isSwitchedOn(context, "finance") ? sql`'/dashboards/finance?' || ${query}` : undefined;

/** Beside income, an expense is negative. */
export function selectExpenses(context: Context, status: "completed" | "pending", sign: 1 | -1): SQL | null {
  if (!can(context.actor, "expenses:manage")) return null;
  return selectEntries(
    {
      ...byCategory,
      id: expenses.id,
      kind: "expense",
      day: expenses.day,
      title: expenses.description,
      quantity: sql`${expenses.amount} * ${sign}`,
      currency: expenses.currency,
      status,
      link: inFinance(context, sql`'tab=expenses&dialog=expense.' || ${expenses.id}`),
    },
    sql`${expenses} join ${expenseCategories} on ${expenseCategories.id} = ${expenses.categoryId}
      where ${eq(expenses.isPaid, status === "completed")}`,
  );
}

function selectBudgets(context: Context): SQL | null {
  if (!can(context.actor, "expenses:manage")) return null;
  return selectEntries(
    {
      ...byCategory,
      id: budgets.categoryId,
      kind: "budget",
      day: budgets.month,
      quantity: budgets.amount,
      currency: budgets.currency,
      link: inFinance(context, sql`'tab=budgets&month=' || ${budgets.month}`),
    },
    sql`${budgets} join ${expenseCategories} on ${expenseCategories.id} = ${budgets.categoryId}`,
  );
}

export const spendingSources = {
  spent: { measure: "money", select: (context) => selectExpenses(context, "completed", 1) },
  budget: { measure: "money", select: selectBudgets },
} satisfies Record<string, Source>;
