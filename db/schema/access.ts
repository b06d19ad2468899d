import { sql } from "drizzle-orm";
import { check, index, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { id, oneOf } from "../columns";
import { readyRoles } from "../vocabulary";
import { contacts } from "./contacts";
import { users } from "./users";

export const roles = pgTable(
  "roles",
  {
    id: id(),
    /** Null for a role that came ready and was never renamed: each reader gets it in their language. */
    name: text().unique(),
    ready: text({ enum: readyRoles }).unique(),
  },
  (table) => [
    check("roles_ready", oneOf(table.ready, readyRoles)),
    check("roles_named", sql`${table.name} is not null or ${table.ready} is not null`),
  ],
);

export const roleAuthorities = pgTable(
  "role_authorities",
  {
    roleId: uuid()
      .notNull()
      .references(() => roles.id, { onDelete: "cascade" }),
    authority: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.roleId, table.authority] }),
    index().on(table.authority, table.roleId),
  ],
);

export const userRoles = pgTable(
  "user_roles",
  {
    userId: uuid()
      .notNull()
      .references(() => users.id),
    roleId: uuid()
      .notNull()
      .references(() => roles.id, { onDelete: "cascade" }),
  },
  (table) => [primaryKey({ columns: [table.userId, table.roleId] }), index().on(table.roleId, table.userId)],
);

export const groups = pgTable("groups", { id: id(), name: text().notNull().unique() });

export const groupMembers = pgTable(
  "group_members",
  {
    groupId: uuid()
      .notNull()
      .references(() => groups.id, { onDelete: "cascade" }),
    userId: uuid()
      .notNull()
      .references(() => users.id),
  },
  (table) => [
    primaryKey({ columns: [table.groupId, table.userId] }),
    index().on(table.userId, table.groupId),
  ],
);

export const contactShares = pgTable(
  "contact_shares",
  {
    contactId: uuid()
      .notNull()
      .references(() => contacts.id),
    groupId: uuid()
      .notNull()
      .references(() => groups.id, { onDelete: "cascade" }),
  },
  (table) => [
    primaryKey({ columns: [table.contactId, table.groupId] }),
    index().on(table.groupId, table.contactId),
  ],
);
