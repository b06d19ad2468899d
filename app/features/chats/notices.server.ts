import { eq } from "drizzle-orm";
import { only, type Database, type Transaction } from "~db/client.server";
import { chats } from "~db/schema/chats";
import { contacts } from "~db/schema/contacts";
import { steps } from "~db/schema/proceedings";
import { notify, notifyOfMessage } from "~/features/notifications/notify.server";
import { defineSubscriber } from "~/platform/events/drain.server";
import { assigneeId } from "./chat-views.server";
import type { MessageView } from "./message-views.server";

async function readChat(db: Database, chatId: string) {
  return only(
    await db
      .select({ chat: chats, contactName: contacts.name, stepName: steps.name, responsibleId: assigneeId })
      .from(chats)
      .innerJoin(contacts, eq(contacts.id, chats.contactId))
      .leftJoin(steps, eq(steps.id, chats.stepId))
      .where(eq(chats.id, chatId)),
  );
}

/** The firm's message is for the customer. A customer's, or a note, is for whoever looks after the chat. */
export async function tellAddressees(tx: Transaction, message: MessageView): Promise<void> {
  const { chat, contactName, responsibleId } = await readChat(tx, message.chatId);
  const sent = {
    id: message.id,
    body: message.body,
    fileName: message.attachment?.name,
    authorName: message.author.name,
    actorId: message.userId,
    contactId: chat.contactId,
    contactName,
    at: new Date(message.createdAt),
  };

  if (message.direction === "outbound" && !message.internal) {
    const link = chat.stepId ? `/app/proceedings?step=${chat.stepId}` : "/app/chat";
    return notifyOfMessage(tx, sent, { rule: "firmWrote", link });
  }
  const rule = message.internal ? "colleagueNoted" : "customerWrote";
  return notifyOfMessage(tx, sent, { rule, responsibleId, link: `/admin/chat/${chat.id}` });
}

export const tellChatAssignee = defineSubscriber({
  on: ["chat.assigned"],

  async react(tx, event) {
    const { chat, contactName, stepName } = await readChat(tx, event.chatId);
    if (!chat.assignedTo) return;
    await notify(tx, event, {
      rule: "chatAssigned",
      userId: chat.assignedTo,
      link: `/admin/chat/${chat.id}`,
      describe: () => [contactName, stepName].filter(Boolean).join(" · "),
    });
  },
});
