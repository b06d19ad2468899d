import { and, eq, inArray, isNull, lt, ne, sql } from "drizzle-orm";
import { only } from "~db/client.server";
import { chats } from "~db/schema/chats";
import { documentTypes } from "~db/schema/document-types";
import { documents } from "~db/schema/documents";
import type { Actor } from "~/access/actor";
import { markChatRead } from "~/features/chats/mark-read.server";
import { sendMessage } from "~/features/chats/send-message.server";
import { openTeamChat } from "~/features/chats/team-chats.server";
import { labelChat } from "~/features/chats/triage.server";
import { addMessage, keepAttachment } from "~/features/chats/write-message.server";
import { findVisibleContact, readDetails } from "~/features/contacts/records.server";
import { saveReply } from "~/features/inbox/saved-replies.server";
import { lockLineOf } from "~/features/whatsapp/inbound/senders.server";
import { toWaId } from "~/features/whatsapp/numbers";
import { saveNoticeTemplates } from "~/features/whatsapp/settings.server";
import { simulatedNotices, simulatedTemplates } from "~/features/whatsapp/simulator/templates";
import { replaceTemplates } from "~/features/whatsapp/templates/sync.server";
import { daysFrom } from "~/platform/days";
import { drawCard } from "./specimens";
import type { Stage } from "./stage";

type Staff = Record<"admin" | "north" | "south", Actor>;

const replies = {
  Saludo: "Hola, {{customer.firstName}}. Le escribe {{adviser}}, de {{firm.name}}. ¿En qué le puedo ayudar?",
  Documentos: "{{customer.firstName}}, para avanzar con «{{proceeding.step}}» nos falta: {{documents}}.",
  Saldo: "Su saldo es de {{balance}}. Puede ver las cuotas y pagar en su portal: {{link}}",
};

/** A line that starts with `>` is the firm's, and `photo` is a picture of a passport. */
const conversations = [
  {
    daysAgo: 3,
    name: "Yeimy Cortés",
    label: "estudio",
    lines: [
      "Buenas tardes. Vi su anuncio. ¿Cuánto cuesta estudiar inglés en Toronto?",
      ">Hola, Yeimy. Depende de la duración. ¿Para cuándo piensa viajar?",
      "Para agosto, si me alcanza.",
    ],
  },
  {
    daysAgo: 2,
    lines: [
      "¿Ya les llegó la respuesta de la embajada?",
      ">Todavía no. Le avisamos apenas llegue.",
      "Listo, muchas gracias.",
      ">Con gusto.",
    ],
  },
  {
    daysAgo: 0,
    name: "Fabio Arce",
    lines: ["Buenos días. Soy electricista y quiero saber si califico para trabajar en Canadá."],
  },
  {
    daysAgo: 0,
    label: "urgente",
    lines: [
      "Hola. No he podido subir el pasaporte al portal.",
      ">No se preocupe. Envíelo por aquí y lo guardamos nosotros.",
      "photo",
      "Ahí va. ¿Se ve bien?",
    ],
  },
];

/** They are written as already read on the phone, so that none is ever handed to a real account. */
async function converse(
  stage: Stage,
  admin: Actor,
  conversation: (typeof conversations)[number],
  waId: string,
) {
  stage.goBack(conversation.daysAgo);
  const { db, files } = stage.services;
  await db.transaction(async (tx) => {
    const visit = { ...stage.as(admin), actor: null };
    const { chat, contact } = await lockLineOf(
      tx,
      visit,
      { waId, name: conversation.name },
      { wroteIn: true },
    );
    for (const line of conversation.lines) {
      const createdAt = stage.as(admin).now();
      const photo = line === "photo" && (await drawCard(files, "Pasaporte", contact.name));
      await addMessage(tx, chat, {
        internal: false,
        createdAt,
        body: photo ? "" : line.replace(/^>/, ""),
        fileId: photo ? await keepAttachment(tx, photo, createdAt) : null,
        ...(line.startsWith(">")
          ? { direction: "outbound", authorId: contact.assignedTo ?? admin.userId, status: "read" }
          : { direction: "inbound" }),
      });
    }
    await labelChat({ ...stage.as(admin), db: tx }, { chatId: chat.id, added: conversation.label });
  });
}

async function talkInTeam(stage: Stage, { admin, north, south }: Staff): Promise<void> {
  stage.goBack(1);
  const { chatId } = await openTeamChat(stage.as(admin), {
    name: "Asesores",
    memberIds: [north.userId, south.userId],
  });
  await sendMessage(stage.as(admin), {
    chatId,
    value: "Recuerden revisar los pasaportes que vencen este semestre.",
  });
  await sendMessage(stage.as(south), { chatId, value: "Los míos ya están revisados." });
  for (const member of [admin, north, south]) await markChatRead(stage.as(member), { chatId });
}

export async function fillInbox(stage: Stage, staff: Staff, customerIds: string[]): Promise<void> {
  const { db, now } = stage.services;
  const { admin } = staff;
  for (const [name, body] of Object.entries(replies)) await saveReply(stage.as(admin), { name, body });
  await db.transaction((tx) => replaceTemplates(tx, simulatedTemplates));
  await saveNoticeTemplates(stage.as(admin), simulatedNotices);

  const isOld = and(
    isNull(chats.waitingSince),
    ne(chats.lastSeq, 0),
    lt(chats.lastMessageAt, daysFrom(now(), -7)),
  );
  await db.update(chats).set({ state: "resolved" }).where(isOld);

  // Those who owe a passport come first, so that the one sent by chat can be filed.
  const owing = await db
    .selectDistinct({ id: documents.contactId })
    .from(documents)
    .innerJoin(documentTypes, eq(documentTypes.id, documents.typeId))
    .where(
      and(
        inArray(documents.contactId, customerIds),
        eq(documents.status, "requested"),
        sql`${documentTypes.names} ->> 'en' = 'Passport'`,
      ),
    )
    .orderBy(documents.contactId);
  const writerIds = [...new Set([...owing.map(({ id }) => id), ...customerIds])];

  for (const [index, conversation] of conversations.entries()) {
    const customer = await findVisibleContact(db, admin, only(writerIds.slice(index)));
    const phone = conversation.name ? `57300555800${index}` : only((await readDetails(db, customer)).phones);
    await converse(stage, admin, conversation, toWaId(phone));
  }
  await talkInTeam(stage, staff);
}
