import type { Transaction } from "~db/client.server";
import { defineOperation } from "~/access/operation.server";
import { bySystem, recordEvent, type Author } from "~/platform/events/record.server";
import { conflict, found } from "~/platform/refusal";
import type { Services } from "~/platform/runtime.server";
import { transact } from "~/platform/transact.server";
import { fetchSource, readAnswer, type Reading } from "./reading/read-source.server";
import { asUnreadable, Unreadable } from "./reading/unreadable";
import {
  healthy,
  nextCheckAfter,
  oneWatch,
  selectWatch,
  updateWatch,
  waitsUntil,
  type WatchRow,
} from "./records.server";
import { failuresToBreak } from "./schedule";
import { addSnapshot, keepIfChanged } from "./snapshots.server";

export type CheckOutcome = "changed" | "unchanged" | "failed" | "overtaken";

export const checkWatchNow = defineOperation({
  needs: ["watches:list", "watches:manage"],
  input: oneWatch,

  async run(context, { watchId }) {
    const watch = found(await selectWatch(context.db, watchId));
    if (waitsUntil(watch, context.now())) throw conflict("watches.askedToWait");
    return checkWatch(context, watch);
  },
});

/** No lock is held while the site answers. Of two checks that overlap, the first to finish counts. */
export async function checkWatch(services: Services, asked: WatchRow): Promise<CheckOutcome> {
  const reading = await read(services, asked).catch(asUnreadable);

  return transact(services.db, async (tx) => {
    const [watch] = await selectWatch(tx, asked.id).for("no key update");
    // Saving another address or part is a check too.
    if (!watch || watch.checkedAt?.getTime() !== asked.checkedAt?.getTime()) return "overtaken";

    const checkedAt = services.now();
    const watcher = bySystem(checkedAt);
    const values =
      reading instanceof Unreadable
        ? await recordFailure(tx, watcher, watch, reading)
        : await recordReading(tx, watcher, watch, reading);
    const dueAt = watch.dueAt && nextCheckAfter(checkedAt, { ...watch, ...values });
    await updateWatch(tx, watch.id, { ...values, checkedAt, dueAt });

    if (values.failure) return "failed";
    return values.changedAt ? "changed" : "unchanged";
  });
}

/** Null when the site says that nothing has changed. */
async function read(services: Services, watch: WatchRow): Promise<Reading | null> {
  const answer = await fetchSource(services, watch);
  if (answer.status === 304) return null;
  const reading = await readAnswer(answer, watch);
  if (watch.kind === "feed" && reading.kind === "page") throw new Unreadable("noLongerFeed");
  return reading;
}

async function recordReading(
  tx: Transaction,
  watcher: Author,
  watch: WatchRow,
  reading: Reading | null,
): Promise<Partial<WatchRow>> {
  const watchId = watch.id;
  if (watch.brokenAt) await recordEvent(tx, watcher, { type: "watch.recovered", watchId });
  if (!reading) return healthy;

  const { kind, lines, etag, lastModified } = reading;
  const values = { ...healthy, kind, etag, lastModified };
  const snapshot = { watchId, lines, takenAt: watcher.now() };
  if (kind !== watch.kind) {
    await addSnapshot(tx, snapshot);
    return values;
  }

  const snapshotId = await keepIfChanged(tx, snapshot);
  if (!snapshotId) return values;
  await recordEvent(tx, watcher, { type: "watch.changed", watchId, snapshotId });
  return { ...values, changedAt: snapshot.takenAt };
}

async function recordFailure(
  tx: Transaction,
  watcher: Author,
  watch: WatchRow,
  { reason, values }: Unreadable,
): Promise<Partial<WatchRow>> {
  const failed = { failures: watch.failures + 1, failure: { reason, values } };
  if (watch.brokenAt || failed.failures < failuresToBreak) return failed;
  await recordEvent(tx, watcher, { type: "watch.broke", watchId: watch.id });
  return { ...failed, brokenAt: watcher.now() };
}
