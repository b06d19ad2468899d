/** The events that can set a workflow off: all that the timeline or the audit trail can tell. */
import type { Need } from "~/access/actor";
import { readers } from "~/features/timeline/list-timeline.server";
import type { Language } from "~/i18n/languages";
import audit from "~/i18n/locales/en/audit.json";
import timeline from "~/i18n/locales/en/timeline.json";
import { translators } from "~/i18n/translate.server";
import type { EventFamily, EventType } from "~/platform/events/types";

export const familyOf = (type: string): EventFamily => type.split(".")[0] as EventFamily;

const typesIn = (sentences: Record<string, object>): string[] =>
  Object.entries(sentences).flatMap(([family, own]) => Object.keys(own).map((name) => `${family}.${name}`));

/** A merge only moves what had happened before, and nothing may be done about someone who asked to be erased. */
const silent: string[] = ["contact.merged", "contact.restricted", "contact.erased"] satisfies EventType[];

export const triggerEvents = [...new Set([...typesIn(timeline.events), ...typesIn(audit.events)])].filter(
  (type) => !silent.includes(type) && familyOf(type) !== "workflow",
) as EventType[];

const readersBeyondTimeline: Partial<Record<EventFamily, Need>> = {
  inquiry: "inquiries:list",
  watch: "watches:list",
};

export function needToHearOf(type: string): Need {
  const family = familyOf(type);
  return readers[family] ?? readersBeyondTimeline[family] ?? "audit:list";
}

/** Follows "when". The firm's own housekeeping has no words of its own, and borrows the audit trail's. */
export function wordEventType(type: string, language: Language): string {
  const { t } = translators[language];
  const told = String(translators[language].getResource(language, "audit", `events.${type}`));
  const defaultValue = t("workflows:someone", { did: told.replace(/\{\{\w+\}\}/g, "…") });
  return t(`workflows:events.${type}`, { defaultValue });
}
