import type { Transaction } from "~db/client.server";
import type { Visit } from "~/access/operation.server";
import { announceChat } from "~/features/chats/announce.server";
import { aboutChat, type MessageRow } from "~/features/chats/records.server";
import { recordConsents } from "~/features/consents/records.server";
import { lockContact } from "~/features/contacts/locks.server";
import { languageOfAbsent } from "~/features/notifications/readers.server";
import { translators } from "~/i18n/translate.server";
import { recordEvent } from "~/platform/events/record.server";
import { wordsOf } from "~/platform/words";
import { listHolders, updateNumber, type Line } from "../records.server";
import type { Outcome } from "../webhook/inbox.server";
import { timeOf, type Preference } from "../webhook/updates.server";
import { lockLineOf } from "./senders.server";

/** A whole message, whatever its case and accents. "Cancelar" is not one: it is as likely to be about a meeting. */
const stopWords = [
  ...["stop", "stop promotions", "unsubscribe", "opt out"],
  ...["baja", "darme de baja", "no mas", "no mas mensajes", "parar", "detener", "detener promociones"],
  ...["arret", "arreter", "desabonner"],
];
const startWords = ["start", "alta", "reanudar", "reprendre"];

interface Choice {
  isOut: boolean;
  at: Date;
  way: "keyword" | "preference";
}

/** Opting back in lifts the block. It is no consent to marketing, which must be asked for in its own words. */
async function recordChoice(
  tx: Transaction,
  visit: Visit,
  line: Line,
  { isOut, at, way }: Choice,
): Promise<void> {
  const { chat, number, contact } = line;
  if (number.choseAt && number.choseAt > at) return;
  await updateNumber(tx, chat.id, { choseAt: at, optedOutAt: isOut ? (number.optedOutAt ?? at) : null });
  if (isOut !== Boolean(number.optedOutAt))
    await recordEvent(tx, visit, { type: isOut ? "chat.optedOut" : "chat.optedIn", ...aboutChat(chat) });
  await announceChat(tx, chat);
  if (!isOut) return;

  // It is the phone that asked, so it holds for everyone who shares it.
  const holders = number.waId ? await listHolders(tx, number.waId) : [];
  const language = languageOfAbsent(null, visit.firm);
  const witness = { recordedBy: null, evidence: translators[language].t(`whatsapp:optOutBy.${way}`) };
  for (const contactId of new Set([contact, ...holders].map(({ id }) => id))) {
    await lockContact(tx, contactId, "no key update");
    await recordConsents(tx, { ...visit, language }, contactId, {
      asked: ["whatsapp"],
      granted: [],
      witness,
    });
  }
}

/** Answers whether the message was an opt-out. */
export async function takeKeyword(tx: Transaction, visit: Visit, line: Line, message: MessageRow) {
  const said = wordsOf(message.body).join(" ");
  const isOut = stopWords.includes(said);
  if (isOut || (line.number.optedOutAt && startWords.includes(said)))
    await recordChoice(tx, visit, line, { isOut, at: message.createdAt, way: "keyword" });
  return isOut;
}

export async function takePreference(
  tx: Transaction,
  visit: Visit,
  item: Preference,
  receivedAt: Date,
): Promise<Outcome> {
  const sender = { waId: item.wa_id, waUserId: item.user_id };
  if (!sender.waId && !sender.waUserId) return { isKept: true };
  const line = await lockLineOf(tx, visit, sender, { wroteIn: false });
  await recordChoice(tx, visit, line, {
    isOut: item.value === "stop",
    at: timeOf(item, receivedAt),
    way: "preference",
  });
  return { contactId: line.contact.id };
}
