import { check, index, pgTable, primaryKey, text, uuid, type AnyPgColumn } from "drizzle-orm/pg-core";
import { id, oneOf } from "../columns";
import { workspaceApps } from "../vocabulary";
import { owningUser } from "./users";

/** One person's tags or labels in one workspace app. Only the mailbox's have a slug and a colour. */
export const labels = pgTable(
  "labels",
  {
    id: id(),
    ownerId: owningUser(),
    app: text({ enum: workspaceApps }).notNull(),
    title: text().notNull(),
    slug: text(),
    color: text(),
  },
  (table) => [index().on(table.ownerId, table.app), check("labels_app", oneOf(table.app, workspaceApps))],
);

/** The table that says which of an app's items carry which labels. */
export const labelLinks = (name: string, item: () => AnyPgColumn) =>
  pgTable(
    name,
    {
      itemId: uuid().notNull().references(item, { onDelete: "cascade" }),
      labelId: uuid()
        .notNull()
        .references(() => labels.id, { onDelete: "cascade" }),
    },
    (table) => [primaryKey({ columns: [table.itemId, table.labelId] }), index().on(table.labelId)],
  );

export type LabelLinks = ReturnType<typeof labelLinks>;
