import type { events } from "~db/schema/events";
import { can } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import type { Language } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import type { Change } from "~/platform/events/types";
import type { Mentions } from "./mentions.server";
import { linkOf, wordAuthor, wordChange, wordSentence, type Authorship } from "./word-event.server";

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
  { id, type, data, at, ...authorship }: typeof events.$inferSelect & Authorship,
  { note, ...mentions }: Mentions,
  changes: Change[],
): TimelineEntry {
  const isOwnNote = note?.authorId === actor.userId || actor.kind === "administrator";

  return {
    id,
    family: note ? "note" : (type.split(".")[0] ?? ""),
    at: at.toISOString(),
    author: wordAuthor(authorship, language),
    sentence: wordSentence(`timeline:events.${type}`, { data }, mentions, language),
    details: note
      ? [note.name]
      : [
          ...Object.values(mentions).flatMap((mention) => mention?.detail ?? []),
          ...changes.map((change) => wordDetail(change, language)),
        ],
    link: linkOf(mentions),
    deletableNoteId: note && isOwnNote && can(actor, "customers:update") ? note.id : null,
  };
}

function wordDetail(edit: Change, language: Language): string {
  if (edit.field === "reason" || edit.field === "message") return edit.after ?? "";

  const { t } = translators[language];
  const { label, before, after } = wordChange(edit, language);
  const change = `${before ?? t("contacts:blank")} → ${after ?? t("contacts:blank")}`;
  return label ? t("timeline:change", { field: label, change }) : change;
}
