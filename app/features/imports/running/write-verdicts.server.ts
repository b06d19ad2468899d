import { v7 as newId } from "uuid";
import type { Transaction } from "~db/client.server";
import type { Context } from "~/access/operation.server";
import { insertNotes } from "~/features/contacts/in-bulk.server";
import { insertContacts } from "~/features/contacts/insert-contacts.server";
import { lockVisibleContact } from "~/features/contacts/records.server";
import { applyEdit } from "~/features/contacts/update-contact.server";
import { copyTemplate } from "~/features/proceedings/open-proceeding.server";
import type { Verdict } from "../matching/judge.server";
import type { Effects } from "../records.server";

/** Does what the verdicts say, and answers what undoing each would take. */
export async function writeVerdicts(tx: Transaction, context: Context, verdicts: Verdict[]) {
  const newContacts = verdicts.flatMap(({ person, ownerId, entry }) =>
    person && ownerId ? { id: person.contactId, details: entry.details, assignedTo: ownerId } : [],
  );
  await insertContacts(tx, context, newContacts);

  const effects = new Map<Verdict, Effects>();
  const notes: { id: string; contactId: string; body: string }[] = [];
  for (const verdict of verdicts) {
    const { outcome, person, edit, note, opening } = verdict;
    if (!person || outcome === "skipped") continue;
    const { contactId } = person;
    const done: Effects = { before: edit?.before };

    if (edit)
      await applyEdit(
        tx,
        context,
        await lockVisibleContact(tx, context.actor, contactId, "update"),
        edit.after,
      );
    if (note) {
      done.noteId = newId();
      notes.push({ id: done.noteId, contactId, body: note });
    }
    if (opening)
      done.proceedingId = (await copyTemplate(tx, context, { ...opening, contactId, members: [] })).id;
    effects.set(verdict, done);
  }
  await insertNotes(tx, context, notes);
  return effects;
}
