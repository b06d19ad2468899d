import { sql } from "drizzle-orm";
import { check, index, pgTable, primaryKey, uuid } from "drizzle-orm/pg-core";
import { owningContact } from "./contacts";

/** The id of a contact that was merged away, so that old links lead to the survivor. */
export const contactAliases = pgTable(
  "contact_aliases",
  { oldId: uuid().primaryKey(), contactId: owningContact() },
  (table) => [index().on(table.contactId)],
);

/** Two contacts who look alike, and whom staff have said are different people. */
export const distinctPairs = pgTable(
  "distinct_pairs",
  { contactId: owningContact(), otherId: owningContact() },
  (table) => [
    primaryKey({ columns: [table.contactId, table.otherId] }),
    index().on(table.otherId),
    check("distinct_pairs_order", sql`${table.contactId} < ${table.otherId}`),
  ],
);
