import type { Database, Transaction } from "~db/client.server";
import { whatsappTemplates } from "~db/schema/whatsapp";
import type { Visit } from "~/access/operation.server";
import { inOneList, readVariables } from "~/features/inbox/case.server";
import { isVariable } from "~/features/inbox/variables";
import { sendAutomatic } from "~/features/whatsapp/outbound/automatic.server";
import { lockOrOpenChat } from "~/features/whatsapp/outbound/write-first.server";
import { getAccount, lockWhatsApp } from "~/features/whatsapp/records.server";
import {
  asMessage,
  closestInLanguage,
  cutToFit,
  fileKindOf,
  isMarketing,
  isSendable,
  slotsOf,
  type TemplateRow,
  type Values,
} from "~/features/whatsapp/templates/slots";
import type { Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { singleSpaced } from "~/platform/one-line";
import { fillText, variablesIn } from "~/platform/variables";
import type { Courier } from "./courier.server";
import type { Purpose, Refused } from "./reasons";

export interface TemplateChoice {
  /** By name. Each person gets the version closest to their language. */
  template: string;
  /** Texts for its slots, such as `body_2`, which may hold variables. One left out is filled as the settings say. */
  values?: Record<string, string>;
}

/** Nobody is there to attach a file, and a sign-in link goes only to someone who asked for it. */
export async function listUnattended(db: Database): Promise<TemplateRow[]> {
  const { signIn } = (await getAccount(db)).noticeTemplates;
  const all = await db
    .select()
    .from(whatsappTemplates)
    .orderBy(whatsappTemplates.name, whatsappTemplates.language);
  return all.filter((each) => isSendable(each) && !fileKindOf(each.parts) && each.name !== signIn);
}

/** The text of each slot, before its variables are filled. */
export const textsFor = ({ parts, bindings }: TemplateRow, typed: Values = {}): Record<string, string> =>
  Object.fromEntries(
    slotsOf(parts).map(({ key }) => [key, typed[key] || (bindings[key] ? `{{${bindings[key]}}}` : "")]),
  );

export function fillTemplate(
  template: TemplateRow,
  typed: Values | undefined,
  variables: Values,
  language: Language,
) {
  const { t } = translators[language];
  const texts = textsFor(template, typed);
  const values = Object.fromEntries(
    Object.entries(texts).map(([key, text]) => [
      key,
      singleSpaced(fillText(text, (name) => variables[name] ?? "")),
    ]),
  );
  const missing = slotsOf(template.parts).flatMap(({ key, name, start }) => {
    const value = values[key] ?? "";
    const empty = variablesIn(texts[key] ?? "").filter((each) => !variables[each]);
    if (empty.length > 0)
      return empty.map((each) => (isVariable(each) ? t(`inbox:variables.${each}`) : each));
    // A button adds the value to its own address, so a link to elsewhere would lead nowhere.
    const isAstray = /^https?:/.test(value) && !value.startsWith(start);
    return value && !isAstray ? [] : [`{{${name}}}`];
  });
  return { message: asMessage(template, cutToFit(template.parts, values)), missing: [...new Set(missing)] };
}

export async function whatsAppCourier(
  tx: Transaction,
  visit: Visit,
  purpose: Purpose,
  { template: name, values }: TemplateChoice,
): Promise<Courier | Refused> {
  if (!visit.settings.whatsapp) return { status: "refused", reason: "notConnected" };
  await lockWhatsApp(tx);
  const versions = (await listUnattended(tx)).filter((each) => each.name === name);
  const [fallback] = versions;
  if (!fallback) return { status: "refused", reason: "noTemplate" };

  return {
    purpose: versions.some(isMarketing) ? "promotion" : purpose,

    async write({ contactId, matchKey, variables: extra }) {
      const { variables, language } = await readVariables(visit, contactId);
      const template = closestInLanguage(versions, language) ?? fallback;
      const { message, missing } = fillTemplate(template, values, { ...variables, ...extra }, visit.language);
      if (missing.length > 0)
        return {
          status: "refused",
          reason: "missingValues",
          values: { names: inOneList(missing, visit.language) },
        };

      const [kind, id = ""] = matchKey.split(":");
      const chat = await lockOrOpenChat(
        tx,
        contactId,
        kind === "phone" ? { waId: id } : { waUserId: id },
        visit.now(),
      );
      // A relative's message in this same batch may just have opened it.
      if (chat.contactId !== contactId) return { status: "refused", reason: "inAnotherFile" };
      return { mailId: null, messageId: (await sendAutomatic(tx, visit, chat, message)).id };
    },
  };
}
