import { eq, isNull, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { z } from "zod";
import { contacts } from "~db/schema/contacts";
import type { Actor } from "~/access/actor";
import { id, optional } from "~/platform/input/fields.server";

export const assigneeFilter = optional(z.union([z.enum(["me", "nobody"]), id])).describe(
  "A user's id, `me` or `nobody`",
);

export function isAssignedTo(assignee: SQLWrapper, filter: string | null | undefined, actor: Actor): SQL {
  if (!filter) return sql`true`;
  return filter === "nobody"
    ? isNull(assignee)
    : eq(sql`${assignee}`, filter === "me" ? actor.userId : filter);
}

/** Who looks after something: the first of these rows that has an assignee, or else the contact's. */
export function responsibleFor(...rows: { assignedTo: SQLWrapper }[]): SQL<string | null> {
  const assignees = [...rows, contacts].map(({ assignedTo }) => assignedTo);
  return sql`coalesce(${sql.join(assignees, sql`, `)})`;
}
