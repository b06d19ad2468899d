import { eq, sql } from "drizzle-orm";
import { v7 as newId } from "uuid";
import { only, type Database, type Transaction } from "~db/client.server";
import { insertFromJson } from "~db/insert-many";
import { contacts, contactTags, identities, searchTokens } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { defineRawStatement } from "~db/statement";
import { eventValues, recordingEvents, type Author } from "~/platform/events/record.server";
import { blankDetails, type ContactDetails } from "./details.server";
import { columnsOf, listsOf, type ContactRow } from "./records.server";

interface NewContact {
  id: string;
  details: ContactDetails;
  assignedTo: string | null;
}

const contactKeys = [...Object.keys(columnsOf(blankDetails)), "id", "assignedTo", "createdAt", "updatedAt"];
const identityKeys = ["id", "contactId", "kind", "value", "matchKey", "isPrimary", "documentKind"];

const insertAll = defineRawStatement<{ name: string; ownerName: string | null }>(sql`
  with added as (${insertFromJson(contacts, contactKeys, "contacts")} returning name, assigned_to),
    held as (${insertFromJson(identities, identityKeys, "held")}),
    tags as (${insertFromJson(contactTags, ["contactId", "tag"], "tags")}),
    tokens as (${insertFromJson(searchTokens, ["token", "contactId", "nameKey"], "tokens")}),
    ${recordingEvents}
  select name, (select name from ${users} where id = assigned_to) as "ownerName" from added limit 1`);

/** One statement, with their events, however many there are. It answers the names of the first and of its owner. */
export async function insertContacts(
  db: Database,
  author: Author,
  list: NewContact[],
  createdAt = author.now(),
) {
  const lists = list.map(({ id, details }) => listsOf(id, details));
  const rows = list.map(({ id, details, assignedTo }) => ({
    id,
    ...columnsOf(details),
    assignedTo,
    createdAt,
    updatedAt: createdAt,
  }));
  return insertAll(db, {
    contacts: JSON.stringify(rows),
    held: JSON.stringify(lists.flatMap(({ held }) => held)),
    tags: JSON.stringify(lists.flatMap(({ tags }) => tags)),
    tokens: JSON.stringify(lists.flatMap(({ tokens }) => tokens)),
    ...eventValues(
      author,
      list.map(({ id: contactId }) => ({ type: "contact.created", contactId })),
    ),
  });
}

export async function insertContact(
  tx: Transaction,
  author: Author,
  details: ContactDetails,
  assignedTo: string | null,
): Promise<ContactRow> {
  const id = newId();
  await insertContacts(tx, author, [{ id, details, assignedTo }]);
  return only(await tx.select().from(contacts).where(eq(contacts.id, id)));
}
