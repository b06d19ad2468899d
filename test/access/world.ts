import { sendMessage } from "~/features/chats/send-message.server";
import { shareContact } from "~/features/contacts/change-access.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { addRelative } from "~/features/contacts/family.server";
import { addNote } from "~/features/contacts/notes.server";
import { saveDocumentType } from "~/features/documents/types.server";
import { uploadDocument } from "~/features/documents/upload-document.server";
import { addDeadline } from "~/features/proceedings/deadlines.server";
import { getProceeding } from "~/features/proceedings/get-proceeding.server";
import { attachPaper } from "~/features/proceedings/papers.server";
import { getTemplate } from "~/features/templates/get-templates.server";
import { aCase, anUpload } from "../support/cases";
import { aGroup, aStaffMember, portalUserOf } from "../support/people";

/** One customer's full file, and every kind of person who might ask for it. */
export async function buildWorld() {
  const { admin, adviser, customer, steps, ...ids } = await aCase();
  const { contactId, proceedingId, templateId, typeId, stepId, chatId, documentId } = ids;
  const groupId = await aGroup();
  await shareContact(adviser, { contactId, groupIds: [groupId] });
  const stranger = await aStaffMember({ inGroup: await aGroup() });
  const strangersLead = await createContact(stranger, { firstName: "Mateo", type: "lead" });

  await saveDocumentType(admin, { typeId, names: { en: "Passport" }, sample: await anUpload() });
  await uploadDocument(customer, { documentId, file: await anUpload() });
  await addDeadline(adviser, { proceedingId, name: "Reply", dueOn: "2026-03-20" });
  const message = await sendMessage(customer, { chatId, value: "Soy Lucía", file: await anUpload() });
  const [templateStep] = (await getTemplate(admin, { templateId })).steps;

  return {
    actors: {
      guest: null,
      admin,
      owner: adviser,
      groupmate: await aStaffMember({ inGroup: groupId }),
      stranger,
      // Sees the contact through the group, but holds no authority.
      clerk: await aStaffMember({ holding: [], inGroup: groupId }),
      customer,
      lead: await portalUserOf(stranger, strangersLead.id),
    },
    ids: {
      ...ids,
      ...(await addNote(adviser, { contactId, body: "Call Lucía" })),
      relativeId: (await addRelative(adviser, { contactId, kind: "child", firstName: "Tomás" })).relativeId,
      ...(await attachPaper(adviser, { stepId, direction: "received", file: await anUpload() })),
      groupId,
      ownerId: adviser.id,
      messageId: message.id,
      laterStepId: steps[1].id,
      deadlineId: (await getProceeding(adviser, { proceedingId })).deadlines[0].id,
      templateStepId: templateStep.id,
      requirementId: templateStep.documents[0].id,
    },
  };
}
