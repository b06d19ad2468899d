import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { campaignRecipients, campaigns } from "~db/schema/campaigns";
import { chats } from "~db/schema/chats";
import { contractLines, contracts, governmentFees, instalments } from "~db/schema/contracts";
import { filedMails } from "~db/schema/filed-mails";
import { importRows, imports } from "~db/schema/imports";
import { inquiries, inquiryReplies } from "~db/schema/inquiries";
import { meetingAttendees, meetings } from "~db/schema/meetings";
import { contactAliases } from "~db/schema/merges";
import { alertMutes, pushSubscriptions } from "~db/schema/notifications";
import { outreach } from "~db/schema/outreach";
import { pageViews } from "~db/schema/page-views";
import { checkouts, payments, transferProofs } from "~db/schema/payments";
import { sentReminders } from "~db/schema/reminders";
import { shortcuts } from "~db/schema/shortcuts";
import { tasks } from "~db/schema/tasks";
import { recoveryCodes } from "~db/schema/users";
import { webhookInbox } from "~db/schema/webhooks";
import { whatsappNumbers } from "~db/schema/whatsapp";
import { workflowRuns, workflows } from "~db/schema/workflows";
import { markChatRead } from "~/features/chats/mark-read.server";
import { openWhatsAppChat } from "~/features/chats/open-chats.server";
import { scheduleMessage } from "~/features/chats/send-later.server";
import { sendMessage } from "~/features/chats/send-message.server";
import { labelChat } from "~/features/chats/triage.server";
import { addMessage } from "~/features/chats/write-message.server";
import { giveConsent } from "~/features/consents/own-consents.server";
import { shareContact } from "~/features/contacts/change-access.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { addRelative } from "~/features/contacts/family.server";
import { addNote } from "~/features/contacts/notes.server";
import { updateContact } from "~/features/contacts/update-contact.server";
import { rejectDocument } from "~/features/documents/review-document.server";
import { uploadDocument } from "~/features/documents/upload-document.server";
import { markDistinct } from "~/features/lifecycle/duplicates/find-duplicates.server";
import { saveModuleAnswers } from "~/features/modules/save-answers.server";
import { addDeadline } from "~/features/proceedings/deadlines.server";
import { listSteps } from "~/features/proceedings/get-proceeding.server";
import { copyTemplate } from "~/features/proceedings/open-proceeding.server";
import { attachPaper } from "~/features/proceedings/papers.server";
import { saveStep } from "~/features/rating/steps.server";
import { keepFile } from "~/platform/files/keep.server";
import { aDocumentType, anUpload, aTemplate } from "./cases";
import { aQuestion, aStep } from "./forms";
import { aModule } from "./modules";
import { aGroup, anAdministrator, db, portalUserOf } from "./people";
import { drainPendingEvents } from "./worker";

/** A firm with enough set up for a file to hold one of everything. */
export async function aFullFirm(documentType = {}) {
  const admin = await anAdministrator();
  const typeId = await aDocumentType(admin, documentType);
  for (const code of ["job", "street"]) await aQuestion(admin, code, "text");
  return {
    admin,
    groupId: await aGroup(),
    templateId: await aTemplate(admin, [["Gather", { typeId, forWhom: "applicants" }]]),
    ratingGroupId: await aStep(admin, ["job"]),
    moduleId: await aModule(admin, ["street"], { isRepeating: true, isForFamily: true }),
  };
}

const insert = async (table, values, within = db) =>
  (await within.insert(table).values(values).returning())[0];

