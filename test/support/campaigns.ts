import { createCampaign } from "~/features/campaigns/drafts.server";
import { sweepCampaigns } from "~/features/campaigns/jobs.server";
import { chooseTemplate } from "~/features/campaigns/message.server";
import { takeDownConsents } from "~/features/consents/staff-consents.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { saveMailTemplate } from "~/features/mail-templates/templates.server";
import { sendOutreachMails } from "~/features/outreach/send-mails.server";
import { resumeDeliveries } from "~/features/whatsapp/outbound/deliver.server";
import { getRuntime } from "~/platform/runtime.server";
import { clock } from "./clock";
import { runQueuedJobs } from "./worker";

export const wording = {
  subjects: { es: "Charla para {{customer.firstName}}" },
  bodies: { es: "<p>Inscríbase: {{campaign.link}}</p>" },
};

/** By default they have an address of their own, and agreed to marketing on both channels. */
export async function aReader(user, firstName, { agrees = ["email", "whatsapp"], ...details } = {}) {
  const email = `${firstName.toLowerCase()}@example.com`;
  const { id: contactId } = await createContact(user, { firstName, email, language: "es", ...details });
  await takeDownConsents(user, { contactId, granted: agrees, evidence: "Por teléfono" });
  return contactId;
}

export const withdraw = (user, contactId, subject = "email") =>
  takeDownConsents(user, { contactId, grantedBefore: [subject], evidence: "Por teléfono" });

/** A draft that is ready to launch. With `template`, by WhatsApp. */
export async function aCampaign(admin, { template = null, words = wording, ...details } = {}) {
  const channel = template ? "whatsapp" : "email";
  const { campaignId } = await createCampaign(admin, { name: "Charla de marzo", channel, ...details });
  template ??= (await saveMailTemplate(admin, { names: { es: "Charla" }, ...words })).mailTemplateId;
  await chooseTemplate(admin, { campaignId, template });
  return { campaignId };
}

export const passMinutes = (minutes) => clock.advanceDays(minutes / 1440);

/** What the worker does by itself, each minute. */
export async function workFor(minutes) {
  for (let minute = 0; minute < minutes; minute++) {
    for (const job of [sweepCampaigns, sendOutreachMails, resumeDeliveries]) await job.run(getRuntime(), {});
    await runQueuedJobs();
    passMinutes(1);
  }
}
