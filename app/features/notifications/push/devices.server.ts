import { ECDH } from "node:crypto";
import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { pushSubscriptions } from "~db/schema/notifications";
import { defineOperation, noInput } from "~/access/operation.server";
import { failWith, text } from "~/platform/input/fields.server";
import { mayBeReached } from "~/platform/outbound/guard.server";
import { forbidden, invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { announceNews } from "../records.server";
import { deriveVapidKeys } from "./vapid.server";

const keyOf = (bytes: number) =>
  text(200)
    .overwrite((key) => Buffer.from(key, "base64url").toString("base64url"))
    .refine((key) => Buffer.from(key, "base64url").length === bytes, failWith("notifications.pushKey"));

function isOnCurve(key: string): boolean {
  try {
    return Boolean(ECDH.convertKey(key, "prime256v1", "base64url"));
  } catch {
    return false;
  }
}

export async function findDeviceEndpoint(db: Database, sessionId: string | null): Promise<string | null> {
  if (!sessionId) return null;
  const [device] = await db
    .select()
    .from(pushSubscriptions)
    .where(eq(pushSubscriptions.sessionId, sessionId));
  return device?.endpoint ?? null;
}

export const getDevice = defineOperation({
  needs: "signed-in",
  input: noInput,
  run: async ({ db, settings, sessionId }) => ({
    publicKey: deriveVapidKeys(settings).publicKey,
    endpoint: await findDeviceEndpoint(db, sessionId),
  }),
});

/** A session has one subscription. On a shared phone it passes to whoever subscribed last. */
export const subscribeDevice = defineOperation({
  needs: "signed-in",
  input: z.object({
    endpoint: text(2000),
    p256dh: keyOf(65).refine(isOnCurve, failWith("notifications.pushKey")),
    auth: keyOf(16),
  }),

  async run({ db, actor, sessionId, settings, now }, { endpoint, ...keys }) {
    if (!sessionId) throw forbidden();
    if (!mayBeReached(endpoint, settings.outboundAllowed))
      throw invalidField("endpoint", "notifications.pushEndpoint");

    // Its normal form is ASCII, and the push library and the outbound client both read that alike.
    const device = { ...keys, endpoint: new URL(endpoint).href, sessionId, createdAt: now() };
    await transact(db, async (tx) => {
      await tx.delete(pushSubscriptions).where(eq(pushSubscriptions.sessionId, sessionId));
      await tx
        .insert(pushSubscriptions)
        .values(device)
        .onConflictDoUpdate({ target: pushSubscriptions.endpoint, set: device });
      await announceNews(tx, [actor.userId]);
    });
  },
});

export const unsubscribeDevice = defineOperation({
  needs: "signed-in",
  input: noInput,
  run: ({ db, actor, sessionId }) =>
    transact(db, async (tx) => {
      if (sessionId) await tx.delete(pushSubscriptions).where(eq(pushSubscriptions.sessionId, sessionId));
      await announceNews(tx, [actor.userId]);
    }),
});
