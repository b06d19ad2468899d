/** From WhatsApp's ids to a chat in a contact's file. The caller holds WhatsApp's lock. */
import type { Transaction } from "~db/client.server";
import type { Utm } from "~db/schema/leads";
import { whatsappNumbers } from "~db/schema/whatsapp";
import type { Visit } from "~/access/operation.server";
import { openWhatsAppChat } from "~/features/chats/open-chats.server";
import { blankDetails } from "~/features/contacts/details.server";
import { insertContact } from "~/features/contacts/insert-contacts.server";
import { lockContact } from "~/features/contacts/locks.server";
import { formatPhone } from "~/features/contacts/phones.server";
import { setOrigin } from "~/features/contacts/pipeline.server";
import { readDetails, replaceDetails } from "~/features/contacts/records.server";
import { findSourceId, routeLead } from "~/features/leads/routing.server";
import { toPhone, variantsOf } from "../numbers";
import {
  findNumber,
  listHolders,
  lockLine,
  updateNumber,
  type Line,
  type NumberRow,
} from "../records.server";

export interface Sender {
  waId?: string;
  waUserId?: string;
  name?: string;
  username?: string;
}

interface Arrival {
  /** False when it is the firm that wrote, from the Business app. */
  wroteIn: boolean;
  utm?: Utm;
}

export async function lockLineOf(
  tx: Transaction,
  visit: Visit,
  sender: Sender,
  arrival: Arrival,
): Promise<Line> {
  const known = await findNumber(tx, sender);
  if (known) return learnIds(tx, visit, await lockLine(tx, known.chatId), sender);

  const holders = sender.waId ? await listHolders(tx, sender.waId) : [];
  const holder = holders[0] && (await lockContact(tx, holders[0].id));
  const contactId = holder?.id ?? (await createLead(tx, visit, sender, arrival));
  const madeLead = !holder && arrival.wroteIn;

  const { id: chatId } = await openWhatsAppChat(tx, contactId, new Date(0));
  await tx.insert(whatsappNumbers).values({
    chatId,
    waId: sender.waId,
    waUserId: sender.waUserId,
    username: sender.username,
    proof: madeLead ? "wrote_in" : null,
    getsNotices: madeLead,
    awaitsOwner: holders.filter(({ archivedAt }) => !archivedAt).length > 1,
  });
  return lockLine(tx, chatId);
}

async function createLead(tx: Transaction, visit: Visit, sender: Sender, { utm }: Arrival): Promise<string> {
  const phone = sender.waId && toPhone(sender.waId);
  // People adorn their profile's name, or put only an emoji or a dot there. We greet them by it.
  const plainName =
    sender.name
      ?.normalize()
      .replace(/[\p{Extended_Pictographic}\p{So}\p{Emoji_Modifier}][\p{M}\p{Cf}]*/gu, " ") ?? "";
  const [firstName, ...surnames] = plainName.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word));
  const fit = (name: string): string => name.slice(0, 100).toWellFormed();
  const details = {
    ...blankDetails,
    type: "lead" as const,
    firstName: fit(firstName || (sender.username ?? (phone ? formatPhone(phone) : "WhatsApp"))),
    lastName: fit(surnames.join(" ")) || null,
    phones: phone ? [phone] : [],
  };

  const { id } = await insertContact(tx, visit, details, null);
  await setOrigin(tx, id, { sourceId: await findSourceId(tx, "whatsapp"), utm });
  await routeLead(tx, visit, id);
  return id;
}

/** Replies go to the id that last wrote. An id that another chat has stays with that one. */
export async function learnIds(tx: Transaction, visit: Visit, line: Line, sender: Sender): Promise<Line> {
  const { number, chat } = line;
  async function adopt(name: "waId" | "waUserId"): Promise<string | null> {
    const id = sender[name];
    if (!id || id === number[name]) return number[name];
    const holder = await findNumber(tx, { [name]: id });
    return holder && holder.chatId !== chat.id ? number[name] : id;
  }
  const [waId, waUserId] = [await adopt("waId"), await adopt("waUserId")];
  const username = sender.username ?? number.username;
  if (waId === number.waId && waUserId === number.waUserId && username === number.username) return line;

  const isSamePhone = !number.waId || variantsOf(number.waId).includes(waId ?? "");
  // Carriers give an old number to someone else, who then comes with a user id of their own.
  const isSameUser = !number.waUserId || number.waUserId === waUserId;
  const doubt: Partial<NumberRow> = isSamePhone && isSameUser ? {} : { proof: null, getsNotices: false };
  if (waId && (!number.waId || !isSamePhone)) await addPhone(tx, visit, line, waId);
  return { ...line, number: await updateNumber(tx, chat.id, { waId, waUserId, username, ...doubt }) };
}

async function addPhone(tx: Transaction, visit: Visit, { contact }: Line, waId: string): Promise<void> {
  if ((await listHolders(tx, waId)).some(({ id }) => id === contact.id)) return;
  const details = await readDetails(tx, (await lockContact(tx, contact.id, "no key update")) ?? contact);
  await replaceDetails(
    tx,
    contact.id,
    { ...details, phones: [...details.phones, toPhone(waId)] },
    visit.now(),
  );
}