/** A customer with a row in every table that leads to a contact. Their name is in each piece of personal text. */
export async function aFullFile({ admin, groupId, templateId, ratingGroupId, moduleId }, name, details = {}) {
  const email = `${name.toLowerCase()}@example.com`;
  const { id: contactId } = await createContact(admin, { firstName: name, email, tags: ["vip"] });
  await updateContact(admin, { contactId, address: `Casa de ${name}`, ...details });
  await shareContact(admin, { contactId, groupIds: [groupId] });
  await addNote(admin, { contactId, body: `Llamar a ${name}` });
  const { relativeId } = await addRelative(admin, {
    contactId,
    kind: "child",
    firstName: randomUUID().slice(0, 8),
  });
  await markDistinct(admin, { contactId, otherId: relativeId });

  const customer = await portalUserOf(admin, contactId);
  await giveConsent(customer, { consent: true, marketing: ["email"] });
  await saveStep(customer, { groupId: ratingGroupId, answers: { job: `Oficio de ${name}` } });
  await saveModuleAnswers(customer, { moduleId, answers: { street: `Calle de ${name}` } });

  const contractId = await aPaidContract(admin, customer, name);
  const members = [{ contactId: relativeId, role: "child" }];
  const opening = { contactId, templateId, contractId, members, fileNumber: `Nº de ${name}` };
  const { id: proceedingId } = await db.transaction((tx) => copyTemplate(tx, admin, opening));
  const [{ id: stepId, documents }] = await listSteps(admin, { proceedingId });
  for (const { id: documentId } of documents)
    await uploadDocument(customer, { documentId, file: await anUpload(`Pasaporte de ${name}.pdf`) });
  await rejectDocument(admin, { documentId: documents[0].id, reason: `No se ve ${name}` });
  await addDeadline(admin, { proceedingId, name: `Cita de ${name}`, dueOn: "2026-04-01" });
  await attachPaper(admin, { stepId, direction: "received", file: await anUpload(`Carta a ${name}.pdf`) });
  for (const { id: chatId } of await db.select().from(chats).where(eq(chats.contactId, contactId))) {
    await sendMessage(customer, {
      chatId,
      value: `Soy ${name}`,
      file: await anUpload(`Foto de ${name}.pdf`),
    });
    await markChatRead(admin, { chatId });
  }

  const { waChatId: chatId } = await aLine(admin, contactId, name);
  await labelChat(admin, { chatId, added: name });
  await scheduleMessage(admin, {
    chatId,
    value: `Hola, ${name}`,
    file: await anUpload(`Para ${name}.pdf`),
    time: "23:00",
  });

  await addOddsAndEnds(admin, customer, { name, email, proceedingId, stepId });
  await drainPendingEvents();
  return { contactId, relativeId, proceedingId, contractId, customer };
}

/** A WhatsApp chat in which they have written. */
export function aLine({ now }, contactId, name) {
  return db.transaction(async (tx) => {
    const chat = await openWhatsAppChat(tx, contactId, now());
    await insert(whatsappNumbers, { chatId: chat.id, waUserId: `CO.${randomUUID()}`, username: name }, tx);
    const message = {
      direction: "inbound",
      internal: false,
      body: `Soy ${name}`,
      waMessageId: randomUUID(),
      createdAt: now(),
    };
    return { waChatId: chat.id, waMessageId: (await addMessage(tx, chat, message)).id };
  });
}

async function aPaidContract(admin, customer, name) {
  const at = admin.now();
  const pdfs = [await anUpload(`Contrato de ${name}.pdf`), await anUpload(`Giro de ${name}.pdf`)];
  return db.transaction(async (tx) => {
    const { id: contractId } = await insert(
      contracts,
      {
        ...{ contactId: customer.actor.contactId, status: "draft", language: "es", currency: "COP" },
        ...{
          subtotal: 500n,
          discount: 0n,
          tax: 0n,
          total: 500n,
          createdBy: admin.id,
          createdAt: at,
          updatedAt: at,
        },
        ...{ terms: `<p>${name}</p>`, signerName: name, pdfId: await keepFile(tx, pdfs[0], at) },
      },
      tx,
    );
    await insert(
      contractLines,
      { contractId, position: 1, name: "Visa", quantity: 1, unitPrice: 500n, taxRate: 0 },
      tx,
    );
    await insert(governmentFees, { contractId, position: 1, name: "Tasa", amount: 1n, currency: "CAD" }, tx);
    const { id: instalmentId } = await insert(
      instalments,
      { contractId, number: 1, dueOn: "2026-03-10", amount: 500n },
      tx,
    );
    await tx
      .update(contracts)
      .set({ status: "completed", acceptedAt: at, closedAt: at })
      .where(eq(contracts.id, contractId));

    const paid = { instalmentId, amount: 500n, createdAt: at };
    await insert(
      payments,
      { ...paid, paidOn: "2026-03-10", method: "cash", note: `De ${name}`, clientKey: randomUUID() },
      tx,
    );
    await insert(checkouts, { ...paid, contractId }, tx);
    const proof = { fileId: await keepFile(tx, pdfs[1], at), uploadedBy: customer.id, uploadedAt: at };
    await insert(transferProofs, { ...proof, contractId, instalmentId, status: "pending" }, tx);
    return contractId;
  });
}

