import { eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { lockName } from "~db/locks";
import { users } from "~db/schema/users";
import { authorize } from "~/access/actor";
import { listActors } from "~/access/load-actor.server";
import type { Context, Visit } from "~/access/operation.server";
import { transact } from "~/platform/transact.server";
import { lockImport, mayImport, updateImport, type ImportRecord } from "../records.server";

/** With the rights that the import's author has now, which may not be those they started it with. */
export async function actAsAuthor(visit: Visit, { userId }: ImportRecord): Promise<Context> {
  const [actor = null] = await listActors(visit.db, eq(users.id, userId));
  authorize(actor, mayImport);
  return { ...visit, actor };
}

/** Imports take turns, so that two files with the same person cannot both find them new. */
export const takeTurn = (tx: Transaction): Promise<void> => lockName(tx, "contact imports");

export interface Progress {
  rows?: number;
  /** Added to the totals. */
  counts?: Record<string, number>;
  status?: ImportRecord["status"];
}

/**
 * Commits a batch together with the import's progress, so that it can go on from there after a crash. Null means
 * that somebody else has moved the import on, and the caller should stop.
 */
export async function commitBatch(
  visit: Visit,
  seen: ImportRecord,
  work: (tx: Transaction, context: Context) => Promise<Progress>,
): Promise<ImportRecord | null> {
  const context = await actAsAuthor(visit, seen);
  return transact(context.db, async (tx) => {
    const record = await lockImport(tx, context.actor, seen.id);
    if (record.status !== seen.status || record.rowsDone !== seen.rowsDone) return null;

    const { rows = 0, counts = {}, status = record.status } = await work(tx, context);
    const totals = { ...record.totals };
    for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count;
    const finishedAt = status === "done" ? context.now() : record.finishedAt;
    return updateImport(tx, record.id, { rowsDone: record.rowsDone + rows, totals, status, finishedAt });
  });
}
