import { desc, eq } from "drizzle-orm";
import { z } from "zod";
import type { Database, Transaction } from "~db/client.server";
import { watches, watchSnapshots } from "~db/schema/watches";
import { minutesFrom } from "~/platform/days";
import { id } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";
import { minutesToNextCheck } from "./schedule";

export type WatchRow = typeof watches.$inferSelect;

export const oneWatch = z.object({ watchId: id });

export const selectWatch = (db: Database, watchId: string) =>
  db.select().from(watches).where(eq(watches.id, watchId));

export const lockWatch = async (tx: Transaction, watchId: string): Promise<WatchRow> =>
  found(await selectWatch(tx, watchId).for("no key update"));

export async function updateWatch(
  tx: Transaction,
  watchId: string,
  values: Partial<WatchRow>,
): Promise<void> {
  await tx.update(watches).set(values).where(eq(watches.id, watchId));
}

export const newestFirst = [desc(watchSnapshots.takenAt), desc(watchSnapshots.id)];

export const healthy = { failures: 0, failure: null, brokenAt: null };

/** The end of the wait that the site asked for, if that is still ahead. */
export function waitsUntil({ failure }: Pick<WatchRow, "failure">, now: Date): Date | null {
  const until = new Date(failure?.values?.until ?? 0);
  return until > now ? until : null;
}

export function nextCheckAfter(
  checkedAt: Date,
  watch: Pick<WatchRow, "everyMinutes" | "failures" | "failure">,
): Date {
  const usual = minutesFrom(checkedAt, minutesToNextCheck(watch.everyMinutes, watch.failures));
  return waitsUntil(watch, usual) ?? usual;
}
