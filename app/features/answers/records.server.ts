import { isDeepStrictEqual } from "node:util";
import { and, eq, isNull, type SQL } from "drizzle-orm";
import type { Database, Transaction } from "~db/client.server";
import { answers } from "~db/schema/answers";
import { files } from "~db/schema/files";
import type { Answer, Answers } from "~db/schema/questions";
import type { Context } from "~/access/operation.server";
import { readDetails, type ContactRow } from "~/features/contacts/records.server";
import { applyEdit } from "~/features/contacts/update-contact.server";
import { isOfCountries, type Question } from "~/features/questions/catalogue.server";
import { readForm, type Sheet } from "~/features/questions/forms.server";
import { dropFiles, keepFile } from "~/platform/files/keep.server";
import { Upload } from "~/platform/files/upload.server";
import { fileColumns, type FileView } from "~/platform/files/views.server";

/** Where a set of answers is kept: in a contact's file, about them unless it says otherwise. */
interface Slot {
  /** Already found visible, and locked alone by whoever writes. */
  contact: ContactRow;
  aboutContactId?: string;
  entryId?: string;
}

const inSlot = ({ contact, aboutContactId = contact.id, entryId }: Slot): SQL | undefined =>
  and(
    eq(answers.contactId, contact.id),
    eq(answers.aboutContactId, aboutContactId),
    entryId ? eq(answers.entryId, entryId) : isNull(answers.entryId),
  );

/** Such a question has no row of its own: its answer is the contact's detail, so the two can never differ. */
function detailOf({ contact, aboutContactId = contact.id, entryId }: Slot, question: Question) {
  const fits = question.contactField !== "nationality" || isOfCountries(question);
  return aboutContactId === contact.id && !entryId && fits ? question.contactField : null;
}

async function loadAnswers(db: Database, contact: ContactRow, where: SQL | undefined) {
  const [rows, details] = await Promise.all([
    db
      .select({ answer: answers, file: fileColumns })
      .from(answers)
      .leftJoin(files, eq(files.id, answers.fileId))
      .where(where),
    readDetails(db, contact),
  ]);
  return { rows, details };
}

export type LoadedAnswers = Awaited<ReturnType<typeof loadAnswers>>;

/** Every slot of a file at once, for `pickAnswers`. */
export const loadAllAnswers = (db: Database, contact: ContactRow): Promise<LoadedAnswers> =>
  loadAnswers(db, contact, eq(answers.contactId, contact.id));

export const readAnswers = async (db: Database, slot: Slot, questions: Question[]) =>
  pickAnswers(await loadAnswers(db, slot.contact, inSlot(slot)), slot, questions);

export function pickAnswers({ rows: all, details }: LoadedAnswers, slot: Slot, questions: Question[]) {
  const { contact, aboutContactId = contact.id, entryId = null } = slot;
  const rows = all.filter(
    ({ answer }) => answer.aboutContactId === aboutContactId && answer.entryId === entryId,
  );

  const held: Answers = {};
  const heldFiles: Partial<Record<string, FileView>> = {};
  for (const question of questions) {
    const detail = detailOf(slot, question);
    const row = rows.find(({ answer }) => answer.questionId === question.id);
    const value = detail ? (detail === "phone" ? details.phones[0] : details[detail]) : row?.answer.value.is;
    // A form could not show it, and would send back a blank that erased it.
    if (detail === "nationality" && !question.options.some(({ code }) => code === value)) continue;
    if (value !== undefined && value !== null) held[question.code] = value;
    if (row?.file) heldFiles[question.code] = { ...row.file, url: `/api/v1/answers/${row.answer.id}/file` };
  }
  return { held, files: heldFiles };
}

/** Only those of the questions that a page asks, since the rest of a file may be for staff alone. */
export const filesOf = (
  all: Partial<Record<string, FileView>>,
  asked: Question[],
): Partial<Record<string, FileView>> =>
  Object.fromEntries(
    Object.entries(all).filter(([code]) => asked.some((question) => question.code === code)),
  );

/** Checks a form and keeps what it changes. It answers whether anything did, for the caller's event. */
export async function saveAnswers(
  tx: Transaction,
  context: Context,
  slot: Slot,
  sheet: Sheet,
  sent: Record<string, unknown>,
) {
  const given = readForm(context, sheet, sent);
  const changed = sheet.asked.filter(
    ({ code }) =>
      code in given && (sent[code] instanceof Upload || !isDeepStrictEqual(given[code], sheet.held[code])),
  );

  const details: Record<string, Answer | null> = {};
  for (const question of changed) {
    const detail = detailOf(slot, question);
    if (detail) details[detail] = given[question.code] ?? null;
    else await replaceAnswer(tx, context, slot, question.id, given[question.code], sent[question.code]);
  }
  if (Object.keys(details).length > 0) await applyEdit(tx, context, slot.contact, details);
  return changed.length > 0;
}

async function replaceAnswer(
  tx: Transaction,
  context: Context,
  slot: Slot,
  questionId: string,
  answer: Answer | undefined,
  sent: unknown,
) {
  await removeAnswers(tx, and(inSlot(slot), eq(answers.questionId, questionId)));
  if (answer === undefined) return;

  const { contact, aboutContactId = contact.id, entryId } = slot;
  await tx.insert(answers).values({
    contactId: contact.id,
    aboutContactId,
    entryId,
    questionId,
    value: { is: answer },
    fileId: sent instanceof Upload ? await keepFile(tx, sent, context.now()) : null,
    answeredBy: context.actor.userId,
    at: context.now(),
  });
}

export async function removeAnswers(tx: Transaction, where: SQL | undefined): Promise<void> {
  const removed = await tx.delete(answers).where(where).returning({ fileId: answers.fileId });
  await dropFiles(
    tx,
    removed.map(({ fileId }) => fileId),
  );
}

export const clearSlot = (tx: Transaction, slot: Slot): Promise<void> => removeAnswers(tx, inSlot(slot));
