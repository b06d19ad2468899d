import { eq } from "drizzle-orm";
import { messages, savedReplies } from "~db/schema/chats";
import { whatsappTemplates } from "~db/schema/whatsapp";
import { sendMessage } from "~/features/chats/send-message.server";
import { openTeamChat } from "~/features/chats/team-chats.server";
import { saveReply } from "~/features/inbox/saved-replies.server";
import { aLine } from "../../support/full-file";
import { db } from "../../support/people";
import {
  administrators,
  advisers,
  advisersAndPortal,
  answers,
  itsPeople,
  itsStaff,
  unconnected,
} from "../answers";

export async function prepare({ actors: { owner, groupmate }, ids: { contactId, chatId } }) {
  const parts = { headerFormat: null, header: "", body: "Hola", footer: "", buttons: [] };
  const template = {
    name: "hola",
    language: "es",
    status: "APPROVED",
    category: "UTILITY",
    parts,
    bindings: {},
  };
  const [{ id: waTemplateId }] = await db.insert(whatsappTemplates).values(template).returning();
  await saveReply(owner, { name: "Saludo", body: "Hola" });
  const { waChatId, waMessageId } = await aLine(owner, contactId, "Lucía");
  const note = await sendMessage(owner, { chatId, value: "Lucía", internal: true });
  await db
    .update(messages)
    .set({ details: { mentions: [{ id: groupmate.id, name: "Ana" }] } })
    .where(eq(messages.id, note.id));

  return {
    waTemplateId,
    waChatId,
    waMessageId,
    replyId: (await db.select().from(savedReplies))[0].id,
    groupmateId: groupmate.id,
    mentionId: note.id,
    teamChatId: (await openTeamChat(owner, { memberIds: [groupmate.id], name: "Lucía" })).chatId,
  };
}

const itsMembers = { ...itsStaff, admin: 404 };
const notFound = answers(404, { clerk: 403, customer: 403, lead: 403 });
const everyone = (answer) => answers(answer, { guest: answer });

export const pages = {
  "/admin/chat?q=lucia&type=any": advisers,
  "/admin/chat/:chatId?dialog=file": itsStaff,
  "/admin/saved-replies": advisers,
  "/admin/settings/whatsapp": administrators,
  "/admin/whatsapp-simulator": notFound,
  "/simulated-graph/*": everyone(404),
};

export const forms = {
  "/admin/chat": { openTeamChat: [{ ...advisers, groupmate: 422 }, { memberIds: ":groupmateId" }] },
  "/admin/chat/:chatId": {
    send: [itsStaff, { value: "Hola" }],
    markRead: [itsStaff],
    assign: [itsStaff, { assignedTo: ":ownerId" }],
    resolve: [itsStaff],
    reopen: [itsStaff],
    snooze: [itsStaff, { until: "hour" }],
    label: [itsStaff, { added: "urgente" }],
    schedule: [itsStaff, { value: "Hola", time: "23:00" }],
    sendNow: [itsStaff, { scheduledId: ":messageId" }],
    unschedule: [itsStaff, { scheduledId: ":messageId" }],
    share: [itsStaff, { messageId: ":mentionId", userId: ":groupmateId", shareWith: ":groupId" }],
    file: [itsStaff, { messageId: ":messageId", documentId: ":documentId" }],
    saveGroup: [
      { ...itsMembers, groupmate: 422 },
      { chatId: ":teamChatId", name: "Comité", memberIds: ":groupmateId" },
    ],
    leaveGroup: [itsMembers, { chatId: ":teamChatId" }],
    sendTemplate: [unconnected(itsStaff), { chatId: ":waChatId", templateId: ":waTemplateId" }],
    syncTemplates: [unconnected(advisers)],
    retry: [itsStaff, { messageId: ":waMessageId" }],
    chooseOwner: [itsStaff, { chatId: ":waChatId", contactId: ":contactId" }],
    confirmNumber: [itsStaff, { chatId: ":waChatId", isOwn: "true" }],
    chooseNotices: [itsStaff, { chatId: ":waChatId", getsNotices: "true" }],
  },
  "/admin/saved-replies": {
    save: [advisers, { name: "Gracias", body: "Gracias" }],
    delete: [advisers, { replyId: ":replyId" }],
  },
  "/admin/settings/whatsapp": {
    saveAwayReply: [administrators],
    saveNotices: [administrators],
    bind: [administrators, { templateId: ":waTemplateId" }],
    sync: [unconnected(advisers)],
  },
  "/admin/whatsapp-simulator": {
    write: [notFound, { phone: "3005550101", value: "Hola" }],
    failNext: [notFound, { phone: "3005550101" }],
  },
};

export const calls = {
  "GET /api/v1/chats": [advisersAndPortal],
  "GET /api/v1/chats/unread": [advisersAndPortal],
  "GET /api/v1/chats/step/:stepId": [itsPeople],
  "GET /api/v1/chats/:chatId/messages": [itsPeople],
  "POST /api/v1/chats/:chatId/messages": [itsPeople, { value: "Hola" }],
  "POST /api/v1/chats/:chatId/read": [itsPeople],
  "POST /api/v1/chats/:chatId/typing": [itsPeople],
  "GET /api/v1/messages/search": [advisersAndPortal],
  "GET /api/v1/messages/:messageId/file": [itsPeople],
  "GET /api/webhooks/whatsapp": [everyone(403)],
  "POST /api/webhooks/whatsapp": [everyone(401)],
  "POST /api/v1/admin/contacts/:contactId/whatsapp": [unconnected(itsStaff)],
  "GET /api/v1/chats/:waChatId/templates": [itsStaff],
  "POST /api/v1/chats/:waChatId/templates": [unconnected(itsStaff), { templateId: ":waTemplateId" }],
  "POST /api/v1/messages/:waMessageId/retry": [itsStaff],
};
