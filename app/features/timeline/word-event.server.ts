/** The words for an event, which the timeline and the audit trail share. */
import type { Translations } from "~db/columns";
import { describeContactField } from "~/features/contacts/describe-detail.server";
import { localize, type Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { formatDay } from "~/platform/days";
import type { FieldWording } from "~/platform/events/changes";
import type { Change } from "~/platform/events/types";
import type { Mentions, WithData } from "./mentions.server";

/** The sentence at that key, which follows its author's name: "approved Passport". */
export function wordSentence(
  key: string,
  { data }: WithData,
  mentions: Mentions,
  language: Language,
): string {
  const { t } = translators[language];
  const mentioned = Object.entries(mentions).flatMap(([name, mention]) =>
    mention ? [[name, mention.name] as const] : [],
  );
  const names = {
    ...Object.fromEntries(
      [
        "list",
        "category",
        "question",
        "ratingGroup",
        "module",
        "stage",
        "proceeding",
        "step",
        "document",
        "task",
        "meeting",
        "deadline",
        "product",
        "productCategory",
        "contractTemplate",
        "import",
        "mailTemplate",
        "campaign",
        "watch",
      ].map((name) => [name, t("timeline:sinceDeleted")]),
    ),
    group: t("timeline:aGroup"),
    role: t("timeline:aRole"),
    file: t("timeline:aFile"),
    mail: t("timeline:aMail"),
    inquiry: t("timeline:aPerson"),
    relative: t("timeline:aRelative"),
    day: data.dueOn && formatDay(String(data.dueOn)),
    consent: data.consent && t(`timeline:consents.${data.consent}`, String(data.consent)),
    contract: t("timeline:aContract"),
    payment: t("timeline:anAmount"),
    listName: data.listName && t(`common:titles.${data.listName}`, String(data.listName)),
    systemMail: data.systemMail && t(`mailTemplates:system.${data.systemMail}`, String(data.systemMail)),
    title: data.title,
    total: data.total?.toLocaleString(language),
    verdict: data.verdict && t(`common:verdicts.${data.verdict}`, String(data.verdict)),
    outcome: data.outcome && t(`common:outcomes.${data.outcome}`, String(data.outcome)),
    ...Object.fromEntries(mentioned),
  };
  return t(key, { defaultValue: key, replace: names });
}

export interface WordedChange {
  /** Empty where the sentence already says what the value is. */
  label: string;
  before: string | null;
  after: string | null;
}

/** The first of the wordings that has a label for the field is the one used. */
export function wordChange(
  { field, before, after }: Change,
  language: Language,
  wordings: FieldWording[] = [describeContactField],
): WordedChange {
  const { label = "", describe = String } =
    wordings.map((wording) => wording(field, language)).find((wording) => wording.label) ?? {};
  return { label, before: before && describe(before), after: after && describe(after) };
}

export const linkOf = (mentions: Mentions): string | null =>
  Object.values(mentions).find((mention) => mention?.link)?.link ?? null;

export interface Authorship {
  author: string | null;
  workflowNames: Translations | null;
}

export function wordAuthor({ author, workflowNames }: Authorship, language: Language): string {
  const { t } = translators[language];
  if (workflowNames) return t("timeline:byWorkflow", { name: localize(workflowNames, language) });
  return author ?? t("timeline:system");
}
