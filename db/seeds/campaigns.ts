import { and, eq, isNotNull, lt } from "drizzle-orm";
import { only, type Transaction } from "~db/client.server";
import { campaignRecipients } from "~db/schema/campaigns";
import { contacts } from "~db/schema/contacts";
import { mails } from "~db/schema/mails";
import { products } from "~db/schema/products";
import type { Actor } from "~/access/actor";
import { today, type Context } from "~/access/operation.server";
import { advance } from "~/features/campaigns/advance.server";
import { chooseAudience } from "~/features/campaigns/audience.server";
import { launchCampaign } from "~/features/campaigns/control.server";
import { createCampaign } from "~/features/campaigns/drafts.server";
import { followLink } from "~/features/campaigns/follow-link.server";
import { chooseTemplate } from "~/features/campaigns/message.server";
import { selectCampaign, type CampaignRow } from "~/features/campaigns/records.server";
import { recordConsents } from "~/features/consents/records.server";
import { recordPaperSignature } from "~/features/contracts/accept-contract.server";
import { draftContract } from "~/features/contracts/drafts/drafts.server";
import { submitInquiry } from "~/features/inquiries/contact-form.server";
import { makeLead } from "~/features/inquiries/convert.server";
import { listInquiries } from "~/features/inquiries/list-inquiries.server";
import { saveMailTemplate } from "~/features/mail-templates/templates.server";
import { findPermitted, readRules } from "~/features/outreach/timing.server";
import { addDays, minutesFrom } from "~/platform/days";
import type { Stage } from "./stage";

const invitation = {
  names: { es: "Invitación a la charla", en: "Invitation to the talk", fr: "Invitation à la séance" },
  subjects: {
    es: "{{customer.firstName}}, lo invitamos a una charla gratuita",
    en: "{{customer.firstName}}, come to a free talk",
    fr: "{{customer.firstName}}, venez à une séance gratuite",
  },
  bodies: {
    es: "<p>Hola, {{customer.firstName}}:</p><p>Este mes explicamos cómo estudiar en Canadá: requisitos, costos y tiempos. Puede venir con quien quiera.</p><p>Reserve su cupo: {{campaign.link}}</p>",
    en: "<p>Hello {{customer.firstName}},</p><p>This month we explain how to study in Canada: requirements, costs and timing. Bring whoever you like.</p><p>Save your seat: {{campaign.link}}</p>",
    fr: "<p>Bonjour {{customer.firstName}},</p><p>Ce mois-ci, nous expliquons comment étudier au Canada : conditions, coûts et délais. Venez avec qui vous voulez.</p><p>Réservez votre place : {{campaign.link}}</p>",
  },
};

const attendees = [
  ["Tatiana", "Galeano Ruiz", "Una amiga me reenvió la invitación. Quiero estudiar enfermería."],
  ["Fabián", "Urrego Polo", "¿La charla sirve para alguien que ya tiene una maestría?"],
  ["Ximena", "Barrios Luna", "Quiero ir con mi hijo, que termina el colegio este año."],
] as const;

/** Of the leads who were already known, a good part agreed to marketing. */
async function gatherConsents(stage: Stage, tx: Transaction, admin: Actor): Promise<void> {
  const context = stage.as(admin);
  const known = await tx
    .select()
    .from(contacts)
    .where(and(eq(contacts.type, "lead"), lt(contacts.createdAt, context.now())))
    .orderBy(contacts.id);
  const witness = { recordedBy: admin.userId, evidence: "Planilla de la feria de educación" };
  for (const [place, { id }] of known.entries()) {
    if (place % 5 > 1) continue;
    const granted = place % 5 === 0 ? (["email", "whatsapp"] as const) : (["email"] as const);
    await recordConsents(tx, context, id, { asked: granted, granted, witness });
  }
}

/** It has ended by the time the demo's worker starts. Its mails are marked as sent, and go nowhere. */
async function sendToLeads(
  tx: Transaction,
  context: Context,
  { id: campaignId, code }: CampaignRow,
): Promise<void> {
  const start = await findPermitted(await readRules(tx), context.firm, context.now());
  const settings = { ...context.settings, mail: { url: "", from: "" } };
  const at = (minutes: number): Context => ({ ...context, settings, now: () => minutesFrom(start, minutes) });
  await launchCampaign(at(0), { campaignId, perMinute: 600 });
  for (const minutes of [0, 1]) {
    await advance(tx, { ...at(minutes), actor: null }, only(await selectCampaign(tx, campaignId)));
    await tx
      .update(mails)
      .set({ status: "sent" })
      .where(and(eq(mails.status, "queued"), eq(mails.createdAt, start)));
  }

  const readers = await tx
    .select()
    .from(campaignRecipients)
    .where(and(eq(campaignRecipients.campaignId, campaignId), eq(campaignRecipients.status, "queued")));
  for (const [place, { id }] of readers.entries())
    if (place % 3 === 0) await followLink({ ...at(20 + 35 * place), actor: null }, { code, r: id });
}

async function welcomeAttendees(stage: Stage, admin: Actor, code: string): Promise<string[]> {
  const leadIds: string[] = [];
  for (const [place, [firstName, lastName, message]] of attendees.entries()) {
    stage.goBack(25 - place);
    const visitor = { ...stage.as(admin), actor: null, clientAddress: `192.0.2.${place + 101}` };
    await followLink(visitor, { code });
    const reach = { email: `charla${place + 1}@example.com`, phone: `300 555 ${3000 + place}` };
    await submitInquiry(visitor, {
      firstName,
      lastName,
      message,
      ...reach,
      consent: true,
      utm_campaign: code,
    });
    const { id: inquiryId } = only((await listInquiries(stage.as(admin), { q: lastName })).content);
    leadIds.push((await makeLead(stage.as(admin), { inquiryId })).contactId);
  }
  return leadIds;
}

/** One that has finished and won a contract, and a draft. */
export async function runCampaigns(stage: Stage, tx: Transaction, admin: Actor): Promise<void> {
  stage.goBack(31);
  await gatherConsents(stage, tx, admin);
  const { mailTemplateId } = await saveMailTemplate(stage.as(admin), invitation);

  async function draft(name: string, channel: "email" | "whatsapp", template: string, cost: number) {
    const { campaignId } = await createCampaign(stage.as(admin), { name, channel, cost });
    await chooseAudience(stage.as(admin), { campaignId, list: "leads" });
    await chooseTemplate(stage.as(admin), { campaignId, template });
    return only(await selectCampaign(tx, campaignId));
  }

  const talk = await draft("Charla: estudiar en Canadá", "email", mailTemplateId, 650_000);
  await sendToLeads(tx, stage.as(admin), talk);
  const contactId = only(await welcomeAttendees(stage, admin, talk.code));

  stage.goBack(9);
  const { id: productId } = only(
    await tx.select().from(products).where(isNotNull(products.templateId)).orderBy(products.id),
  );
  const context = stage.as(admin);
  const { contractId } = await draftContract(context, {
    contactId,
    productId,
    count: 3,
    firstDueOn: addDays(today(context), 15),
  });
  await recordPaperSignature(stage.as(admin), {
    contractId,
    signerName: "Tatiana Galeano Ruiz",
    signedOn: today(context),
  });

  stage.goBack(2);
  await draft("Segunda charla, por WhatsApp", "whatsapp", "charla_informativa", 90_000);
}
