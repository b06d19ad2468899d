import { and, eq, inArray, isNull, sql } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { campaigns } from "~db/schema/campaigns";
import { mailTemplates } from "~db/schema/mail-templates";
import { workflows } from "~db/schema/workflows";
import { defineOperation, noInput } from "~/access/operation.server";
import { languages, localize, type Language } from "~/i18n/languages";
import { recordEvent } from "~/platform/events/record.server";
import { id, optional } from "~/platform/input/fields.server";
import { requiredTranslations } from "~/platform/input/translations.server";
import { byName } from "~/platform/names";
import { conflict, found } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { fillText } from "~/platform/variables";
import { nameVariable, offerVariables } from "./compose.server";
import { selectTemplate } from "./records.server";
import { variableNames } from "./variables";
import { readWording, wordingFields } from "./wording-fields.server";

const needs = "mails:manage";

export const listMailTemplates = defineOperation({
  needs,
  input: noInput,

  async run({ db, language }) {
    const { id, names, subjects } = mailTemplates;
    const rows = await db.select({ id, names, subjects }).from(mailTemplates);
    return rows
      .map((row) => ({
        id: row.id,
        name: localize(row.names, language),
        subject: fillText(localize(row.subjects, language), (name) => `[${nameVariable(name, language)}]`),
        languages: languages.filter((each) => row.subjects[each]),
      }))
      .sort(byName(language));
  },
});

/** With no id, a blank one. */
export const getMailTemplate = defineOperation({
  needs,
  input: z.object({ mailTemplateId: optional(id) }),

  async run({ db, language }, { mailTemplateId = null }) {
    const { names, subjects, bodies } = mailTemplateId
      ? found(await selectTemplate(db, mailTemplateId))
      : { names: {}, subjects: {}, bodies: {} };
    const variables = offerVariables(variableNames, language);
    return { id: mailTemplateId, name: localize(names, language), names, subjects, bodies, variables };
  },
});

/** Creates a template, or with `mailTemplateId` changes one. A launched campaign keeps the words that it had. */
export const saveMailTemplate = defineOperation({
  needs,
  input: wordingFields.extend({ mailTemplateId: optional(id), names: requiredTranslations(120) }),

  async run(context, { mailTemplateId, names, ...typed }) {
    const wording = await readWording(typed, variableNames, context.language);
    const values = { names, ...wording, updatedAt: context.now() };

    return transact(context.db, async (tx) => {
      const saved = found(
        mailTemplateId
          ? await tx.update(mailTemplates).set(values).where(eq(mailTemplates.id, mailTemplateId)).returning()
          : await tx.insert(mailTemplates).values(values).returning(),
      );
      await recordEvent(tx, context, { type: "mail.templateSaved", mailTemplateId: saved.id });
      return { mailTemplateId: saved.id };
    });
  },
});

async function nameUsers(tx: Transaction, mailTemplateId: string, language: Language): Promise<string[]> {
  const sendsIt = sql`${workflows.actions} @> ${JSON.stringify([{ mailTemplateId }])}::text::jsonb`;
  const inWorkflows = await tx
    .select()
    .from(workflows)
    .where(and(isNull(workflows.deletedAt), sendsIt));
  const inCampaigns = await tx
    .select({ name: campaigns.name })
    .from(campaigns)
    .where(
      and(eq(campaigns.mailTemplateId, mailTemplateId), inArray(campaigns.status, ["draft", "scheduled"])),
    );
  return [
    ...inWorkflows.map(({ names }) => localize(names, language)),
    ...inCampaigns.map(({ name }) => name),
  ];
}

export const deleteMailTemplate = defineOperation({
  needs,
  input: z.object({ mailTemplateId: id }),

  run: (context, { mailTemplateId }) =>
    transact(context.db, async (tx) => {
      const { language } = context;
      const { names } = found(await selectTemplate(tx, mailTemplateId).for("update"));
      const users = await nameUsers(tx, mailTemplateId, language);
      if (users.length > 0)
        throw conflict("mailTemplates.inUse", {
          values: { names: users.map((name) => `«${name}»`).join(", ") },
        });

      await tx.delete(mailTemplates).where(eq(mailTemplates.id, mailTemplateId));
      await recordEvent(tx, context, { type: "mail.templateDeleted", title: localize(names, language) });
    }),
});
