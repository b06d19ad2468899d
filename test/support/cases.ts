import { createContact } from "~/features/contacts/create-contact.server";
import { approveDocument } from "~/features/documents/review-document.server";
import { listDocumentTypes, saveDocumentType } from "~/features/documents/types.server";
import { uploadDocument } from "~/features/documents/upload-document.server";
import { listSteps } from "~/features/proceedings/get-proceeding.server";
import { openProceeding } from "~/features/proceedings/open-proceeding.server";
import { addTemplateDocument, addTemplateStep } from "~/features/templates/edit-steps.server";
import { createTemplate } from "~/features/templates/edit-template.server";
import { receiveUpload } from "~/platform/files/upload.server";
import { getRuntime } from "~/platform/runtime.server";
import { anAdministrator, aStaffMember, portalUserOf } from "./people";
import { makePdf } from "./specimens";

export async function anUpload(name = "pasaporte.pdf", bytes = null) {
  return receiveUpload(getRuntime().files, name, bytes ?? (await makePdf()));
}

export async function aDocumentType(admin, values = {}) {
  return (await saveDocumentType(admin, { names: { en: "Passport" }, reusable: true, ...values })).typeId;
}

/** Each step is a name, and the documents that it asks for. */
export async function aTemplate(admin, steps) {
  const { templateId } = await createTemplate(admin, { name: "Study permit" });
  for (const [name, ...documents] of steps) {
    const { stepId } = await addTemplateStep(admin, { templateId, name, dueDays: 10, whoActs: "customer" });
    for (const document of documents)
      await addTemplateDocument(admin, { templateId, stepId, forWhom: "principal", ...document });
  }
  return templateId;
}

/** An adviser's customer, with a portal account and a proceeding whose first step asks for a passport. */
export async function aCase() {
  const admin = await anAdministrator();
  const adviser = await aStaffMember({ administratorId: admin.id });
  const typeId = (await listDocumentTypes(admin))[0]?.id ?? (await aDocumentType(admin));
  const templateId = await aTemplate(admin, [
    ["Gather", { typeId, forWhom: "applicants" }],
    ["File"],
    ["Decision"],
  ]);
  const { id: contactId } = await createContact(adviser, { firstName: "Lucía", lastName: "Gómez" });
  const { id: proceedingId } = await openProceeding(adviser, { contactId, templateId });
  const steps = await listSteps(adviser, { proceedingId });
  const [{ id: stepId, chat, documents }] = steps;
  const customer = await portalUserOf(adviser, contactId);
  const ids = {
    contactId,
    proceedingId,
    templateId,
    typeId,
    stepId,
    chatId: chat.id,
    documentId: documents[0].id,
  };
  return { admin, adviser, customer, steps, ...ids };
}

export async function uploadAndApprove(staff, documentId, expiresOn = null) {
  await uploadDocument(staff, { documentId, file: await anUpload() });
  return approveDocument(staff, { documentId, expiresOn });
}

export const checklistOf = async (user, proceedingId) =>
  (await listSteps(user, { proceedingId })).flatMap(({ documents }) =>
    documents.map(({ about, name, status }) => `${about.name}: ${name}, ${status}`),
  );
