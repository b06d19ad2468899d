import { eq } from "drizzle-orm";
import { leadSources } from "~db/schema/leads";
import { savedViews } from "~db/schema/saved-views";
import { shareContact } from "~/features/contacts/change-access.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { addStage } from "~/features/leads/stages.server";
import { saveView } from "~/features/views/saved-views.server";
import { anInquiry, aSource } from "../../support/leads";
import { db } from "../../support/people";
import { administrators, advisers, anyone, itsStaff } from "../answers";

export async function prepare({ actors: { admin, owner }, ids: { groupId } }) {
  const { id: leadId } = await createContact(owner, { type: "lead", firstName: "Lucía" });
  await shareContact(owner, { contactId: leadId, groupIds: [groupId] });
  await saveView(owner, { list: "leads", name: "Mine", query: "assignedTo=me", isShared: true });
  const [{ id: viewId }] = await db.select().from(savedViews).where(eq(savedViews.name, "Mine"));

  const sourceId = await aSource("fair", { groupId });
  const { inquiryId } = await anInquiry({ firstName: "Lucía", source: "fair" });
  await db.update(leadSources).set({ groupId: null }).where(eq(leadSources.id, sourceId));
  return { leadId, viewId, sourceId, inquiryId, ...(await addStage(admin, { names: { en: "New" } })) };
}

const itsGroup = { ...itsStaff, owner: 404 };

export const pages = {
  "/contact-form": anyone,
  "/admin/leads": advisers,
  "/admin/leads/board": advisers,
  "/admin/leads/settings": administrators,
  "/admin/leads/:contactId": itsStaff,
  "/admin/lead-inquiries": advisers,
  "/admin/lead-inquiries/:inquiryId": itsGroup,
};

const convert = [itsStaff, { contactId: ":leadId" }];

const viewForms = {
  saveView: [advisers, { list: "leads", name: "Urgent", query: "tag=urgent" }],
  deleteView: [{ ...advisers, groupmate: 403, stranger: 403 }, { viewId: ":viewId" }],
};

const listForms = {
  assignMany: [itsStaff, { contactIds: ":leadId", assignedTo: ":ownerId" }],
  tagMany: [itsStaff, { contactIds: ":leadId", tags: "urgent" }],
  untagMany: [itsStaff, { contactIds: ":leadId", tags: "urgent" }],
  ...viewForms,
};

export const forms = {
  "/contact-form": { submit: [anyone, { firstName: "Marta", email: "marta@example.com", consent: "on" }] },
  "/admin/customers": listForms,
  "/admin/leads": { convert, ...listForms },
  "/admin/leads/board": {
    move: [itsStaff, { contactId: ":leadId", stageId: ":stageId" }],
    convert,
    ...viewForms,
  },
  "/admin/leads/settings": {
    addStage: [administrators, { "names.en": "Called" }],
    renameStage: [administrators, { stageId: ":stageId", "names.en": "Fresh" }],
    moveStage: [administrators, { stageId: ":stageId", position: "1" }],
    deleteStage: [administrators, { stageId: ":stageId" }],
    saveSource: [administrators, { "names.en": "Radio" }],
    retireSource: [administrators, { sourceId: ":sourceId", isRetired: "true" }],
  },
  "/admin/leads/:contactId": {
    // The world's contact is a customer already.
    move: [{ ...itsStaff, admin: 409, owner: 409, groupmate: 409 }, { stageId: ":stageId" }],
    setSource: [itsStaff, { sourceId: ":sourceId" }],
  },
  "/admin/lead-inquiries/:inquiryId": {
    assign: [itsGroup, { assignedTo: ":ownerId" }],
    reply: [itsGroup, { body: "Hola" }],
    markAnswered: [itsGroup],
    markSpam: [itsGroup],
    notSpam: [itsGroup],
    makeLead: [itsGroup],
    attach: [itsGroup, { contactId: ":leadId" }],
  },
};
