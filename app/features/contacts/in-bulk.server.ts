/** Writers for an import, which take a few statements however many notes there are. */
import { eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { insertMany } from "~db/insert-many";
import { contactNotes } from "~db/schema/contacts";
import type { Context } from "~/access/operation.server";
import { recordEvent, recordEvents, type Author } from "~/platform/events/record.server";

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
