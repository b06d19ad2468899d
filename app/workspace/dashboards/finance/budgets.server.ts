import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { budgets } from "~db/schema/expenses";
import { today, type ResultOf } from "~/access/operation.server";
import { operationsOf } from "~/access/workspace.server";
import { day, id, optional } from "~/platform/input/fields.server";
import { currency, readAmount, typedNumber } from "~/platform/input/money.server";
import { firstOfMonth } from "~/platform/weeks";
import { monthOf } from "../figures/period";
import { readBudget } from "../spending/budget.server";
import { categoryName, findOrAddCategory } from "./categories.server";
import { financeLists } from "./sources.server";

const define = operationsOf("finance");
const needs = "expenses:manage";

/** Any day of it. */
const month = day.transform((anyDay) => firstOfMonth(anyDay));

export const listBudgets = define({
  needs,
  input: z.object({ month: optional(month) }),

  async run(context, input) {
    const span = monthOf(input.month ?? today(context));
    const budget = await readBudget(context, financeLists, span);
    const earlier = await context.db
      .select()
      .from(budgets)
      .where(eq(budgets.month, firstOfMonth(span.from, -1)));
    const lines = budget?.lines ?? [];
    const isMissing = ({ categoryId }: { categoryId: string }): boolean =>
      !lines.some((line) => line.budget && line.categoryId === categoryId);
    return { month: span.from, lines, canCopy: earlier.some(isMissing) };
  },
});
export type Budgets = ResultOf<typeof listBudgets>;

export const setBudget = define({
  needs,
  input: z.object({ month, category: categoryName, amount: typedNumber, currency }),

  async run({ db, firm }, { month, category, currency, ...typed }) {
    const amount = readAmount("amount", typed.amount, { currency, locale: firm.locale });
    await db.transaction(async (tx) => {
      await tx
        .insert(budgets)
        .values({ categoryId: await findOrAddCategory(tx, category), month, amount, currency })
        .onConflictDoUpdate({ target: [budgets.categoryId, budgets.month], set: { amount, currency } });
    });
  },
});

export const removeBudget = define({
  needs,
  input: z.object({ month, categoryId: id }),

  async run({ db }, { month, categoryId }) {
    await db.delete(budgets).where(and(eq(budgets.month, month), eq(budgets.categoryId, categoryId)));
  },
});

/** Brings the month before into this one. A budget that is already set stays as it is. */
export const copyBudgets = define({
  needs,
  input: z.object({ month }),

  async run({ db }, { month }) {
    const earlier = await db
      .select()
      .from(budgets)
      .where(eq(budgets.month, firstOfMonth(month, -1)));
    if (earlier.length === 0) return;
    await db
      .insert(budgets)
      .values(earlier.map((budget) => ({ ...budget, month })))
      .onConflictDoNothing();
  },
});
