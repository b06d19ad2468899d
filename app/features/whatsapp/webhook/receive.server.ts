import { timingSafeEqual } from "node:crypto";
import { z } from "zod";
import { definePublicOperation } from "~/access/operation.server";
import { hashSecret } from "~/access/sessions.server";
import { storable } from "~/platform/input/fields.server";
import { forbidden, Refusal } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { signBody } from "~/platform/whatsapp/graph.server";
import { storeUpdates } from "./inbox.server";
import { listUpdates } from "./updates.server";

const isSame = (one: string, other: string): boolean =>
  timingSafeEqual(Buffer.from(hashSecret(one)), Buffer.from(hashSecret(other)));

const anyText = z.string().catch("");

export const answerHandshake = definePublicOperation({
  input: z.object({ hub: z.object({ mode: anyText, verify_token: anyText, challenge: anyText }).optional() }),

  run({ settings: { whatsapp } }, { hub }) {
    if (!whatsapp || hub?.mode !== "subscribe" || !isSame(hub.verify_token, whatsapp.verifyToken))
      throw forbidden();
    return Promise.resolve(hub.challenge);
  },
});

function parseBody(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString(), (_name, value: unknown) =>
      typeof value === "string" ? storable(value) : value,
    );
  } catch {
    throw new Refusal(400, "input.malformed");
  }
}

/** Meta keeps no history, so every update is stored before it is acknowledged, and taken in by a job. */
export const receiveWebhook = definePublicOperation({
  input: z.object({ bytes: z.instanceof(Buffer), signature: z.string() }),

  async run({ db, settings: { whatsapp }, now }, { bytes, signature }) {
    if (!whatsapp || !isSame(signature.toLowerCase(), signBody(whatsapp, bytes)))
      throw new Refusal(401, "whatsapp.badSignature");
    const updates = listUpdates(parseBody(bytes), whatsapp.phoneNumberId);
    await transact(db, (tx) => storeUpdates(tx, updates, now()));
    return true;
  },
});
