import { z } from "zod";
import { webhookInbox } from "~db/schema/webhooks";
import { definePublicOperation } from "~/access/operation.server";
import { enqueue } from "~/platform/queue/jobs.server";
import { Refusal } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { isSignedEvent } from "~/platform/wompi.server";
import { settleWompiEvent } from "./settle.server";

const word = z.string().regex(/^[\w-]{1,100}$/);

const transactionUpdate = z.object({
  event: z.literal("transaction.updated"),
  data: z.object({ transaction: z.object({ id: word, status: word }) }),
});

/** Wompi gives up after three retries, so an event is stored and acknowledged before anything is done with it. */
export const receiveWompiEvent = definePublicOperation({
  // Whatever is not signed is refused as such, however it is shaped.
  input: z
    .object({ event: z.unknown(), data: z.unknown(), timestamp: z.unknown(), signature: z.unknown() })
    .partial(),

  async run({ db, settings: { wompi }, now }, body) {
    if (!wompi || !isSignedEvent(wompi, body)) throw new Refusal(401, "payments.badSignature");
    const payload = transactionUpdate.safeParse(body).data?.data.transaction;
    if (!payload) return true;

    await transact(db, async (tx) => {
      const [received] = await tx
        .insert(webhookInbox)
        .values({
          service: "wompi",
          dedupeKey: `wompi:${payload.id}:${payload.status}`,
          payload,
          receivedAt: now(),
        })
        .onConflictDoNothing()
        .returning();
      if (received) await enqueue(tx, settleWompiEvent, { inboxId: received.id });
    });
    return true;
  },
});
