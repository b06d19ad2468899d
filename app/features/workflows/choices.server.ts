/** Everything that a workflow can name. Its pickers, its sentence and its check for what is gone all read this. */
import { and, eq, isNull } from "drizzle-orm";
import { documentTypes } from "~db/schema/document-types";
import { templates, templateSteps } from "~db/schema/templates";
import { watches } from "~db/schema/watches";
import { contactTypes, outcomes, scoreVerdicts } from "~db/vocabulary";
import type { Visit } from "~/access/operation.server";
import { countryCodes } from "~/features/contacts/countries.server";
import { loadSources, loadStages } from "~/features/contacts/pipeline.server";
import { nameCodes } from "~/features/firm/region.server";
import { listTemplateOptions } from "~/features/mail-templates/records.server";
import { listWhatsAppTemplates } from "~/features/outreach/reach-out.server";
import { loadQuestions } from "~/features/questions/catalogue.server";
import { selectStaff } from "~/features/users/staff.server";
import { readable } from "~/features/whatsapp/components/template-words";
import { languageNames, languages, localize } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { byName } from "~/platform/names";

export interface Choice {
  id: string;
  name: string;
}

const named = <Id extends string>(ids: readonly Id[], nameOf: (id: Id) => string): Choice[] =>
  ids.map((id) => ({ id, name: nameOf(id) }));

export async function loadChoices(visit: Visit) {
  const { db, language } = visit;
  const { t } = translators[language];
  const isInUse = isNull(templates.archivedAt);
  const [staff, stages, sources, proceedings, steps, types, mails, whatsapp, watched, questions] =
    await Promise.all([
      selectStaff(visit),
      loadStages(visit),
      loadSources(visit),
      db
        .select({ id: templates.id, name: templates.name })
        .from(templates)
        .where(isInUse)
        .orderBy(templates.name),
      db
        .selectDistinct({ name: templateSteps.name })
        .from(templateSteps)
        .innerJoin(templates, and(eq(templates.id, templateSteps.templateId), isInUse))
        .orderBy(templateSteps.name),
      db.select().from(documentTypes).where(isNull(documentTypes.archivedAt)),
      listTemplateOptions(db, language),
      listWhatsAppTemplates(db, language),
      db.select({ id: watches.id, name: watches.name }).from(watches).orderBy(watches.name),
      loadQuestions(db),
    ]);

  const lists = {
    staff,
    people: [{ id: "adviser", name: t("workflows:choices.adviser") }, ...staff],
    advisers: [{ id: "nobody", name: t("workflows:choices.nobody") }, ...staff],
    stages,
    sources,
    proceedings,
    anyProceedings: [{ id: "any", name: t("workflows:choices.anyProceeding") }, ...proceedings],
    steps: steps.map(({ name }) => ({ id: name, name })),
    documentTypes: types
      .map(({ id, names }) => ({ id, name: localize(names, language) }))
      .sort(byName(language)),
    mails,
    whatsapp: whatsapp.map((template) => ({ ...template, name: readable(template.name) })),
    watches: watched,
    types: named(contactTypes, (type) => t(`workflows:choices.${type}`)),
    languages: named(languages, (each) => languageNames[each]),
    countries: nameCodes(countryCodes, "region", language),
    verdicts: named(scoreVerdicts, (verdict) => t(`common:verdicts.${verdict}`)),
    outcomes: named(outcomes, (outcome) => t(`common:outcomes.${outcome}`)),
  } satisfies Record<string, Choice[]>;
  return { lists, questions };
}

export type Choices = Awaited<ReturnType<typeof loadChoices>>;
export type ListName = keyof Choices["lists"];

/** Undefined for what has been deleted, retired or deactivated. */
export const nameIn = ({ lists }: Choices, list: ListName, id: string): string | undefined =>
  lists[list].find((choice) => choice.id === id)?.name;
