/** What staff see and decide about the number behind a chat. */
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { whatsappNumbers } from "~db/schema/whatsapp";
import { can } from "~/access/actor";
import { defineOperation, type Context } from "~/access/operation.server";
import { announceChat } from "~/features/chats/announce.server";
import { moveChat } from "~/features/chats/move-chat.server";
import { openWhatsAppChat } from "~/features/chats/open-chats.server";
import { aboutChat, contactIdOf, findVisibleChat, oneChat } from "~/features/chats/records.server";
import { requireConnection } from "~/features/chats/whatsapp.server";
import { formatPhone, parsePhone } from "~/features/contacts/phones.server";
import {
  findVisibleContact,
  lockVisibleContact,
  readDetails,
  requireNotArchived,
} from "~/features/contacts/records.server";
import { endPortalSessions } from "~/features/users/portal-accounts.server";
import { recordEvent } from "~/platform/events/record.server";
import { flag, id, optional, text } from "~/platform/input/fields.server";
import { conflict, found, invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { toPhone, toWaId } from "./numbers";
import {
  findNumber,
  isOwnNumber,
  listHolders,
  lockVisibleLine,
  lockWhatsApp,
  readNumber,
  updateNumber,
  type Line,
} from "./records.server";

const needs = ["staff", "chats:list", "chats:send"] as const;

/** Null for a chat of another kind. */
export const getLine = defineOperation({
  needs: ["staff", "chats:list"],
  input: oneChat,

  async run({ db, actor }, { chatId }) {
    const chat = await findVisibleChat(db, actor, chatId);
    const [number] = await readNumber(db, chatId);
    if (!number) return null;

    const contact = await findVisibleContact(db, actor, contactIdOf(chat));
    const holders =
      number.waId && can(actor, "customers:list") ? await listHolders(db, number.waId, actor) : [];
    const others = holders.filter((holder) => holder.id !== contact.id && !holder.archivedAt);
    return {
      phone: number.waId && formatPhone(toPhone(number.waId)),
      username: number.username,
      isOwn: await isOwnNumber(db, { chat, contact, number }),
      getsNotices: number.getsNotices,
      optedOutAt: number.optedOutAt?.toISOString() ?? null,
      sharedWith: others.map((other) => ({ id: other.id, name: other.name })),
      awaitsOwner: number.awaitsOwner && others.length > 0,
    };
  },
});

/** The phones by which staff could write first. */
export const listWritablePhones = defineOperation({
  needs,
  input: z.object({ contactId: id }),

  async run({ db, actor, settings }, { contactId }) {
    const contact = await findVisibleContact(db, actor, contactId);
    if (!settings.whatsapp || contact.archivedAt) return [];
    return (await readDetails(db, contact)).phones.map((phone) => ({ id: phone, name: formatPhone(phone) }));
  },
});

/** Answers the number's chat, which may already be in the file of a relative who shares it. */
export const openLine = defineOperation({
  needs,
  input: z.object({
    contactId: id,
    phone: optional(text(40)).describe("One of the contact's. By default, the first"),
  }),

  run: (context, input) =>
    transact(context.db, async (tx) => {
      await lockWhatsApp(tx);
      const contact = await lockVisibleContact(tx, context.actor, input.contactId);
      requireConnection(context);
      requireNotArchived(contact);
      const { phones } = await readDetails(tx, contact);
      const phone = input.phone ? parsePhone(input.phone, context.firm) : phones[0];
      if (!phone || !phones.includes(phone)) throw invalidField("phone", "whatsapp.notTheirPhone");

      const waId = toWaId(phone);
      const known = await findNumber(tx, { waId });
      if (known) {
        const chat = await findVisibleChat(tx, context.actor, known.chatId).catch(() => null);
        if (!chat) throw conflict("whatsapp.inAnotherFile");
        return { chatId: chat.id };
      }
      const { id: chatId } = await openWhatsAppChat(tx, contact.id, context.now());
      await tx.insert(whatsappNumbers).values({ chatId, waId });
      return { chatId };
    }),
});

function changeLine(
  context: Context,
  chatId: string,
  change: (tx: Transaction, line: Line) => Promise<void>,
) {
  return transact(context.db, async (tx) => {
    const line = await lockVisibleLine(tx, context.actor, chatId);
    await change(tx, line);
    await announceChat(tx, line.chat);
  });
}

/** Whoever holds the phone may have come in by a link, and must keep no way into this file. */
async function disown(tx: Transaction, context: Context, { chat, contact, number }: Line): Promise<void> {
  if (!number.proof) return;
  await updateNumber(tx, chat.id, { proof: null });
  await endPortalSessions(tx, contact.id, context.now());
  await recordEvent(tx, context, { type: "chat.numberDisowned", ...aboutChat(chat) });
}

export const chooseOwner = defineOperation({
  needs: [...needs, "customers:list"],
  input: oneChat.extend({ contactId: id }),

  run: (context, { chatId, contactId }) =>
    transact(context.db, async (tx) => {
      await lockVisibleContact(tx, context.actor, contactId);
      const line = await lockVisibleLine(tx, context.actor, chatId);
      await updateNumber(tx, chatId, { awaitsOwner: false });
      if (contactId === line.contact.id) return;

      const holders = line.number.waId ? await listHolders(tx, line.number.waId) : [];
      requireNotArchived(found(holders.filter((holder) => holder.id === contactId)));
      await disown(tx, context, line);
      await updateNumber(tx, chatId, { getsNotices: false, documentsToTell: [] });
      await recordEvent(tx, context, {
        type: "chat.moved",
        ...aboutChat(await moveChat(tx, line.chat, contactId)),
      });
    }),
});

/** It lets the phone into the portal, so it needs what an invitation does. */
export const confirmNumber = defineOperation({
  needs: [...needs, "customers:invite"],
  input: oneChat.extend({ isOwn: flag }),

  run: (context, { chatId, isOwn }) =>
    changeLine(context, chatId, async (tx, line) => {
      if (!isOwn) return disown(tx, context, line);
      const number = await updateNumber(tx, chatId, { proof: "confirmed", awaitsOwner: false });
      requireNotArchived(line.contact);
      if (!(await isOwnNumber(tx, { ...line, number }))) throw conflict("whatsapp.notTheirPhone");
      await recordEvent(tx, context, { type: "chat.numberConfirmed", ...aboutChat(line.chat) });
    }),
});

export async function setNotices(
  tx: Transaction,
  context: Context,
  { chat, number }: Line,
  getsNotices: boolean,
) {
  if (number.getsNotices === getsNotices) return;
  await updateNumber(tx, chat.id, { getsNotices });
  await recordEvent(tx, context, {
    type: getsNotices ? "chat.noticesOn" : "chat.noticesOff",
    ...aboutChat(chat),
  });
}

export const chooseNotices = defineOperation({
  needs,
  input: oneChat.extend({ getsNotices: flag }),
  run: (context, { chatId, getsNotices }) =>
    changeLine(context, chatId, (tx, line) => setNotices(tx, context, line, getsNotices)),
});
