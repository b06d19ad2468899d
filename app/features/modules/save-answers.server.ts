import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import type { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { contactModules, moduleEntries } from "~db/schema/modules";
import { defineOperation, type Context } from "~/access/operation.server";
import { copyEntryAnswers } from "~/features/answers/copy.server";
import { clearSlot, saveAnswers } from "~/features/answers/records.server";
import { contactIdOf } from "~/features/answers/whose.server";
import { lockVisibleContact, requireNotArchived } from "~/features/contacts/records.server";
import { formBase, onlyEdited } from "~/features/questions/edited.server";
import { readForm, sentAnswers, type Sheet } from "~/features/questions/forms.server";
import { formatDay } from "~/platform/days";
import { recordEvent } from "~/platform/events/record.server";
import { Upload } from "~/platform/files/upload.server";
import { id, optional } from "~/platform/input/fields.server";
import { conflict, invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { findEntry, findPart, onePart, openFile, type ContactFile, type Part } from "./file.server";
import { shownAnswers, spanOf } from "./parts.server";
import { entriesToCopy, idOfCopy } from "./sharing.server";

const mostEntries = 100;

type Sent = z.output<typeof sentAnswers>;

/** `change` answers whether it changed anything, which is when the event is recorded. */
function changePart(
  context: Context,
  input: z.output<typeof onePart>,
  type: "answers.moduleSaved" | "answers.entryRemoved",
  change: (tx: Transaction, file: ContactFile, part: Part) => Promise<boolean>,
) {
  const { db, actor } = context;
  const { moduleId } = input;
  return transact(db, async (tx) => {
    const contact = await lockVisibleContact(tx, actor, contactIdOf(actor, input.contactId), "update");
    requireNotArchived(contact);
    // Its editor waits, and so cannot delete it or change its kind as a first answer comes in.
    await tx.select().from(contactModules).where(eq(contactModules.id, moduleId)).for("share");
    const file = await openFile(tx, actor, contact);
    const part = findPart(file, input);

    if (await change(tx, file, part))
      await recordEvent(tx, context, { type, contactId: contact.id, moduleId });
    return {
      contactId: contact.id,
      moduleId,
      aboutContactId: part.person.id,
      isRepeating: part.module.isRepeating,
    };
  });
}

function requireRoom({ entries }: Part, added: number): void {
  if (entries.length + added > mostEntries)
    throw conflict("modules.tooManyEntries", { values: { maximum: mostEntries } });
}

const entryRow = (context: Context, { contact }: ContactFile, { module, person }: Part) => ({
  moduleId: module.id,
  contactId: contact.id,
  aboutContactId: person.id,
  createdAt: context.now(),
});

/** The answers that an entry would have, unless it would be blank or end before it starts. */
function checkEntry(context: Context, { module }: Part, before: Sheet, sent: Sent) {
  const after = { ...before, held: { ...before.held, ...readForm(context, before, sent) } };
  const span = spanOf(context, module, after);
  const endQuestion = module.asked.find((question) => question.id === module.endQuestionId);
  if (endQuestion && span?.end && span.end < span.start) {
    throw invalidField(`answers.${endQuestion.code}`, "modules.endBeforeStart", {
      start: formatDay(span.start),
    });
  }
  const answers = shownAnswers(context, after);
  if (Object.keys(answers).length === 0) throw conflict("modules.blankEntry");
  return answers;
}

async function addEntry(tx: Transaction, context: Context, file: ContactFile, part: Part, sent: Sent) {
  const answers = checkEntry(context, part, part.sheet, sent);
  // A form sent again after a dropped connection. Two files may share a name, so they prove nothing.
  const isRepeat =
    !Object.values(sent).some((each) => each instanceof Upload) &&
    part.entries.some((entry) => isDeepStrictEqual(shownAnswers(context, entry), answers));
  if (isRepeat) return false;

  requireRoom(part, 1);
  const entry = only(
    await tx
      .insert(moduleEntries)
      .values(entryRow(context, file, part))
      .returning(),
  );
  const slot = { contact: file.contact, aboutContactId: part.person.id, entryId: entry.id };
  return saveAnswers(tx, context, slot, part.sheet, sent);
}

/** In a repeating module it changes `entryId`, or without one adds an entry. */
export const saveModuleAnswers = defineOperation({
  needs: "answers:update",
  input: onePart.extend({ entryId: optional(id), answers: sentAnswers, base: formBase }),

  run: (context, { entryId, answers: sent, base, ...input }) =>
    changePart(context, input, "answers.moduleSaved", (tx, file, part) => {
      const answers = onlyEdited(sent, base);
      const slot = { contact: file.contact, aboutContactId: part.person.id };
      if (entryId) {
        const entry = findEntry(part, entryId);
        checkEntry(context, part, entry, answers);
        return saveAnswers(tx, context, { ...slot, entryId }, entry, answers);
      }
      return part.module.isRepeating
        ? addEntry(tx, context, file, part, answers)
        : saveAnswers(tx, context, slot, part.sheet, answers);
    }),
});

export const removeEntry = defineOperation({
  needs: "answers:update",
  input: onePart.extend({ entryId: id }),

  run: (context, { entryId, ...input }) =>
    changePart(context, input, "answers.entryRemoved", async (tx, { contact }, part) => {
      findEntry(part, entryId);
      await clearSlot(tx, { contact, aboutContactId: part.person.id, entryId });
      await tx.delete(moduleEntries).where(eq(moduleEntries.id, entryId));
      return true;
    }),
});

/** Gives a member of the family those entries of `sameAs` that they do not have yet. */
export const copyEntries = defineOperation({
  needs: "answers:update",
  input: onePart.extend({ sameAs: id }),

  run: (context, { sameAs, ...input }) =>
    changePart(context, input, "answers.moduleSaved", async (tx, file, part) => {
      const source = findPart(file, { ...input, aboutContactId: sameAs });
      const originals = entriesToCopy(context, source, part);
      requireRoom(part, originals.length);

      for (const original of originals) {
        const copy = { aboutContactId: part.person.id, entryId: idOfCopy(original, part) };
        await tx.insert(moduleEntries).values({ ...entryRow(context, file, part), id: copy.entryId });
        await copyEntryAnswers(tx, context, original.id, copy, part.module.asked);
      }
      return originals.length > 0;
    }),
});
