import { boolean, check, index, integer, pgTable, text, uuid, type AnyPgColumn } from "drizzle-orm/pg-core";
import { id, instant, oneOf, translations } from "../columns";
import { stageKinds } from "../vocabulary";
import { users } from "./users";

/** A link's `utm_…` values, by what follows the underscore. */
export type Utm = Partial<Record<"source" | "medium" | "campaign" | "term" | "content", string>>;

export const leadStages = pgTable(
  "lead_stages",
  {
    id: id(),
    names: translations(),
    kind: text({ enum: stageKinds }).notNull(),
    position: integer().notNull(),
  },
  (table) => [check("lead_stages_kind", oneOf(table.kind, stageKinds))],
);

export const leadSources = pgTable(
  "lead_sources",
  {
    id: id(),
    /** What a link names it by. The product itself uses `contact_form`, `sign_up` and `whatsapp`. */
    code: text().notNull().unique(),
    names: translations(),
    /** Its foreign key is in a hand-written migration, since the file of `groups` imports this one. */
    groupId: uuid(),
    /** Whether each new lead is also assigned to the group's next member. */
    rotates: boolean().notNull().default(true),
    lastAssignedTo: uuid().references((): AnyPgColumn => users.id),
    archivedAt: instant(),
  },
  (table) => [index().on(table.groupId), index().on(table.lastAssignedTo)],
);
