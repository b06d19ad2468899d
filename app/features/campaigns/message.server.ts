/** What a campaign says: choosing it, showing it, and making sure that it can go. */
import { z } from "zod";
import type { Database } from "~db/client.server";
import { defineOperation, type Visit } from "~/access/operation.server";
import { variableNames } from "~/features/inbox/variables";
import { composeLetter, nameVariable, type Wording } from "~/features/mail-templates/compose.server";
import { listTemplateOptions, selectTemplate } from "~/features/mail-templates/records.server";
import { fillTemplate, listUnattended, textsFor } from "~/features/outreach/by-whatsapp.server";
import { listWhatsAppTemplates, type Content } from "~/features/outreach/reach-out.server";
import { closestInLanguage, slotsOf, type TemplateRow } from "~/features/whatsapp/templates/slots";
import { translators } from "~/i18n/translate.server";
import { recordEvent } from "~/platform/events/record.server";
import { anyText, id, optional, text } from "~/platform/input/fields.server";
import { conflict, invalid, invalidField } from "~/platform/refusal";
import { variablesIn } from "~/platform/variables";
import type { Trouble } from "./figures";
import {
  changeCampaign,
  linkOf,
  needs,
  oneCampaign,
  requireDraft,
  updateCampaign,
  type CampaignRow,
} from "./records.server";

const slotVariables = ["campaign.link", ...variableNames] as const;

function nameSlotVariable({ language }: Visit, name: (typeof slotVariables)[number]): string {
  return name === "campaign.link"
    ? nameVariable(name, language)
    : translators[language].t(`inbox:variables.${name}`);
}

/** For a message that is to nobody: each variable stands as its name. */
export const standIns = (visit: Visit, campaign: CampaignRow): Record<string, string> => ({
  ...Object.fromEntries(slotVariables.map((name) => [name, `[${nameSlotVariable(visit, name)}]`])),
  "firm.name": visit.firm.companyName,
  link: `${visit.settings.appUrl}/app`,
  "campaign.link": linkOf(visit.settings, campaign),
});

export const listVersions = async (db: Database, name: string | null): Promise<TemplateRow[]> =>
  (await listUnattended(db)).filter((template) => template.name === name);

/** Until its launch it follows the template. */
async function readWording(db: Database, { wording, mailTemplateId }: CampaignRow): Promise<Wording | null> {
  const [template] = !wording && mailTemplateId ? await selectTemplate(db, mailTemplateId) : [];
  return template ? { subjects: template.subjects, bodies: template.bodies } : wording;
}

/** Its content, or what keeps it from going. */
export async function readContent(
  { db, settings }: Visit,
  campaign: CampaignRow,
): Promise<Content | Trouble> {
  const { channel, whatsappTemplate: template, whatsappValues: values } = campaign;
  if (channel === "email") {
    const wording = await readWording(db, campaign);
    if (!wording) return "noTemplate";
    return settings.mail ? { channel, wording } : "noMailServer";
  }
  if (!settings.whatsapp) return "notConnected";
  return template && (await listVersions(db, template)).length > 0
    ? { channel, template, values }
    : "noTemplate";
}

export async function requireContent(visit: Visit, campaign: CampaignRow): Promise<Content> {
  const content = await readContent(visit, campaign);
  if (typeof content === "string") throw conflict(`campaigns.${content}`);
  if (content.channel === "email") return content;

  for (const version of await listVersions(visit.db, content.template)) {
    const [name] = fillTemplate(version, content.values, standIns(visit, campaign), visit.language).missing;
    if (name) throw conflict("campaigns.unfilled", { values: { name } });
  }
  return content;
}

/** Its versions in different languages may name their slots differently. */
function listSlots(versions: TemplateRow[], values: Record<string, string>) {
  const slots = versions.flatMap((version) => {
    const texts = textsFor(version, values);
    return slotsOf(version.parts).map(
      (slot) => [slot.key, { ...slot, text: texts[slot.key] ?? "" }] as const,
    );
  });
  return [...new Map(slots).values()];
}

