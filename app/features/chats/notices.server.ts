import { eq, sql } from "drizzle-orm";
import { only, type Database, type Transaction } from "~db/client.server";
import { chatMembers, chats } from "~db/schema/chats";
import { contacts } from "~db/schema/contacts";
import { files } from "~db/schema/files";
import { steps } from "~db/schema/proceedings";
import { users } from "~db/schema/users";
import { scalar, subquery, withKeptPlan } from "~db/sql";
import { notify, notifyOfMessage } from "~/features/notifications/notify.server";
import { defineSubscriber } from "~/platform/events/drain.server";
import { inOneLine } from "~/platform/one-line";
import { assigneeId } from "./chat-views.server";
import type { ChatRow, MessageRow } from "./records.server";

async function readChat(db: Database, chatId: string, message?: MessageRow) {
  const nameIn = (table: typeof users | typeof files, id: string | null | undefined) =>
    scalar<string | null>(
      subquery
        .select({ name: table.name })
        .from(table)
        .where(sql`${table.id} = ${id ?? null}`),
    );
  return withKeptPlan(
    db
      .select({
        chat: chats,
        contactName: contacts.name,
        stepName: steps.name,
        responsibleId: assigneeId,
        authorName: nameIn(users, message?.authorId),
        fileName: nameIn(files, message?.fileId),
      })
      .from(chats)
      .leftJoin(contacts, eq(contacts.id, chats.contactId))
      .leftJoin(steps, eq(steps.id, chats.stepId))
      .where(eq(chats.id, chatId)),
  );
}

async function describeMessage(db: Database, chat: ChatRow, message: MessageRow) {
  const { contactName, authorName, fileName, responsibleId } = only(await readChat(db, chat.id, message));
  const sent = {
    id: message.id,
    body: message.body,
    fileName,
    authorName: authorName ?? contactName ?? "",
    place: contactName ?? chat.name,
    actorId: message.authorId,
    contactId: chat.contactId,
    at: message.createdAt,
  };
  return { sent, responsibleId };
}

const staffLink = ({ id }: ChatRow): string => `/admin/chat/${id}`;

/** The firm's message is for the customer. A customer's, or a note, is for whoever looks after the chat. */
export async function tellAddressees(tx: Transaction, chat: ChatRow, message: MessageRow): Promise<void> {
  const isToCustomer = message.direction === "outbound" && !message.internal;
  if (isToCustomer && chat.kind === "whatsapp") return;
  const { sent, responsibleId } = await describeMessage(tx, chat, message);

  if (chat.kind === "team") {
    const members = await tx.select().from(chatMembers).where(eq(chatMembers.chatId, chat.id));
    const userIds = members.map(({ userId }) => userId);
    return notifyOfMessage(tx, sent, { rule: "colleagueWrote", userIds, link: staffLink(chat) });
  }
  if (isToCustomer) {
    const link = chat.stepId ? `/app/proceedings?step=${chat.stepId}` : "/app/chat";
    return notifyOfMessage(tx, sent, { rule: "firmWrote", link });
  }

  const mentionedIds = message.details.mentions?.map(({ id }) => id);
  if (mentionedIds) await tellMentioned(tx, chat, message, mentionedIds);
  const rule = message.internal ? "colleagueNoted" : "customerWrote";
  return notifyOfMessage(tx, sent, { rule, responsibleId, link: staffLink(chat) });
}

export async function tellMentioned(tx: Transaction, chat: ChatRow, message: MessageRow, userIds: string[]) {
  const { sent } = await describeMessage(tx, chat, message);
  await notifyOfMessage(tx, sent, {
    rule: "mentioned",
    userIds,
    link: `${staffLink(chat)}?around=${message.id}`,
  });
}

const rules = {
  "chat.assigned": "chatAssigned",
  "chat.woke": "chatWoke",
  "chat.notSent": "messageNotSent",
} as const;

export const tellOfChat = defineSubscriber({
  on: ["chat.assigned", "chat.woke", "chat.notSent"],

  async react(tx, event) {
    // A merge may have folded it into another.
    const [found] = await readChat(tx, event.chatId);
    if (!found) return;
    const { chat, contactName, stepName, responsibleId } = found;
    const userId = "userId" in event ? event.userId : undefined;
    if (event.type === "chat.assigned" && !chat.assignedTo) return;

    await notify(tx, event, {
      rule: rules[event.type],
      userId,
      responsibleId,
      link: staffLink(chat),
      describe: () => inOneLine(contactName, stepName, chat.name),
    });
  },
});
