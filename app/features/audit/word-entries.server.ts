import { inArray } from "drizzle-orm";
import { eventChanges, type events } from "~db/schema/events";
import type { Context } from "~/access/operation.server";
import { describeContactField } from "~/features/contacts/describe-detail.server";
import { describeFirmField } from "~/features/firm/describe-field.server";
import { describeTeamField } from "~/features/team/describe-field.server";
import { readers } from "~/features/timeline/list-timeline.server";
import { lookUpMentions } from "~/features/timeline/mentions.server";
import {
  linkOf,
  wordAuthor,
  wordChange,
  wordSentence,
  type Authorship,
} from "~/features/timeline/word-event.server";
import { translators } from "~/i18n/translate.server";
import type { FieldWording } from "~/platform/events/changes";
import type { EventFamily } from "~/platform/events/types";

interface Row extends Authorship {
  event: typeof events.$inferSelect;
  contact: { id: string; name: string } | null;
}

/** An event that a timeline tells has its sentence there. The rest are in `audit.json`. */
export function sentenceKeyOf(type: string): string {
  const [family] = type.split(".");
  return `${readers[family as EventFamily] ? "timeline" : "audit"}:events.${type}`;
}

const describeOtherField: FieldWording = (field, language) => ({
  label: translators[language].t(`audit:fields.${field}`, ""),
  describe: String,
});

const wordings = [describeTeamField, describeFirmField, describeContactField, describeOtherField];

export async function wordEntries(context: Context, rows: Row[]) {
  const { db, language } = context;
  const listed = rows.map(({ event }) => event);
  const eventIds = listed.map(({ id }) => id);
  const [mentionsOf, changes] = await Promise.all([
    lookUpMentions(context, listed),
    db.select().from(eventChanges).where(inArray(eventChanges.eventId, eventIds)),
  ]);

  return rows.map(({ event, contact, ...authorship }) => ({
    id: event.id,
    at: event.at.toISOString(),
    author: wordAuthor(authorship, language),
    sentence: wordSentence(sentenceKeyOf(event.type), event, mentionsOf(event), language),
    link: linkOf(mentionsOf(event)),
    contact,
    changes: changes
      .filter(({ eventId }) => eventId === event.id)
      .map((change) => wordChange(change, language, wordings)),
  }));
}

export type AuditEntry = Awaited<ReturnType<typeof wordEntries>>[number];
