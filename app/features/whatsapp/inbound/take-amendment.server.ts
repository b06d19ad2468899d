/** Reactions, edits and deletions. Each waits for its message if that has not come yet. */
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import type { MessageRow } from "~/features/chats/records.server";
import { amendMessage, rereadMessage, type NewMessage } from "~/features/chats/write-message.server";
import { findByWaId, findContactId, findNumber, lockLine } from "../records.server";
import type { Outcome } from "../webhook/inbox.server";
import { maybe, someText, type MetaMessage } from "../webhook/updates.server";
import { readContent } from "./read-content.server";
import type { Sender } from "./senders.server";

interface Amendment {
  waMessageId: string;
  /** Null when it changes nothing, such as after a later one. */
  apply(message: MessageRow): Partial<NewMessage> | null;
}

const original = z.object({ original_message_id: z.string(), message: maybe(z.looseObject({})) });

const amendments = z.object({
  reaction: maybe(z.object({ message_id: z.string(), emoji: someText })),
  edit: maybe(original),
  revoke: maybe(original),
});

export function readAmendment(
  item: MetaMessage,
  side: MessageRow["direction"],
  when: Date,
): Amendment | null {
  const { reaction, edit, revoke } = amendments.parse(item);
  const at = when.toISOString();
  const isOvertaken = (earlier?: { at: string }): boolean => (earlier?.at ?? "") > at;

  if (reaction) {
    const own = { [side]: { emoji: reaction.emoji?.slice(0, 32).toWellFormed() ?? "", at } };
    return {
      waMessageId: reaction.message_id,
      apply: ({ details: { reactions } }) =>
        isOvertaken(reactions?.[side]) ? null : { details: { reactions: { ...reactions, ...own } } },
    };
  }
  if (revoke)
    return { waMessageId: revoke.original_message_id, apply: () => ({ details: { isRevoked: true } }) };

  const { body } = readContent(edit?.message ?? {});
  if (!edit || !body) return null;
  return {
    waMessageId: edit.original_message_id,
    apply: (message) => {
      const firstBody = message.details.edit?.firstBody ?? message.body;
      return isOvertaken(message.details.edit) ? null : { body, details: { edit: { firstBody, at } } };
    },
  };
}

export async function takeAmendment(tx: Transaction, person: Sender, amendment: Amendment): Promise<Outcome> {
  const [target, number] = [await findByWaId(tx, amendment.waMessageId), await findNumber(tx, person)];
  if (!target) return { awaits: amendment.waMessageId, contactId: await findContactId(tx, number) };

  const { chat, contact } = await lockLine(tx, target.chatId);
  const message = await rereadMessage(tx, target.id);
  const changes = amendment.apply(message);
  if (changes) await amendMessage(tx, chat, message, changes);
  return { contactId: contact.id };
}

export async function linkQuote(
  tx: Transaction,
  quote: { waMessageId: string; quotedWaId: string },
): Promise<Outcome> {
  const [quoting, quoted] = [await findByWaId(tx, quote.waMessageId), await findByWaId(tx, quote.quotedWaId)];
  if (!quoting) return {};
  const { chat, contact } = await lockLine(tx, quoting.chatId);
  if (quoted?.chatId === chat.id)
    await amendMessage(tx, chat, await rereadMessage(tx, quoting.id), { quotedId: quoted.id });
  return { contactId: contact.id, awaits: quoted ? undefined : quote.quotedWaId };
}
