import { and, eq, inArray, isNull, type SQL } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { groups } from "~db/schema/access";
import { users } from "~db/schema/users";
import { defineOperation, noInput } from "~/access/operation.server";
import { seesContact } from "~/access/visibility.server";
import { invalidField } from "~/platform/refusal";

function selectStaff(db: Database, where?: SQL) {
  return db
    .select({ id: users.id, name: users.name })
    .from(users)
    .where(and(inArray(users.kind, ["administrator", "staff"]), isNull(users.deactivatedAt), where))
    .orderBy(users.name);
}

export const listStaff = defineOperation({
  needs: "staff",
  input: noInput,
  run: ({ db }) => selectStaff(db),
});

export const listGroups = defineOperation({
  needs: "staff",
  input: noInput,
  run: ({ db }) => db.select().from(groups).orderBy(groups.name),
});

/** The colleagues who can be handed work on a contact. */
export const listAssignable = (db: Database, contactId: string) => selectStaff(db, seesContact(contactId));

export async function requireStaffMember(db: Database, userId: string): Promise<void> {
  const [member] = await selectStaff(db, eq(users.id, userId));
  if (!member) throw invalidField("assignedTo", "auth.unknownColleague");
}

export async function requireAssignable(db: Database, contactId: string, userId: string): Promise<void> {
  const [member] = await selectStaff(db, and(eq(users.id, userId), seesContact(contactId)));
  if (!member) throw invalidField("assignedTo", "auth.cannotSeeContact");
}
