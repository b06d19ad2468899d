import { and, eq, isNull, type SQL } from "drizzle-orm";
import { only, type Database } from "~db/client.server";
import { users } from "~db/schema/users";

export type UserRow = typeof users.$inferSelect;

export const getUser = async (db: Database, userId: string): Promise<UserRow> =>
  only(await db.select().from(users).where(eq(users.id, userId)));

export async function findActiveUser(db: Database, where: SQL) {
  const [user] = await db
    .select()
    .from(users)
    .where(and(where, isNull(users.deactivatedAt)));
  return user ?? null;
}
