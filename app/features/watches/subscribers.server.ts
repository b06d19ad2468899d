import { eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { watches, watchFollowers, watchSnapshots } from "~db/schema/watches";
import { notify } from "~/features/notifications/notify.server";
import { defineSubscriber, type Subscriber } from "~/platform/events/drain.server";
import { excerpt } from "~/platform/one-line";
import { selectWatch } from "./records.server";
import { explainFailure } from "./views.server";

async function listFollowerIds(tx: Transaction, watchId: string): Promise<string[]> {
  const followers = await tx.select().from(watchFollowers).where(eq(watchFollowers.watchId, watchId));
  return followers.map(({ userId }) => userId);
}

const tellOfChange = defineSubscriber({
  on: ["watch.changed"],

  async react(tx, event) {
    const { watchId, snapshotId } = event;
    const [change] = await tx
      .select({ name: watches.name, summary: watchSnapshots.summary })
      .from(watchSnapshots)
      .innerJoin(watches, eq(watches.id, watchSnapshots.watchId))
      .where(eq(watchSnapshots.id, snapshotId));
    if (!change) return;

    await notify(
      tx,
      { ...event, contactId: null },
      {
        rule: "watchChanged",
        userIds: await listFollowerIds(tx, watchId),
        link: `/admin/scrapy/${watchId}?snapshotId=${snapshotId}`,
        describe: () => excerpt([change.name, ...(change.summary?.split("\n") ?? [])].join(" · ")),
      },
    );
  },
});

const tellOfBreak = defineSubscriber({
  on: ["watch.broke"],

  async react(tx, event) {
    const [watch] = await selectWatch(tx, event.watchId);
    if (!watch?.brokenAt) return;

    await notify(
      tx,
      { ...event, contactId: null },
      {
        rule: "watchBroke",
        userIds: await listFollowerIds(tx, watch.id),
        link: `/admin/scrapy/${watch.id}`,
        describe: (language) => [watch.name, explainFailure(watch, language)].join(" · "),
      },
    );
  },
});

export const watchSubscribers: Subscriber[] = [tellOfChange, tellOfBreak];
