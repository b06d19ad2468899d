import { eq } from "drizzle-orm";
import { mails } from "~db/schema/mails";
import { saveMailTemplate } from "~/features/mail-templates/templates.server";
import { getMailDraft, writeToContact } from "~/features/mail-templates/write-to-contact.server";
import { db } from "../../support/people";
import { administrators, itsStaff } from "../answers";

const template = { names: { en: "Welcome" }, subjects: { en: "Welcome" }, bodies: { en: "Hello" } };
const letter = { subject: "Lucía's passport", body: "Hello", writtenIn: "en" };

export async function prepare({ actors: { admin, owner }, ids: { contactId } }) {
  const [contactAddress] = (await getMailDraft(owner, { contactId })).addresses;
  await writeToContact(owner, { contactId, to: contactAddress, ...letter });
  const [sent] = await db.select().from(mails).where(eq(mails.subject, letter.subject));
  // The outbox's rows share `mailId`, and any mail does for them.
  return {
    contactAddress,
    mailId: sent.id,
    kind: "invitation",
    ...(await saveMailTemplate(admin, template)),
  };
}

export const pages = {
  "/admin/email-templates": administrators,
  "/admin/email-templates/new": administrators,
  "/admin/email-templates/:mailTemplateId": administrators,
  "/admin/email-templates/:mailTemplateId?find=:contactId": administrators,
  "/admin/email-templates/system/:kind": administrators,
  "/admin/customers/:contactId/mail": itsStaff,
  "/admin/customers/:contactId/mail?mailTemplateId=:mailTemplateId": itsStaff,
  "/admin/customers/:contactId/mail/:mailId": itsStaff,
};

const wording = { "subjects.en": "Welcome", "bodies.en": "Hello" };
const save = [administrators, { "names.en": "Welcome", ...wording }];

/** Whoever gets through meets a firm that has no mail server. */
const withNoServer = { ...administrators, admin: 409 };

export const forms = {
  "/admin/email-templates": { delete: [administrators, { mailTemplateId: ":mailTemplateId" }] },
  "/admin/email-templates/new": { save, sendTest: [withNoServer, { mailTemplateId: ":mailTemplateId" }] },
  "/admin/email-templates/:mailTemplateId": { save, sendTest: [withNoServer] },
  "/admin/email-templates/system/:kind": {
    save: [administrators, wording],
    restore: [administrators],
    sendTest: [withNoServer],
  },
  "/admin/customers/:contactId/mail": { send: [itsStaff, { ...letter, to: ":contactAddress" }] },
};
