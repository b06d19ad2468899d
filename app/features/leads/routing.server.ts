import { and, eq, inArray, isNull, ne, sql } from "drizzle-orm";
import type { Database, Transaction } from "~db/client.server";
import { groupMembers } from "~db/schema/access";
import { contacts, identities } from "~db/schema/contacts";
import { leadSources } from "~db/schema/leads";
import { users } from "~db/schema/users";
import type { Authority } from "~/access/authorities";
import { staffHolds } from "~/access/load-actor.server";
import { assignByRotation, shareWithGroup } from "~/features/contacts/change-access.server";
import type { ContactDetails } from "~/features/contacts/details.server";
import { lockContact } from "~/features/contacts/locks.server";
import { identitiesOf } from "~/features/contacts/records.server";
import { hasComeIn } from "~/features/users/staff-accounts.server";
import { isActiveStaff } from "~/features/users/staff.server";
import { defineSubscriber } from "~/platform/events/drain.server";
import { bySystem, type Author } from "~/platform/events/record.server";

/** The sources that the product names by itself. */
export const ownSourceCodes = ["contact_form", "sign_up", "whatsapp"];

export async function findSourceId(db: Database, code: string): Promise<string | null> {
  const [source] = await db
    .select({ id: leadSources.id })
    .from(leadSources)
    .where(and(eq(leadSources.code, code), isNull(leadSources.archivedAt)));
  return source?.id ?? null;
}

const isAvailableFor = (needs: Authority) =>
  and(isActiveStaff, hasComeIn, ne(users.status, "away"), staffHolds(needs));

/** The members of a group who can take a turn, in the order of the rotation, starting after `lastId`. */
export function listInTurn(db: Database, groupId: string, needs: Authority, lastId: string | null = null) {
  return db
    .select({ id: users.id, name: users.name })
    .from(groupMembers)
    .innerJoin(users, eq(users.id, groupMembers.userId))
    .where(and(eq(groupMembers.groupId, groupId), isAvailableFor(needs)))
    .orderBy(sql`${users.id} <= ${lastId}::uuid`, users.id);
}

/**
 * Who gets the next arrival from a source: its group, and the member whose turn it is among those who hold
 * `needs`. Arrivals at the same moment queue for the source's row, so each takes a turn of its own.
 */
export async function takeTurn(tx: Transaction, sourceId: string | null, needs: Authority) {
  const [source] = sourceId
    ? await tx.select().from(leadSources).where(eq(leadSources.id, sourceId)).for("no key update")
    : [];
  if (!source?.groupId) return { groupId: null, assignedTo: null };

  const [next] = source.rotates ? await listInTurn(tx, source.groupId, needs, source.lastAssignedTo) : [];
  if (next)
    await tx.update(leadSources).set({ lastAssignedTo: next.id }).where(eq(leadSources.id, source.id));
  return { groupId: source.groupId, assignedTo: next?.id ?? null };
}

/**
 * Someone who writes again goes to the one adviser who already has them, since a colleague would not be shown the
 * match. It goes to no group, whose members would learn from that of a contact whom they cannot see.
 */
export async function findOwnAdviser(db: Database, details: ContactDetails, needs: Authority) {
  const keys = identitiesOf(details).map(({ matchKey }) => matchKey);
  const [adviser, another] = await db
    .selectDistinct({ id: users.id })
    .from(identities)
    .innerJoin(contacts, eq(contacts.id, identities.contactId))
    .innerJoin(users, eq(users.id, contacts.assignedTo))
    .where(and(inArray(identities.matchKey, keys), isNull(contacts.archivedAt), isAvailableFor(needs)))
    .limit(2);
  return adviser && !another ? { groupId: null, assignedTo: adviser.id } : null;
}

/** Routes a contact that arrived by itself. One that staff have already taken is left as it is. */
export async function routeLead(tx: Transaction, author: Author, contactId: string): Promise<void> {
  const lead = await lockContact(tx, contactId);
  if (!lead || lead.assignedTo) return;

  const { groupId, assignedTo } = await takeTurn(tx, lead.sourceId, "customers:list");
  if (groupId) await shareWithGroup(tx, author, contactId, groupId);
  if (assignedTo) await assignByRotation(tx, author, contactId, assignedTo);
}

/** An address that is never confirmed takes nobody's turn. */
export const routeSignUp = defineSubscriber({
  on: ["contact.signedUp"],
  react: (tx, { contactId, at }) => routeLead(tx, bySystem(at), contactId),
});
