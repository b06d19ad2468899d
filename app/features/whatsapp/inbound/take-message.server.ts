import { z } from "zod";
import type { Transaction } from "~db/client.server";
import type { Visit } from "~/access/operation.server";
import { addMessage } from "~/features/chats/write-message.server";
import { enqueue } from "~/platform/queue/jobs.server";
import { findByWaId, findNumber, lockLine } from "../records.server";
import { releaseParked, storeUpdates, type Outcome } from "../webhook/inbox.server";
import { maybe, someText, timeOf, type MetaMessage, type Update } from "../webhook/updates.server";
import { replyIfClosed } from "./away-reply.server";
import { copyMedia } from "./copy-media.server";
import { takeKeyword } from "./opt-out.server";
import { readContent, readSurroundings } from "./read-content.server";
import { learnIds, lockLineOf, type Sender } from "./senders.server";
import { readAmendment, takeAmendment } from "./take-amendment.server";

type Arrived = Extract<Update, { kind: "message" | "echo" }>;

function personIn(arrived: Arrived): Sender {
  const { item } = arrived;
  if (arrived.kind === "echo") return { waId: item.to, waUserId: item.to_user_id };
  const { wa_id, user_id, profile } = arrived.profile ?? {};
  return { waId: item.from ?? wa_id, waUserId: item.from_user_id ?? user_id, ...profile };
}

/** A customer's message, or the echo of one that staff typed in the Business app. */
export async function takeMessage(
  tx: Transaction,
  visit: Visit,
  arrived: Arrived,
  receivedAt: Date,
): Promise<Outcome> {
  const { item } = arrived;
  const person = personIn(arrived);
  const wroteIn = arrived.kind === "message";
  const direction = wroteIn ? "inbound" : "outbound";
  const createdAt = timeOf(item, receivedAt);
  if (!person.waId && !person.waUserId) return { isKept: true };

  if (item.type === "system") return takeNewIdentity(tx, visit, item, person, createdAt);
  const amendment = readAmendment(item, direction, createdAt);
  if (amendment) return takeAmendment(tx, person, amendment);

  const { quotedWaId, utm, ...surroundings } = readSurroundings(item);
  const line = await lockLineOf(tx, visit, person, { wroteIn, utm });
  const contactId = line.contact.id;
  if (await findByWaId(tx, item.id)) return { contactId };

  const { body, details } = readContent(item);
  const quoted = quotedWaId ? await findByWaId(tx, quotedWaId) : undefined;
  const message = await addMessage(tx, line.chat, {
    direction,
    internal: false,
    body,
    details: { ...details, ...surroundings.details, ...(!wroteIn && { origin: "businessApp" }) },
    quotedId: quoted?.chatId === line.chat.id ? quoted.id : null,
    waMessageId: item.id,
    status: wroteIn ? null : "sent",
    createdAt,
  });

  if (details.media) await enqueue(tx, copyMedia, { messageId: message.id });
  if (quotedWaId && !quoted)
    await storeUpdates(tx, [{ kind: "quote", waMessageId: item.id, quotedWaId }], receivedAt);
  await releaseParked(tx, item.id);
  if (wroteIn && !(await takeKeyword(tx, visit, line, message)))
    await replyIfClosed(tx, visit, line, createdAt);
  return { contactId, isKept: details.kind === "unsupported" };
}

const identityChange = z.object({
  system: maybe(
    z.object({ wa_id: someText, new_wa_id: someText, user_id: someText, previous_user_id: someText }),
  ),
});

/** Someone has a new phone or a new user id. Their chat goes with them. */
async function takeNewIdentity(
  tx: Transaction,
  visit: Visit,
  item: MetaMessage,
  before: Sender,
  createdAt: Date,
) {
  const { system } = identityChange.parse(item);
  const known = await findNumber(tx, {
    waId: before.waId,
    waUserId: system?.previous_user_id ?? before.waUserId,
  });
  if (!system || !known) return { isKept: true };

  const after = { waId: system.wa_id ?? system.new_wa_id, waUserId: system.user_id };
  const { chat, contact } = await learnIds(tx, visit, await lockLine(tx, known.chatId), after);
  if (!(await findByWaId(tx, item.id))) {
    const details = { kind: "numberChanged" as const };
    await addMessage(tx, chat, {
      direction: "inbound",
      internal: false,
      body: "",
      details,
      waMessageId: item.id,
      createdAt,
    });
  }
  return { contactId: contact.id };
}
