import { can } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { describeDetail } from "~/features/contacts/describe-detail.server";
import { detailNames } from "~/features/contacts/details.server";
import { nameDocument } from "~/features/documents/views.server";
import type { Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { formatDay } from "~/platform/days";
import type { Change } from "~/platform/events/types";
import type { EntryRow } from "./list-timeline.server";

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

export function wordEntry({ actor, language }: Context, row: EntryRow, changes: Change[]): TimelineEntry {
  const { t } = translators[language];
  const { event, note, proceeding, document } = row;
  const { dueOn, outcome } = event.data;
  const names = {
    assignee: row.assignee,
    group: row.group ?? t("timeline:aGroup"),
    relative: row.relative ?? t("timeline:aRelative"),
    proceeding: proceeding && `${proceeding.name} #${proceeding.number}`,
    step: row.step?.name,
    document: nameDocumentOf(row, language),
    day: dueOn && formatDay(String(dueOn)),
    outcome: outcome && t(`common:outcomes.${outcome}`, ""),
  };
  const quoted: Record<string, string | null | undefined> = {
    "contact.noted": note?.body,
    "document.rejected": row.rejection,
    "step.overridden": row.step?.overrideReason,
  };
  const isOwnNote = note?.authorId === actor.userId || actor.kind === "administrator";

  return {
    id: event.id,
    family: note ? "note" : (event.type.split(".")[0] ?? ""),
    at: event.at.toISOString(),
    author: row.author ?? t("timeline:system"),
    sentence: t(`timeline:events.${event.type}`, { defaultValue: "", replace: names }),
    details: [...changes.map((change) => wordChange(change, language)), quoted[event.type] ?? []].flat(),
    link: document
      ? `/admin/documents/${document.id}`
      : proceeding && `/admin/proceedings/${proceeding.id}/steps`,
    deletableNoteId: note && isOwnNote && can(actor, "customers:update") ? note.id : null,
  };
}

function nameDocumentOf({ document, documentNames, documentSubject }: EntryRow, language: Language): string {
  if (!document || !documentNames) return "";
  const name = nameDocument({ ...document, names: documentNames }, language);
  return document.aboutContactId === document.contactId ? name : `${name} (${documentSubject ?? ""})`;
}

function wordChange({ field, before, after }: Change, language: Language): string {
  const { t } = translators[language];
  const detail = detailNames.find((name) => name === field);
  const word = (value: string | null): string =>
    detail ? describeDetail(detail, value, language) : (value ?? t("contacts:blank"));
  const change = `${word(before)} → ${word(after)}`;
  return detail ? t("timeline:change", { field: t(`contacts:fields.${detail}`), change }) : change;
}
