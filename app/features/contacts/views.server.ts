import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { users } from "~db/schema/users";
import { defineStatement } from "~db/statement";
import { namedView } from "~/features/users/views.server";
import { contactDetails, type ContactDetails } from "./details.server";
import { readDetails, type ContactRow } from "./records.server";

export const contactSummary = z.object({
  id: z.string(),
  name: z.string(),
  ...contactDetails.pick({
    type: true,
    firstName: true,
    lastName: true,
    birthDate: true,
    city: true,
    tags: true,
  }).shape,
  email: z.string().nullable(),
  phone: z.string().nullable().describe("In E.164"),
  assignedTo: namedView.nullable(),
  createdAt: z.iso.datetime(),
  archivedAt: z.iso.datetime().nullable(),
});
export type ContactSummary = z.infer<typeof contactSummary>;

export const contactView = contactSummary.extend(contactDetails.shape);
export type ContactView = z.infer<typeof contactView>;

const selectOwner = defineStatement((db) =>
  db
    .select({ id: users.id, name: users.name })
    .from(users)
    .where(eq(users.id, sql.placeholder("userId"))),
);

export async function toContactView(
  db: Database,
  row: ContactRow,
  known?: ContactDetails,
): Promise<ContactView> {
  const [details, [owner]] = await Promise.all([
    known ?? readDetails(db, row),
    row.assignedTo ? selectOwner(db, { userId: row.assignedTo }) : [],
  ]);
  return viewOf(row, details, owner ?? null);
}

export function viewOf(
  row: Pick<ContactRow, "id" | "name" | "createdAt" | "archivedAt">,
  details: ContactDetails,
  assignedTo: ContactView["assignedTo"],
): ContactView {
  return {
    id: row.id,
    name: row.name,
    ...details,
    email: details.emails[0] ?? null,
    phone: details.phones[0] ?? null,
    assignedTo,
    createdAt: row.createdAt.toISOString(),
    archivedAt: row.archivedAt?.toISOString() ?? null,
  };
}
