import { and, eq, exists, ne, or, sql } from "drizzle-orm";
import { only, type Database, type Transaction } from "~db/client.server";
import { budgets, expenseCategories, expenses } from "~db/schema/expenses";
import { subquery } from "~db/sql";
import { text } from "~/platform/input/fields.server";
import { isSameName } from "~/platform/names";

export const categoryName = text(60);

/** A category is made by naming it, whatever its case and accents. Its only expense can correct its accents. */
export async function findOrAddCategory(
  tx: Transaction,
  name: string,
  editedId?: string | null,
): Promise<string> {
  const alike = (await listCategories(tx, editedId)).filter((category) => isSameName(category.name, name));
  const known = alike.find((category) => category.name === name) ?? alike[0];
  if (known) return known.id;

  await tx.insert(expenseCategories).values({ name }).onConflictDoNothing();
  const isNamed = sql`lower(${expenseCategories.name}) = lower(${name})`;
  return only(await tx.select().from(expenseCategories).where(isNamed)).id;
}

/** Those in use, so that a misspelt one goes away with its last expense. */
export function listCategories(
  db: Database,
  exceptExpenseId?: string | null,
): Promise<{ id: string; name: string }[]> {
  const isAnother = exceptExpenseId ? ne(expenses.id, exceptExpenseId) : undefined;
  const uses = [
    subquery
      .select()
      .from(expenses)
      .where(and(eq(expenses.categoryId, expenseCategories.id), isAnother)),
    subquery.select().from(budgets).where(eq(budgets.categoryId, expenseCategories.id)),
  ];
  return db
    .select()
    .from(expenseCategories)
    .where(or(...uses.map(exists)))
    .orderBy(expenseCategories.name);
}
