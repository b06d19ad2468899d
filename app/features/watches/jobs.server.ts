import { eq, lte } from "drizzle-orm";
import { z } from "zod";
import { watches } from "~db/schema/watches";
import { subquery } from "~db/sql";
import { minutesFrom } from "~/platform/days";
import { defineJob, type Job } from "~/platform/queue/jobs.server";
import type { Services } from "~/platform/runtime.server";
import { checkWatch } from "./check-watch.server";
import type { WatchRow } from "./records.server";

/** Longer than any check. If its worker dies, a watch is simply due again after this. */
const claimMinutes = 10;
/** A run starts no check after this, so that slow sites do not fill the queue's few places. */
const runMinutes = 0.5;

export const checkDueWatches = defineJob({
  name: "checkDueWatches",
  payload: z.unknown(),
  schedule: "* * * * *",

  async run(services) {
    const end = minutesFrom(services.now(), runMinutes);
    while (services.now() < end) {
      const watch = await claimDueWatch(services);
      if (!watch) return;
      await checkWatch(services, watch);
    }
  },
});

export async function claimDueWatch({ db, now }: Services): Promise<WatchRow | undefined> {
  const longestDue = subquery
    .select({ id: watches.id })
    .from(watches)
    .where(lte(watches.dueAt, now()))
    .orderBy(watches.dueAt)
    .limit(1)
    .for("no key update", { skipLocked: true });
  const [watch] = await db
    .update(watches)
    .set({ dueAt: minutesFrom(now(), claimMinutes) })
    .where(eq(watches.id, longestDue))
    .returning();
  return watch;
}

export const watchJobs: Job[] = [checkDueWatches];