async function addOddsAndEnds(
  admin,
  { id: userId, sessionId, actor: { contactId } },
  { name, email, proceedingId, stepId },
) {
  const createdAt = admin.now();
  const title = `Ver a ${name}`;
  await insert(tasks, {
    title,
    titleKey: title,
    priority: "normal",
    contactId,
    proceedingId,
    stepId,
    createdBy: admin.id,
    createdAt,
  });
  const times = {
    startsAt: createdAt,
    endsAt: new Date(+createdAt + 60_000),
    createdAt,
    updatedAt: createdAt,
  };
  const { id: meetingId } = await insert(meetings, {
    title,
    hostId: admin.id,
    contactId,
    isSelfBooked: false,
    ...times,
  });
  await insert(meetingAttendees, { meetingId, userId: admin.id });
  await insert(sentReminders, { subjectId: randomUUID(), dueOn: "2026-04-01", daysBefore: 30, contactId });
  await insert(webhookInbox, {
    service: "wompi",
    dedupeKey: randomUUID(),
    payload: { email },
    contactId,
    receivedAt: createdAt,
  });
  await insert(contactAliases, { oldId: randomUUID(), contactId });

  const { id: importId } = await insert(imports, {
    userId: admin.id,
    fileName: "a.csv",
    status: "done",
    plan: {},
    rowCount: 1,
    createdAt,
  });
  await insert(importRows, { importId, line: 2, outcome: "created", contactId, cells: [name] });
  for (const filed of [{ status: "converted", contactId }, { status: "new" }]) {
    const sent = {
      fingerprint: randomUUID(),
      firstName: name,
      email,
      language: "es",
      answers: {},
      consent: {},
      utm: {},
    };
    const { id: inquiryId } = await insert(inquiries, { ...sent, ...filed, createdAt });
    await insert(inquiryReplies, { inquiryId, authorId: admin.id, body: `Hola, ${name}`, createdAt });
  }

  const sent = { contactId, purpose: "promotion", channel: "email", matchKey: `email:${email}` };
  const { id: outreachId } = await insert(outreach, { ...sent, at: createdAt });
  const { id: campaignId } = await insert(campaigns, {
    name: "Express Entry",
    code: randomUUID(),
    status: "done",
    audience: {},
    channel: "email",
    perMinute: 60,
    cost: 0n,
    currency: "COP",
    createdBy: admin.id,
    createdAt,
  });
  await insert(campaignRecipients, { ...sent, campaignId, status: "queued", outreachId });
  const definition = { trigger: { kind: "silence", days: 7 }, conditions: [], actions: [], createdAt };
  const { id: workflowId } = await insert(workflows, { ...definition, names: { es: "Silencio" } });
  const run = { workflowId, contactId, key: "silence", occasion: {}, status: "done" };
  await insert(workflowRuns, { ...definition, ...run });

  const letter = { from: email, to: "firma@example.com", subject: name, text: name, attachmentNames: [] };
  await insert(filedMails, { ...letter, contactId, key: randomUUID(), date: createdAt });
  await insert(pageViews, {
    contactId,
    day: "2026-03-10",
    page: "/app",
    visitorKey: randomUUID(),
    language: "es",
    views: 1,
  });

  await insert(recoveryCodes, { userId, hash: name });
  await insert(alertMutes, { userId, subject: "messages", channel: "push" });
  await insert(pushSubscriptions, {
    sessionId,
    endpoint: `https://push.example/${name}`,
    p256dh: "",
    auth: "",
    createdAt,
  });
  await insert(shortcuts, { userId, label: name, icon: "house", link: "/app", useRouter: true, createdAt });
}
