import type { events } from "~db/schema/events";
import { can } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { describeDetail } from "~/features/contacts/describe-detail.server";
import { detailNames } from "~/features/contacts/details.server";
import type { Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { formatDay } from "~/platform/days";
import type { Change } from "~/platform/events/types";
import type { Mention } from "./mentions.server";

export interface TimelineEntry {
  id: number;
  family: string;
  at: string;
  author: string;
  /** Follows the author's name: "approved Passport". */
  sentence: string;
  details: string[];
  link: string | null;
  deletableNoteId: string | null;
}

export function wordEntry(
  { actor, language }: Context,
  { id, type, data, at, author }: typeof events.$inferSelect & { author: string | null },
  { note, ...mentions }: Partial<Record<string, Mention>>,
  changes: Change[],
): TimelineEntry {
  const { t } = translators[language];
  const mentioned = Object.entries(mentions).flatMap(([key, mention]) =>
    mention ? [{ key, ...mention }] : [],
  );
  const names = {
    group: t("timeline:aGroup"),
    relative: t("timeline:aRelative"),
    day: data.dueOn && formatDay(String(data.dueOn)),
    consent: data.consent && t(`timeline:consents.${data.consent}`, String(data.consent)),
    outcome: data.outcome && t(`common:outcomes.${data.outcome}`, String(data.outcome)),
    ...Object.fromEntries(mentioned.map(({ key, name }) => [key, name])),
  };
  const isOwnNote = note?.authorId === actor.userId || actor.kind === "administrator";

  return {
    id,
    family: note ? "note" : (type.split(".")[0] ?? ""),
    at: at.toISOString(),
    author: author ?? t("timeline:system"),
    sentence: t(`timeline:events.${type}`, { defaultValue: type, replace: names }),
    details: note ? [note.name] : changes.map((change) => wordChange(change, language)),
    link: mentioned.find(({ link }) => link)?.link ?? null,
    deletableNoteId: note && isOwnNote && can(actor, "customers:update") ? note.id : null,
  };
}

function wordChange({ field, before, after }: Change, language: Language): string {
  if (field === "reason") return after ?? "";

  const { t } = translators[language];
  const detail = detailNames.find((name) => name === field);
  const word = (value: string | null): string =>
    detail ? describeDetail(detail, value, language) : (value ?? t("contacts:blank"));
  const change = `${word(before)} → ${word(after)}`;
  return detail ? t("timeline:change", { field: t(`contacts:fields.${detail}`), change }) : change;
}
