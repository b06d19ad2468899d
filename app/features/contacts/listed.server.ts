/** A contact as a row of any list. */
import { and, eq, isNull, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { contacts, contactTags, identities } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { arrayOf, inIso, scalar, subquery } from "~db/sql";
import { defineFilling } from "~db/statement";
import type { ResultOf } from "~/access/operation.server";
import { avatarUrl } from "~/features/users/views.server";
import { formatPhone } from "./phones.server";

const account = alias(users, "account");

const primaryIdentity = (kind: "email" | "phone") =>
  scalar<string | null>(
    subquery
      .select({ value: identities.value })
      .from(identities)
      .where(
        and(
          eq(identities.contactId, contacts.id),
          eq(identities.kind, sql.raw(`'${kind}'`)),
          sql`${identities.isPrimary}`,
        ),
      ),
  );

export const tagsOfContact = (where?: SQL) =>
  subquery
    .select({ tag: contactTags.tag })
    .from(contactTags)
    .where(and(eq(contactTags.contactId, contacts.id), where));

export const fillContacts = defineFilling((page) =>
  subquery
    .select({
      id: contacts.id,
      name: contacts.name,
      type: contacts.type,
      firstName: contacts.firstName,
      lastName: contacts.lastName,
      birthDate: contacts.birthDate,
      city: contacts.city,
      nameKey: contacts.nameKey,
      scoreKey: contacts.scoreKey,
      createdAt: inIso(contacts.createdAt),
      archivedAt: scalar<string | null>(inIso(contacts.archivedAt)),
      stageId: contacts.stageId,
      lostReason: contacts.lostReason,
      sourceId: contacts.sourceId,
      score: contacts.score,
      verdict: contacts.verdict,
      email: primaryIdentity("email"),
      phone: primaryIdentity("phone"),
      tags: arrayOf<string>(tagsOfContact().orderBy(contactTags.tag)),
      ownerId: users.id,
      ownerName: users.name,
      accountId: account.id,
      avatarId: account.avatarId,
    })
    .from(contacts)
    .innerJoin(page.rows, eq(page.id, contacts.id))
    .leftJoin(users, eq(users.id, contacts.assignedTo))
    .leftJoin(account, and(eq(account.contactId, contacts.id), isNull(account.deactivatedAt)))
    .orderBy(page.place),
);

export type Listed = ResultOf<typeof fillContacts>[number];

export const toSummary = (contact: Listed) => ({
  id: contact.id,
  name: contact.name,
  type: contact.type,
  firstName: contact.firstName,
  lastName: contact.lastName,
  birthDate: contact.birthDate,
  city: contact.city,
  email: contact.email,
  phone: contact.phone,
  tags: contact.tags,
  assignedTo: contact.ownerId === null ? null : { id: contact.ownerId, name: contact.ownerName ?? "" },
  avatar: contact.accountId && avatarUrl({ id: contact.accountId, avatarId: contact.avatarId }),
  displayPhone: contact.phone && formatPhone(contact.phone),
  createdAt: contact.createdAt,
  archivedAt: contact.archivedAt,
});
