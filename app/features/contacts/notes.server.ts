import { and, eq } from "drizzle-orm";
import { only } from "~db/client.server";
import { contactNotes } from "~db/schema/contacts";
import { defineOperation } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { id, text } from "~/platform/input/fields.server";
import { forbidden, found } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { oneContact } from "./get-contact.server";
import { lockVisibleContact, requireNotRestricted } from "./records.server";

export const addNote = defineOperation({
  needs: "customers:update",
  input: oneContact.extend({ body: text(10_000) }),

  run: (context, { contactId, body }) =>
    transact(context.db, async (tx) => {
      requireNotRestricted(await lockVisibleContact(tx, context.actor, contactId));
      const { noteId } = only(
        await tx
          .insert(contactNotes)
          .values({ contactId, authorId: context.actor.userId, body })
          .returning({ noteId: contactNotes.id }),
      );
      await recordEvent(tx, context, { type: "contact.noted", contactId, noteId });
      return { noteId };
    }),
});

export const deleteNote = defineOperation({
  needs: "customers:update",
  input: oneContact.extend({ noteId: id }),

  run: (context, { contactId, noteId }) =>
    transact(context.db, async (tx) => {
      const { actor } = context;
      await lockVisibleContact(tx, actor, contactId);
      const note = found(
        await tx
          .delete(contactNotes)
          .where(and(eq(contactNotes.id, noteId), eq(contactNotes.contactId, contactId)))
          .returning(),
      );
      if (note.authorId !== actor.userId && actor.kind !== "administrator") throw forbidden();
      await recordEvent(tx, context, { type: "contact.noteDeleted", contactId });
    }),
});
