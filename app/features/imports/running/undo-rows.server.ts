import { and, desc, eq, inArray, isNotNull } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { importRows } from "~db/schema/imports";
import type { Context } from "~/access/operation.server";
import { withdrawNote } from "~/features/contacts/in-bulk.server";
import { lockVisibleContact } from "~/features/contacts/records.server";
import { applyEdit } from "~/features/contacts/update-contact.server";
import { deleteContacts } from "~/features/lifecycle/erasure/wipe.server";
import { deleteProceeding } from "~/features/proceedings/delete-proceeding.server";
import { recordEvent } from "~/platform/events/record.server";
import type { Effects, ImportRecord, RowReason } from "../records.server";
import { commitBatch, takeTurn, type Progress } from "./batches.server";
import { findStart, listWorkedOn, type Start } from "./worked-on.server";

const batchSize = 250;

async function revert(
  tx: Transaction,
  context: Context,
  contactId: string,
  { before, noteId, proceedingId }: Effects,
) {
  if (proceedingId) await deleteProceeding(tx, proceedingId);
  if (noteId) await withdrawNote(tx, context, contactId, noteId);
  if (before)
    await applyEdit(tx, context, await lockVisibleContact(tx, context.actor, contactId, "update"), before);
}

/** From the last row up, since a row may have built on one above it. */
async function undoBatch(
  tx: Transaction,
  context: Context,
  importId: string,
  start: Start,
): Promise<Progress> {
  await takeTurn(tx);
  const isOwn = eq(importRows.importId, importId);
  const rows = await tx
    .select()
    .from(importRows)
    .where(and(isOwn, isNotNull(importRows.effects)))
    .orderBy(desc(importRows.line))
    .limit(batchSize);
  if (rows.length === 0) {
    await recordEvent(tx, context, { type: "import.undone", importId });
    return { status: "undone" };
  }

  const ids = rows.flatMap(({ contactId }) => contactId ?? []);
  await tx
    .select({ id: contacts.id })
    .from(contacts)
    .where(inArray(contacts.id, ids))
    .orderBy(contacts.id)
    .for("update");
  const sparedIds = await listWorkedOn(tx, context.actor, start, ids);
  const author: Context = { ...context, source: "import" };
  const createdIds: string[] = [];
  let spared = 0;

  for (const { line, outcome, contactId, reason, effects } of rows) {
    if (!contactId) continue;
    if (sparedIds.has(contactId)) {
      const said: RowReason = {
        ...(reason as RowReason),
        remarks: [{ code: "imports.spared" }],
        isSpared: true,
      };
      await tx
        .update(importRows)
        .set({ reason: said })
        .where(and(isOwn, eq(importRows.line, line)));
      spared++;
    } else if (outcome === "created") createdIds.push(contactId);
    else await revert(tx, author, contactId, effects as Effects);
  }
  await tx
    .update(importRows)
    .set({ effects: null })
    .where(
      and(
        isOwn,
        inArray(
          importRows.line,
          rows.map(({ line }) => line),
        ),
      ),
    );
  if (createdIds.length > 0) await deleteContacts(tx, author, createdIds);
  return {
    rows: rows.length,
    counts: { removed: createdIds.length, spared, reverted: rows.length - createdIds.length - spared },
  };
}

export async function undoRows(context: Context, seen: ImportRecord): Promise<void> {
  const start = await findStart(context.db, seen.id);
  let record: ImportRecord | null = seen;
  while (record?.status === "undoing")
    record = await commitBatch(context, record, (tx, author) => undoBatch(tx, author, seen.id, start));
}
