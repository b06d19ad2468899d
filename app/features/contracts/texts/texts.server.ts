import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import type { Translations } from "~db/columns";
import { contracts, contractTemplates } from "~db/schema/contracts";
import { can } from "~/access/actor";
import { defineOperation, noInput } from "~/access/operation.server";
import { languages, type Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { recordEvent } from "~/platform/events/record.server";
import { flag, id, optional, text } from "~/platform/input/fields.server";
import { optionalTranslations } from "~/platform/input/translations.server";
import { conflict, forbidden, found, invalidField } from "~/platform/refusal";
import { sanitizeRichText } from "~/platform/rich-text/sanitize.server";
import { transact } from "~/platform/transact.server";
import type { ContractRow } from "../records.server";
import en from "./standard.en.html?raw";
import es from "./standard.es.html?raw";
import fr from "./standard.fr.html?raw";
import { variableNames } from "./variables.server";

export const standardTexts: Record<Language, string> = { en, es, fr };

/** Room for a logo or a signature in each of the three, under the limit of a form. */
const longestBody = 300_000;

const isText = (contractTemplateId: string) => eq(contractTemplates.id, contractTemplateId);

/** Never in another language than the contract's. */
export async function readText(
  db: Database,
  { contractTemplateId, language }: ContractRow,
): Promise<string | null> {
  if (!contractTemplateId) return standardTexts[language];
  return (
    found(await db.select().from(contractTemplates).where(isText(contractTemplateId))).bodies[language] ??
    null
  );
}

export const listTexts = defineOperation({
  needs: "staff",
  input: noInput,

  async run({ db, actor }) {
    if (!can(actor, "products:manage") && !can(actor, "contracts:list")) throw forbidden();
    const { id, name, bodies, archivedAt } = contractTemplates;
    return db
      .select({
        id,
        name,
        languages: sql<Language[]>`array(select jsonb_object_keys(${bodies}))`,
        isArchived: sql<boolean>`${archivedAt} is not null`,
      })
      .from(contractTemplates)
      .orderBy(name);
  },
});

/** With no id, the standard text as the start of a new one. */
export const getText = defineOperation({
  needs: "products:manage",
  input: z.object({ contractTemplateId: optional(id) }),

  async run({ db, language }, { contractTemplateId }) {
    const { t } = translators[language];
    const { id, name, bodies } = contractTemplateId
      ? found(await db.select().from(contractTemplates).where(isText(contractTemplateId)))
      : { id: null, name: "", bodies: standardTexts as Translations };
    return {
      id,
      name,
      bodies,
      variables: variableNames.map((id) => ({ id, name: t(`contracts:variables.${id}`) })),
    };
  },
});

/** Creates a text, or with `contractTemplateId` changes one. Sent contracts keep the words that they had. */
export const saveText = defineOperation({
  needs: "products:manage",
  input: z.object({
    contractTemplateId: optional(id),
    name: text(120),
    bodies: optionalTranslations(longestBody),
  }),

  async run(context, { contractTemplateId, name, bodies: typed }) {
    const bodies: Translations = {};
    for (const language of languages) {
      const body = await sanitizeRichText(`bodies.${language}`, typed[language] ?? "", variableNames);
      if (body) bodies[language] = body;
    }
    if (Object.keys(bodies).length === 0) throw invalidField(`bodies.${context.language}`, "input.required");

    return transact(context.db, async (tx) => {
      const saved = found(
        contractTemplateId
          ? await tx
              .update(contractTemplates)
              .set({ name, bodies })
              .where(isText(contractTemplateId))
              .returning()
          : await tx.insert(contractTemplates).values({ name, bodies }).returning(),
      );
      await recordEvent(tx, context, { type: "catalogue.wordingSaved", contractTemplateId: saved.id });
      return { contractTemplateId: saved.id };
    });
  },
});

export const retireText = defineOperation({
  needs: "products:manage",
  input: z.object({ contractTemplateId: id, retired: flag }),

  run: (context, { contractTemplateId, retired }) =>
    transact(context.db, async (tx) => {
      const archivedAt = retired ? context.now() : null;
      found(
        await tx.update(contractTemplates).set({ archivedAt }).where(isText(contractTemplateId)).returning(),
      );
      await recordEvent(tx, context, { type: "catalogue.wordingSaved", contractTemplateId });
    }),
});

export const deleteText = defineOperation({
  needs: "products:manage",
  input: z.object({ contractTemplateId: id }),

  run: (context, { contractTemplateId }) =>
    transact(context.db, async (tx) => {
      const { name } = found(
        await tx.select().from(contractTemplates).where(isText(contractTemplateId)).for("update"),
      );
      if ((await tx.$count(contracts, eq(contracts.contractTemplateId, contractTemplateId))) > 0)
        throw conflict("contracts.textInUse");

      await tx.delete(contractTemplates).where(isText(contractTemplateId));
      await recordEvent(tx, context, { type: "catalogue.deleted", title: name });
    }),
});
