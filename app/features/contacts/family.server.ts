import { and, eq, or, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database, Transaction } from "~db/client.server";
import { contactShares } from "~db/schema/access";
import { contacts, relations } from "~db/schema/contacts";
import { relationKinds, type Kinship } from "~db/vocabulary";
import type { Actor } from "~/access/actor";
import { defineOperation } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { recordEvent, type Author } from "~/platform/events/record.server";
import { flag, id, text } from "~/platform/input/fields.server";
import { invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { applyChanges, blankDetails, detailChanges } from "./details.server";
import { listLikelyDuplicates } from "./duplicates.server";
import { oneContact } from "./get-contact.server";
import { insertContact } from "./insert-contacts.server";
import { findVisibleContact, lockVisibleContact, requireNotRestricted } from "./records.server";

type Relation = typeof relations.$inferSelect;

const seenFromRelative: Record<Relation["kind"], Kinship> = {
  spouse: "spouse",
  child: "parent",
  parent: "child",
  sponsor: "sponsored",
};

/** A contact's relatives, as far as the actor sees them: kinship itself grants no access. */
export async function listVisibleRelatives(db: Database, actor: Actor, contactId: string) {
  const otherEnd = sql`case ${relations.contactId} when ${contactId} then ${relations.relativeId}
    else ${relations.contactId} end`;
  const rows = await db
    .select({ id: contacts.id, name: contacts.name, birthDate: contacts.birthDate, relation: relations })
    .from(relations)
    .innerJoin(contacts, eq(contacts.id, otherEnd))
    .where(
      and(
        or(eq(relations.contactId, contactId), eq(relations.relativeId, contactId)),
        visibleTo(actor, contacts.id),
      ),
    )
    .orderBy(contacts.birthDate, contacts.nameKey);

  return rows.map(({ relation, ...relative }) => ({
    ...relative,
    kinship: relation.contactId === contactId ? relation.kind : seenFromRelative[relation.kind],
  }));
}

export const listFamily = defineOperation({
  needs: "customers:list",
  input: oneContact,

  async run({ db, actor }, { contactId }) {
    await findVisibleContact(db, actor, contactId);
    return listVisibleRelatives(db, actor, contactId);
  },
});

async function link(tx: Transaction, author: Author, relation: Relation): Promise<void> {
  const [linked] = await tx.insert(relations).values(relation).onConflictDoNothing().returning();
  if (!linked) throw invalidField("relativeId", "contacts.alreadyLinked");
  await recordOnBoth(tx, author, "contact.linked", relation);
}

async function recordOnBoth(
  tx: Transaction,
  author: Author,
  type: "contact.linked" | "contact.unlinked",
  { contactId, relativeId }: Relation,
): Promise<void> {
  await recordEvent(tx, author, { type, contactId, relativeId });
  await recordEvent(tx, author, { type, contactId: relativeId, relativeId: contactId });
}

export const linkRelative = defineOperation({
  needs: "customers:update",
  input: oneContact.extend({ relativeId: id, kind: z.enum(relationKinds) }),

  run: (context, relation) =>
    transact(context.db, async (tx) => {
      requireNotRestricted(await lockVisibleContact(tx, context.actor, relation.contactId));
      requireNotRestricted(await lockVisibleContact(tx, context.actor, relation.relativeId));
      if (relation.contactId === relation.relativeId)
        throw invalidField("relativeId", "contacts.ownRelative");
      await link(tx, context, relation);
    }),
});

/** For someone who is not a contact yet, such as a child. They start out seen by the same staff. */
export const addRelative = defineOperation({
  needs: ["customers:update", "customers:create"],
  input: oneContact.extend({
    kind: z.enum(relationKinds),
    despiteDuplicates: flag,
    firstName: text(100),
    ...detailChanges.pick({ lastName: true, birthDate: true }).shape,
  }),

  run: (context, { contactId, kind, despiteDuplicates, ...person }) =>
    transact(context.db, async (tx) => {
      const contact = await lockVisibleContact(tx, context.actor, contactId);
      requireNotRestricted(contact);
      const { type, language, assignedTo } = contact;
      const details = applyChanges(context, { ...blankDetails, type, language }, person);
      const duplicates = despiteDuplicates ? [] : await listLikelyDuplicates({ ...context, db: tx }, details);
      if (duplicates.length > 0) return { duplicates, relativeId: null };

      const relative = await insertContact(tx, context, details, assignedTo);

      for (const { groupId } of await tx
        .select()
        .from(contactShares)
        .where(eq(contactShares.contactId, contactId))) {
        await tx.insert(contactShares).values({ contactId: relative.id, groupId });
      }
      await link(tx, context, { contactId, relativeId: relative.id, kind });
      return { duplicates, relativeId: relative.id };
    }),
});

export const unlinkRelative = defineOperation({
  needs: "customers:update",
  input: oneContact.extend({ relativeId: id }),

  run: (context, { contactId, relativeId }) =>
    transact(context.db, async (tx) => {
      await lockVisibleContact(tx, context.actor, contactId);
      await lockVisibleContact(tx, context.actor, relativeId);
      const between = (one: string, other: string) =>
        and(eq(relations.contactId, one), eq(relations.relativeId, other));
      const [relation] = await tx
        .delete(relations)
        .where(or(between(contactId, relativeId), between(relativeId, contactId)))
        .returning();
      if (relation) await recordOnBoth(tx, context, "contact.unlinked", relation);
    }),
});
