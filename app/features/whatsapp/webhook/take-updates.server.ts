import { and, eq, isNull, lt, ne, or } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { webhookInbox } from "~db/schema/webhooks";
import { visitAsSystem, type Visit } from "~/access/operation.server";
import { daysFrom } from "~/platform/days";
import { log } from "~/platform/log.server";
import { defineJob, enqueue } from "~/platform/queue/jobs.server";
import { transact } from "~/platform/transact.server";
import { toGraphError } from "~/platform/whatsapp/graph.server";
import { noteError } from "../errors.server";
import { takePreference } from "../inbound/opt-out.server";
import { linkQuote } from "../inbound/take-amendment.server";
import { takeMessage } from "../inbound/take-message.server";
import { takeStatus } from "../outbound/statuses.server";
import { lockWhatsApp } from "../records.server";
import { syncTemplatesJob } from "../templates/sync.server";
import { awaiting, isOurs, isUnprocessed, takeUpdatesJob, type Outcome } from "./inbox.server";
import { update, type Update } from "./updates.server";

async function takeUpdate(tx: Transaction, visit: Visit, each: Update, receivedAt: Date): Promise<Outcome> {
  switch (each.kind) {
    case "message":
    case "echo":
      return takeMessage(tx, visit, each, receivedAt);
    case "status":
      return takeStatus(tx, visit, each.item);
    case "preference":
      return takePreference(tx, visit, each.item, receivedAt);
    case "quote":
      return linkQuote(tx, each);
    case "error":
      await noteError(tx, visit, toGraphError(each.item));
      return {};
    case "templates":
      await enqueue(tx, syncTemplatesJob, {});
      return {};
    case "other":
      return { isKept: true };
  }
}

/** Takes in the oldest update that is ready, and answers whether there was one. */
async function takeNext(tx: Transaction, visit: Visit): Promise<boolean> {
  await lockWhatsApp(tx);
  const [row] = await tx
    .select()
    .from(webhookInbox)
    .where(and(isUnprocessed, isNull(webhookInbox.problem)))
    .orderBy(webhookInbox.id)
    .limit(1);
  if (!row) return false;

  const settle = (changes: Partial<typeof row>) =>
    tx.update(webhookInbox).set(changes).where(eq(webhookInbox.id, row.id));
  try {
    // Erasure empties a payload, which then says nothing.
    const each = update.safeParse(row.payload).data ?? { kind: "other", item: null };
    const {
      contactId = null,
      awaits,
      isKept,
    } = await tx.transaction((savepoint) =>
      takeUpdate(savepoint, { ...visit, db: savepoint }, each, row.receivedAt),
    );
    if (awaits) await settle({ contactId, problem: awaiting(awaits) });
    else
      await settle({
        contactId,
        processedAt: visit.now(),
        ...(isKept ? { problem: "unknown" } : { payload: {} }),
      });
  } catch (error) {
    log.error(
      { error, inboxId: row.id },
      "A WhatsApp update could not be taken in. It is kept, and tried again.",
    );
    await settle({ problem: "fault" });
  }
  return true;
}

export const takeUpdates = defineJob({
  ...takeUpdatesJob,
  // For whatever a job that gave up has left in the inbox.
  schedule: "* * * * *",

  async run(services) {
    const visit = { ...(await visitAsSystem(services)), source: "webhook" as const };
    while (await transact(services.db, (tx) => takeNext(tx, visit)));
  },
});

/** Meta delivers an update again for up to seven days. */
const keptDays = 30;

export const tidyUpdates = defineJob({
  name: "tidyWhatsAppUpdates",
  payload: z.unknown(),
  schedule: "*/10 * * * *",

  async run({ db, now }) {
    const isSettled = or(isNull(webhookInbox.problem), ne(webhookInbox.problem, "fault"));
    await db
      .delete(webhookInbox)
      .where(and(isOurs, isSettled, lt(webhookInbox.receivedAt, daysFrom(now(), -keptDays))));
    await transact(db, async (tx) => {
      await tx
        .update(webhookInbox)
        .set({ problem: null })
        .where(and(isUnprocessed, eq(webhookInbox.problem, "fault")));
      await enqueue(tx, takeUpdatesJob, {});
    });
  },
});
