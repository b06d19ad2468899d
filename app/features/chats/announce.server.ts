import { eq, inArray } from "drizzle-orm";
import { only, type Transaction } from "~db/client.server";
import { chatMembers, chats, messages } from "~db/schema/chats";
import { users } from "~db/schema/users";
import { isAnyOf, subquery, withKeptPlan } from "~db/sql";
import { can, isStaff, type Actor } from "~/access/actor";
import { listActors } from "~/access/load-actor.server";
import { listViewers } from "~/access/visibility.server";
import { publish, type LiveEvent } from "~/platform/live/publish.server";
import { selectChats, toChatViews, type ChatView } from "./chat-views.server";
import { listMessageViews, type MessageView } from "./message-views.server";
import type { ChatRow, MessageRow } from "./records.server";
import { unreadCountOf } from "./unread.server";

export interface Typing {
  chatId: string;
  userId: string;
  name: string;
  isStaff: boolean;
  internal: boolean;
}

declare module "~/platform/live/topics" {
  interface Bodies {
    [chat: `messages/${string}`]: MessageView;
    incomingMessages: MessageView;
    amendments: MessageView;
    chats: ChatView;
    /** Someone who reads on WhatsApp is no user. */
    reads: { chatId: string; userId: string | null };
    typing: Typing;
  }
}

/** Readers who all see a chat the same way: the staff, or the customer. */
type Audience = [Actor, ...Actor[]];

const idsOf = (readers: Actor[]): string[] => readers.map(({ userId }) => userId);

async function listAudiences(tx: Transaction, chat: ChatRow, { staffOnly }: { staffOnly: boolean }) {
  const memberIds = subquery
    .select({ id: chatMembers.userId })
    .from(chatMembers)
    .where(eq(chatMembers.chatId, chat.id));
  const viewers = await (chat.contactId
    ? listViewers(tx, chat.contactId)
    : listActors(tx, inArray(users.id, memberIds)));

  const readers = viewers.filter((viewer) => can(viewer, "chats:list"));
  const customers = staffOnly || chat.kind === "whatsapp" ? [] : readers.filter((reader) => !isStaff(reader));
  return [readers.filter(isStaff), customers].filter((audience): audience is Audience => audience.length > 0);
}

/** The chat as an audience's lists should now show it, with each reader's own unread count. */
async function describeChat(tx: Transaction, chat: ChatRow, audience: Audience) {
  const [reader] = audience;
  const recipients = idsOf(audience);
  const counts = await withKeptPlan(
    tx
      .select({ userId: users.id, unreadCount: unreadCountOf({ userId: users.id, kind: reader.kind }) })
      .from(users)
      .innerJoin(chats, eq(chats.id, chat.id))
      .where(isAnyOf(users.id, recipients)),
  );

  return {
    topic: "chats",
    payload: only(
      await toChatViews(tx, reader, await withKeptPlan(selectChats(tx, reader, eq(chats.id, chat.id)))),
    ),
    personal: Object.fromEntries(counts.map(({ userId, unreadCount }) => [userId, { unreadCount }])),
    recipients,
    contactId: chat.contactId,
  } satisfies LiveEvent;
}

/** `staffOnly` is for a change that customers are not shown, such as a label. */
export async function announceChat(tx: Transaction, chat: ChatRow, options = { staffOnly: false }) {
  for (const audience of await listAudiences(tx, chat, options))
    await publish(tx, await describeChat(tx, chat, audience));
}

/** Announces the message that was just added, which the chat's lock guarantees to be its latest. */
export async function announceMessage(tx: Transaction, chat: ChatRow, { internal }: { internal: boolean }) {
  for (const audience of await listAudiences(tx, chat, { staffOnly: internal })) {
    const chatEvent = await describeChat(tx, chat, audience);
    const { recipients, contactId } = chatEvent;
    const payload = only(chatEvent.payload.messages);
    const others = recipients.filter((userId) => userId !== payload.userId);
    await publish(
      tx,
      { topic: `messages/${chat.id}`, payload, recipients, contactId },
      { topic: "incomingMessages", payload, recipients: others, contactId },
      chatEvent,
    );
  }
}

/** Only staff are shown anything that changes in a message. */
export async function announceAmendment(tx: Transaction, chat: ChatRow, { id }: MessageRow): Promise<void> {
  for (const audience of await listAudiences(tx, chat, { staffOnly: true })) {
    const payload = only(await listMessageViews(tx, audience[0], eq(messages.id, id), 1));
    await publish(tx, {
      topic: "amendments",
      payload,
      recipients: idsOf(audience),
      contactId: chat.contactId,
    });
  }
}

/** A customer is not told when all that was read were notes, which would tell them that notes exist. */
export async function announceRead(
  tx: Transaction,
  chat: ChatRow,
  reader: Actor | null,
  options: { staffOnly: boolean },
): Promise<void> {
  const recipients = idsOf((await listAudiences(tx, chat, options)).flat());
  const payload = { chatId: chat.id, userId: reader?.userId ?? null };
  await publish(tx, { topic: "reads", payload, recipients, contactId: chat.contactId });
  if (reader) await publish(tx, await describeChat(tx, chat, [reader]));
}

export async function announceTyping(tx: Transaction, chat: ChatRow, payload: Typing): Promise<void> {
  const readers = idsOf((await listAudiences(tx, chat, { staffOnly: payload.internal })).flat());
  const recipients = readers.filter((userId) => userId !== payload.userId);
  await publish(tx, { topic: "typing", payload, recipients, contactId: chat.contactId });
}
