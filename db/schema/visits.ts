import { index, pgTable } from "drizzle-orm/pg-core";
import { id, instant } from "../columns";
import { owningContact } from "./contacts";

/** One sign-in to the portal. It outlives its session. */
export const visits = pgTable(
  "visits",
  { id: id(), contactId: owningContact(), at: instant().notNull() },
  (table) => [index().on(table.contactId, table.at), index().on(table.at)],
);