export async function describeMail(visit: Visit, campaign: CampaignRow) {
  const wording = await readWording(visit.db, campaign);
  const variables = { "campaign.link": linkOf(visit.settings, campaign) };
  const letter = wording && (await composeLetter(visit, wording, null, { variables })).letter;
  return {
    templates: await listTemplateOptions(visit.db, visit.language),
    templateId: campaign.mailTemplateId,
    preview: letter && { subject: letter.subject, html: letter.richText ?? "", language: letter.language },
    hasLink: variablesIn(Object.values(wording?.bodies ?? {}).join()).includes("campaign.link"),
  };
}

export async function describeWhatsApp(visit: Visit, campaign: CampaignRow) {
  const { db, language } = visit;
  const { whatsappTemplate: template, whatsappValues: values } = campaign;
  const versions = await listVersions(db, template);
  const shown = closestInLanguage(versions, language);
  const message = shown && fillTemplate(shown, values, standIns(visit, campaign), language).message;
  return {
    templates: await listWhatsAppTemplates(db, language),
    template,
    preview: message ? { text: message.body, buttons: message.details.template.buttons } : null,
    variables: slotVariables.map((name) => ({ id: name, name: nameSlotVariable(visit, name) })),
    slots: listSlots(versions, values).map(({ text: held, ...slot }) => {
      const variable = slotVariables.find((name) => held === `{{${name}}}`) ?? null;
      return { ...slot, variable, text: variable ? "" : held };
    }),
  };
}

const changeMessage = <Input extends z.ZodObject<{ campaignId: typeof id }>>(
  input: Input,
  read: (db: Database, campaign: CampaignRow, input: z.output<Input>) => Promise<Partial<CampaignRow>>,
) =>
  defineOperation({
    needs,
    input,
    run: (context, given) =>
      changeCampaign(context, given.campaignId, async (tx, campaign) => {
        requireDraft(campaign);
        await updateCampaign(tx, campaign.id, await read(tx, campaign, given));
        await recordEvent(tx, context, { type: "campaign.saved", campaignId: campaign.id });
      }),
  });

export const chooseTemplate = changeMessage(
  oneCampaign.extend({ template: text(512).describe("A mail template's id, or a WhatsApp template's name") }),
  async (db, campaign, { template }) => {
    const unknown = invalidField("template", "input.notFound");
    if (campaign.channel === "email") {
      const [chosen] = await selectTemplate(db, id.parse(template));
      if (!chosen) throw unknown;
      return { mailTemplateId: chosen.id };
    }
    const versions = await listVersions(db, template);
    if (versions.length === 0) throw unknown;
    // A template's link is the portal's, unless a campaign sends it.
    const slots = listSlots(versions, template === campaign.whatsappTemplate ? campaign.whatsappValues : {});
    const texts = slots.map(
      ({ key, text: held }) => [key, held === "{{link}}" ? "{{campaign.link}}" : held] as const,
    );
    return { whatsappTemplate: template, whatsappValues: Object.fromEntries(texts) };
  },
);

export const fillSlots = changeMessage(
  oneCampaign.extend({
    variables: z.record(z.string(), optional(z.enum(slotVariables))).default({}),
    texts: z.record(z.string(), anyText(1000)).default({}).describe("For a slot that has no variable"),
  }),
  async (db, campaign, { variables, texts }) => {
    const filled = listSlots(await listVersions(db, campaign.whatsappTemplate), {}).map(({ key }) => {
      const [variable, typed = ""] = [variables[key], texts[key]];
      if (!variable && /\{\{|\}\}/.test(typed)) throw invalidField(`texts.${key}`, "campaigns.braces");
      return [key, variable ? `{{${variable}}}` : typed] as const;
    });
    const empty = filled.filter(([, held]) => !held);
    if (empty.length > 0)
      throw invalid(Object.fromEntries(empty.map(([key]) => [`texts.${key}`, { code: "input.required" }])));
    return { whatsappValues: Object.fromEntries(filled) };
  },
);
