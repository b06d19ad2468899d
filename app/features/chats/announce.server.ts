import { eq, inArray } from "drizzle-orm";
import { only, type Transaction } from "~db/client.server";
import { chats } from "~db/schema/chats";
import { users } from "~db/schema/users";
import { can, isStaff, type Actor } from "~/access/actor";
import { listViewers } from "~/access/visibility.server";
import { publish, type LiveEvent } from "~/platform/live/publish.server";
import { listChatViews, type ChatView } from "./chat-views.server";
import type { MessageView } from "./message-views.server";
import type { ChatRow } from "./records.server";
import { unreadCountOf } from "./unread.server";

declare module "~/platform/live/topics" {
  interface Bodies {
    [chat: `messages/${string}`]: MessageView;
    incomingMessages: MessageView;
    chats: ChatView;
    reads: { chatId: string; userId: string };
  }
}

/** Readers who all see a chat the same way: the staff, or the customer. */
type Audience = [Actor, ...Actor[]];

const idsOf = (readers: Actor[]): string[] => readers.map(({ userId }) => userId);

async function listAudiences(tx: Transaction, chat: ChatRow, { staffOnly }: { staffOnly: boolean }) {
  const readers = (await listViewers(tx, chat.contactId)).filter((viewer) => can(viewer, "chats:list"));
  const audiences = [readers.filter(isStaff), staffOnly ? [] : readers.filter((reader) => !isStaff(reader))];
  return audiences.filter((audience): audience is Audience => audience.length > 0);
}

/** The chat as an audience's lists should now show it, with each reader's own unread count. */
async function describeChat(tx: Transaction, chat: ChatRow, audience: Audience) {
  const [reader] = audience;
  const recipients = idsOf(audience);
  const counts = await tx
    .select({ userId: users.id, unreadCount: unreadCountOf({ userId: users.id, kind: reader.kind }) })
    .from(users)
    .innerJoin(chats, eq(chats.id, chat.id))
    .where(inArray(users.id, recipients));

  return {
    topic: "chats",
    payload: only(await listChatViews(tx, reader, eq(chats.id, chat.id))),
    personal: Object.fromEntries(counts.map(({ userId, unreadCount }) => [userId, { unreadCount }])),
    recipients,
    contactId: chat.contactId,
  } satisfies LiveEvent;
}

export async function announceChat(tx: Transaction, chat: ChatRow): Promise<void> {
  for (const audience of await listAudiences(tx, chat, { staffOnly: false })) {
    await publish(tx, await describeChat(tx, chat, audience));
  }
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

/** A customer is not told when all that was read were notes, which would tell them that notes exist. */
export async function announceRead(
  tx: Transaction,
  chat: ChatRow,
  reader: Actor,
  options: { staffOnly: boolean },
) {
  const recipients = idsOf((await listAudiences(tx, chat, options)).flat());
  const payload = { chatId: chat.id, userId: reader.userId };
  await publish(
    tx,
    { topic: "reads", payload, recipients, contactId: chat.contactId },
    await describeChat(tx, chat, [reader]),
  );
}
