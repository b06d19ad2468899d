/** Writers for an import, which take a few statements however many contacts there are. */
import { eq } from "drizzle-orm";
import { v7 as newId } from "uuid";
import type { Transaction } from "~db/client.server";
import { insertMany } from "~db/insert-many";
import { contactNotes, contacts, contactTags, identities, searchTokens } from "~db/schema/contacts";
import type { Context } from "~/access/operation.server";
import { recordEvent, recordEvents, type Author } from "~/platform/events/record.server";
import type { ContactDetails } from "./details.server";
import { columnsOf, identitiesOf } from "./records.server";
import { tokensOf } from "./search/index-contact.server";

interface NewContact {
  id: string;
  details: ContactDetails;
  assignedTo: string;
}

export async function insertContacts(tx: Transaction, author: Author, list: NewContact[]): Promise<void> {
  const createdAt = author.now();
  const rows = list.map(({ id, details, assignedTo }) => ({
    id,
    ...columnsOf(details),
    assignedTo,
    createdAt,
    updatedAt: createdAt,
  }));
  const held = list.flatMap(({ id: contactId, details }) =>
    identitiesOf(details).map((identity) => ({ id: newId(), contactId, ...identity })),
  );
  const tags = list.flatMap(({ id: contactId, details }) => details.tags.map((tag) => ({ contactId, tag })));

  await insertMany(tx, contacts, rows);
  await insertMany(tx, identities, held);
  await insertMany(tx, contactTags, tags);
  await insertMany(
    tx,
    searchTokens,
    list.flatMap(({ id, details }) => tokensOf(id, details)),
  );
  await recordEvents(
    tx,
    author,
    list.map(({ id: contactId }) => ({ type: "contact.created", contactId })),
  );
}

export async function insertNotes(
  tx: Transaction,
  context: Context,
  notes: { id: string; contactId: string; body: string }[],
): Promise<void> {
  await insertMany(
    tx,
    contactNotes,
    notes.map((note) => ({ ...note, authorId: context.actor.userId })),
  );
  await recordEvents(
    tx,
    context,
    notes.map(({ id: noteId, contactId }) => ({ type: "contact.noted", contactId, noteId })),
  );
}

export async function withdrawNote(
  tx: Transaction,
  author: Author,
  contactId: string,
  noteId: string,
): Promise<void> {
  await tx.delete(contactNotes).where(eq(contactNotes.id, noteId));
  await recordEvent(tx, author, { type: "contact.noteDeleted", contactId });
}
