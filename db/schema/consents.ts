import { sql } from "drizzle-orm";
import { bigint, boolean, check, index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { instant, oneOf } from "../columns";
import { consentPurposes, marketingChannels } from "../vocabulary";
import { owningContact } from "./contacts";
import { users } from "./users";

/** Append-only: the newest row of a purpose and channel is what holds. */
export const consents = pgTable(
  "consents",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    contactId: owningContact(),
    purpose: text({ enum: consentPurposes }).notNull(),
    channel: text({ enum: marketingChannels }),
    granted: boolean().notNull(),
    /** The words that were agreed to, as they were shown. */
    text: text().notNull(),
    textVersion: integer().notNull(),
    /** The staff member who took it down, and how they got it. Null when the person ticked it. */
    recordedBy: uuid().references(() => users.id),
    evidence: text(),
    address: text(),
    at: instant().notNull(),
  },
  (table) => [
    index().on(table.contactId, table.purpose, table.channel, table.id),
    index().on(table.recordedBy),
    check("consents_purpose", oneOf(table.purpose, consentPurposes)),
    check("consents_channel", oneOf(table.channel, marketingChannels)),
    check(
      "consents_marketing_has_channel",
      sql`(${table.purpose} = 'marketing') = (${table.channel} is not null)`,
    ),
  ],
);
