import { eq, exists, or, sql } from "drizzle-orm";
import { only, type Database, type Transaction } from "~db/client.server";
import { budgets, expenseCategories, expenses } from "~db/schema/expenses";
import { subquery } from "~db/sql";
import { text } from "~/platform/input/fields.server";

export const categoryName = text(60);

/** A category is made by naming it, whatever its case. */
export async function findOrAddCategory(tx: Transaction, name: string): Promise<string> {
  await tx.insert(expenseCategories).values({ name }).onConflictDoNothing();
  const isNamed = sql`lower(${expenseCategories.name}) = lower(${name})`;
  return only(await tx.select().from(expenseCategories).where(isNamed)).id;
}

/** Those in use, so that a misspelt one goes away with its last expense. */
export function listCategories(db: Database): Promise<{ id: string; name: string }[]> {
  const uses = [expenses, budgets].map((table) =>
    exists(subquery.select().from(table).where(eq(table.categoryId, expenseCategories.id))),
  );
  return db
    .select()
    .from(expenseCategories)
    .where(or(...uses))
    .orderBy(expenseCategories.name);
}
