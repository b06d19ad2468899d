import { randomUUID } from "node:crypto";
import { and, eq, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { expenseCategories, expenses } from "~db/schema/expenses";
import { allOf } from "~db/sql";
import { today, type ResultOf } from "~/access/operation.server";
import { operationsOf } from "~/access/workspace.server";
import { listCurrencies } from "~/features/products/products.server";
import { day, flag, id, optional, text } from "~/platform/input/fields.server";
import { currency, readPositiveAmount, typedNumber } from "~/platform/input/money.server";
import { toDecimal } from "~/platform/money";
import { pagingFields } from "~/platform/paging/fields.server";
import { mapPage, paginate } from "~/platform/paging/paginate.server";
import { found, invalidField } from "~/platform/refusal";
import { categoryName, findOrAddCategory, listCategories } from "./categories.server";

const define = operationsOf("finance");
const needs = "expenses:manage";
const oneExpense = z.object({ expenseId: id });

const selectExpenses = (db: Database, where: SQL) =>
  db
    .select({ expense: expenses, category: expenseCategories.name })
    .from(expenses)
    .innerJoin(expenseCategories, eq(expenseCategories.id, expenses.categoryId))
    .where(where);

function toExpense({ expense, category }: { expense: typeof expenses.$inferSelect; category: string }) {
  const { id, description, amount, currency, day, isPaid } = expense;
  return { id, description, category, amount: toDecimal(amount, currency), currency, day, isPaid };
}
export type Expense = ReturnType<typeof toExpense>;

export const listExpenses = define({
  needs,
  input: z.object({
    categoryId: optional(id),
    status: optional(z.enum(["completed", "pending"])),
    ...pagingFields,
  }),

  async run({ db }, { categoryId, status, ...paging }) {
    const inCategory = categoryId ? eq(expenses.categoryId, categoryId) : undefined;
    const hasStatus = status ? eq(expenses.isPaid, status === "completed") : undefined;
    const page = await paginate(db, {
      paging,
      order: { key: expenses.day, id: expenses.id, descending: true },
      select: (within) => selectExpenses(db, allOf(within, inCategory, hasStatus)),
      placeOf: ({ expense }) => [expense.day, expense.id],
    });
    return mapPage(page, toExpense);
  },
});

/** What the forms of expenses and budgets start from, with the expense that `dialog` names. */
export const getSpendingForm = define({
  needs,
  input: z.object({ dialog: optional(text(200)) }),

  async run(context, { dialog }) {
    const { db } = context;
    const [name, expenseId] = dialog?.split(".") ?? [];
    const isEdit = name === "expense" && expenseId;
    return {
      expense: isEdit
        ? toExpense(found(await selectExpenses(db, eq(expenses.id, id.parse(expenseId)))))
        : null,
      categories: await listCategories(db),
      currencies: dialog ? await listCurrencies(context) : [],
      today: today(context),
      clientKey: randomUUID(),
    };
  },
});
export type SpendingForm = ResultOf<typeof getSpendingForm>;

export const saveExpense = define({
  needs,
  input: z.object({
    expenseId: optional(id),
    description: text(200),
    category: categoryName,
    amount: typedNumber,
    currency,
    day,
    isPaid: flag,
    clientKey: optional(text(100)),
  }),

  async run(context, { expenseId, category, clientKey, ...fields }) {
    const { db, firm, actor, now } = context;
    const amount = readPositiveAmount("amount", fields.amount, { ...fields, locale: firm.locale });
    if (fields.isPaid && fields.day > today(context)) throw invalidField("day", "finance.paidInTheFuture");

    await db.transaction(async (tx) => {
      const values = { ...fields, amount, categoryId: await findOrAddCategory(tx, category, expenseId) };
      if (expenseId)
        found(await tx.update(expenses).set(values).where(eq(expenses.id, expenseId)).returning());
      else
        await tx
          .insert(expenses)
          .values({ ...values, clientKey, createdBy: actor.userId, createdAt: now() })
          .onConflictDoNothing();
    });
  },
});

export const payExpense = define({
  needs,
  input: oneExpense,

  async run(context, { expenseId }) {
    await context.db
      .update(expenses)
      .set({ isPaid: true, day: today(context) })
      .where(and(eq(expenses.id, expenseId), eq(expenses.isPaid, false)));
  },
});

export const deleteExpense = define({
  needs,
  input: oneExpense,

  async run({ db }, { expenseId }) {
    await db.delete(expenses).where(eq(expenses.id, expenseId));
  },
});
