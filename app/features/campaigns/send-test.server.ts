/** A test goes at any hour, and is counted nowhere. */
import { inArray, isNull } from "drizzle-orm";
import { suppressions } from "~db/schema/outreach";
import { defineOperation, type Context } from "~/access/operation.server";
import { parsePhone } from "~/features/contacts/phones.server";
import { composeLetter, type Wording } from "~/features/mail-templates/compose.server";
import { fillTemplate } from "~/features/outreach/by-whatsapp.server";
import { unsubscribeLink } from "~/features/outreach/unsubscribe.server";
import { getUser } from "~/features/users/records.server";
import { toWaId, variantsOf } from "~/features/whatsapp/numbers";
import { findNumber } from "~/features/whatsapp/records.server";
import { closestInLanguage, toComponents } from "~/features/whatsapp/templates/slots";
import { translators } from "~/i18n/translate.server";
import { optional, text } from "~/platform/input/fields.server";
import { queueMail } from "~/platform/mail/queue.server";
import { conflict, found, invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { explainCode, ownCodes } from "~/platform/whatsapp/failures";
import { GraphError, postToGraph } from "~/platform/whatsapp/graph.server";
import { selectAudience } from "./audience.server";
import { listVersions, requireContent, standIns } from "./message.server";
import { linkOf, needs, oneCampaign, selectCampaign, type CampaignRow } from "./records.server";

/** To the tester's own address, as someone in the audience would get it. */
async function testMail(context: Context, campaign: CampaignRow, wording: Wording): Promise<void> {
  const { db, actor, settings, language, now } = context;
  const people = await selectAudience(context, campaign);
  const [sample] = people ? await db.select().from(people).where(isNull(people.reason)).limit(1) : [];
  const contactId = sample?.contactId ?? null;
  const variables = { "campaign.link": linkOf(settings, campaign) };
  const { letter } = await composeLetter(context, wording, contactId, { variables });

  const { email, name } = await getUser(db, actor.userId);
  const subject = translators[language].t("campaigns:test.subject", { subject: letter.subject });
  const unsubscribe = await unsubscribeLink(context, letter.language, null);
  const envelope = { toAddress: email ?? "", toName: name, contactId };
  await transact(db, (tx) => queueMail(tx, envelope, { ...letter, subject, unsubscribe }, now()));
}

/** The number may be anyone's, so it gets nothing from a contact's file. No chat is opened for it. */
async function testWhatsApp(context: Context, campaign: CampaignRow, typed: string): Promise<void> {
  const { db, actor, firm, settings, language } = context;
  const phone = parsePhone(typed, firm);
  if (!phone) throw invalidField("phone", typed ? "contacts.phone" : "input.required", { value: typed });
  const waId = toWaId(phone);
  const keys = variantsOf(waId).map((each) => `phone:${each}`);
  if (
    (await findNumber(db, { waId }))?.optedOutAt ||
    (await db.$count(suppressions, inArray(suppressions.matchKey, keys)))
  )
    throw invalidField("phone", "campaigns.testRefused");

  const template = closestInLanguage(await listVersions(db, campaign.whatsappTemplate), language);
  if (!template || !settings.whatsapp) throw conflict("campaigns.noTemplate");
  const { name, firstName } = await getUser(db, actor.userId);
  const variables = {
    ...standIns(context, campaign),
    "customer.firstName": firstName,
    "customer.name": name,
  };
  const { values } = fillTemplate(template, campaign.whatsappValues, variables, language).message.details
    .template;
  const components = toComponents(template.parts, (key) => values[key] ?? "");
  const request = {
    type: "template",
    template: { name: template.name, language: { code: template.language }, components },
  };

  await postToGraph(settings.whatsapp, { to: phone, ...request }).catch((error: unknown) => {
    const code = error instanceof GraphError ? error.code : ownCodes.unreachable;
    const reason = translators[language].t(`chats:failures.${explainCode(code).reason}`, { code });
    throw conflict("campaigns.testFailed", { values: { reason } });
  });
}

export const sendTest = defineOperation({
  needs,
  input: oneCampaign.extend({ phone: optional(text(40)).describe("For a WhatsApp campaign") }),

  async run(context, { campaignId, phone }) {
    const campaign = found(await selectCampaign(context.db, campaignId));
    const content = await requireContent(context, campaign);
    await (content.channel === "email"
      ? testMail(context, campaign, content.wording)
      : testWhatsApp(context, campaign, phone ?? ""));
  },
});
