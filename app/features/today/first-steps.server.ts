import { eq, ne, sql, type SQL } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Database } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { events } from "~db/schema/events";
import { proceedings } from "~db/schema/proceedings";
import { ratingGroups } from "~db/schema/rating";
import { templateSteps } from "~db/schema/templates";
import { users } from "~db/schema/users";

/** How far a new installation has come, or null once it has opened a proceeding. */
export async function findFirstSteps(db: Database) {
  async function has(table: PgTable, where?: SQL, atLeast = 1): Promise<boolean> {
    const rows = await db
      .select({ one: sql`1` })
      .from(table)
      .where(where)
      .limit(atLeast);
    return rows.length === atLeast;
  }
  if (await has(proceedings)) return null;

  const [firm, team, template, scoring, contact] = await Promise.all([
    has(events, eq(events.type, "firm.changed")),
    has(users, ne(users.kind, "portal"), 2),
    has(templateSteps),
    has(ratingGroups),
    has(contacts),
  ]);
  return { firm, team, template, scoring, contact, proceeding: false };
}
