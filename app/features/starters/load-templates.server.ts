import { isNull } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import type { Translations } from "~db/columns";
import { lockName } from "~db/locks";
import { documentTypes } from "~db/schema/document-types";
import { templates } from "~db/schema/templates";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import { saveDocumentType } from "~/features/documents/types.server";
import { addTemplateDocument, addTemplateStep } from "~/features/templates/edit-steps.server";
import { createTemplate } from "~/features/templates/edit-template.server";
import { languages, localize, type Language } from "~/i18n/languages";
import { listOf } from "~/platform/input/fields.server";
import { invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { fold } from "~/platform/words";
import { caseKeys, starterCases, type CaseKey } from "./cases";
import { starterTypes, type StarterType } from "./document-types";
import { inThree } from "./in-three";
import { neededForTemplates } from "./needs";

const isOneOf = (names: Translations, name: string): boolean =>
  languages.some((language) => fold(localize(names, language)) === fold(name));

const listNames = (db: Database) => db.select({ id: templates.id, name: templates.name }).from(templates);

/** The firm's template that has a case's name, in whichever language. */
const findLoaded = (own: { id: string; name: string }[], key: CaseKey): string | undefined =>
  own.find(({ name }) => isOneOf(inThree(starterCases[key].names), name))?.id;

export const listStarterTemplates = defineOperation({
  needs: neededForTemplates,
  input: noInput,

  async run({ db, language }) {
    const own = await listNames(db);
    return caseKeys.map((key) => {
      const { names, steps } = starterCases[key];
      const types = steps.flatMap(([, , , ...asked]) => asked.map(([type]) => type));
      return {
        key,
        name: localize(inThree(names), language),
        stepCount: steps.length,
        documentCount: new Set(types).size,
        templateId: findLoaded(own, key) ?? null,
      };
    });
  },
});

/** Answers each case's template. One that the firm already has is left as it is, so a repeat adds nothing. */
export const loadStarterTemplates = defineOperation({
  needs: neededForTemplates,
  input: z.object({ cases: listOf(z.enum(caseKeys), caseKeys.length), language: z.enum(languages) }),

  async run(context, { cases, language }) {
    if (cases.length === 0) throw invalidField("cases", "starters.noCase");

    return transact(context.db, async (tx) => {
      // A double click must not find the same names free twice.
      await lockName(tx, "starters");
      const own = await listNames(tx);
      const templateIds: string[] = [];
      for (const key of new Set(cases))
        templateIds.push(
          findLoaded(own, key) ?? (await buildTemplate({ ...context, db: tx }, key, language)),
        );
      return { templateIds };
    });
  },
});

async function buildTemplate(context: Context, key: CaseKey, language: Language): Promise<string> {
  const word = (names: string): string => localize(inThree(names), language);
  const { templateId } = await createTemplate(context, { name: word(starterCases[key].names) });

  for (const [names, whoActs, dueDays, ...asked] of starterCases[key].steps) {
    const { stepId } = await addTemplateStep(context, { templateId, name: word(names), whoActs, dueDays });
    for (const [type, forWhom, withTranslation] of asked) {
      const typeId = await findOrAddType(context, type);
      await addTemplateDocument(context, { templateId, stepId, typeId, forWhom, withTranslation });
    }
  }
  return templateId;
}

async function findOrAddType(context: Context, key: StarterType): Promise<string> {
  const type = starterTypes[key];
  const usable = await context.db.select().from(documentTypes).where(isNull(documentTypes.archivedAt));
  const own = usable.find(({ names }) => Object.values(names).some((name) => isOneOf(type.names, name)));
  return own?.id ?? (await saveDocumentType(context, { reusable: true, ...type })).typeId;
}
