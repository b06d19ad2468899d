/** What the platform keeps about a contact: events, mail, live events and payloads from outside. */
import { and, eq, inArray, or, sql } from "drizzle-orm";
import { repoint } from "~db/repoint";
import { eventChanges, events, pendingEvents } from "~db/schema/events";
import { importRows } from "~db/schema/imports";
import { eventLog, outbox } from "~db/schema/live";
import { mails } from "~db/schema/mails";
import { webhookInbox } from "~db/schema/webhooks";
import { accountsOf, type Entry, type FilePart } from "~/access/file-part.server";
import { forgetEvents } from "~/features/notifications/file-part.server";
import { listTimeline } from "~/features/timeline/list-timeline.server";
import type { EventType } from "~/platform/events/types";
import { blankLiveEvents } from "~/platform/live/revise.server";

const namingRelatives: EventType[] = [
  "contact.linked",
  "contact.unlinked",
  "proceeding.memberAdded",
  "proceeding.memberRemoved",
];

export const trailPart: FilePart = {
  tables: [events, eventChanges, pendingEvents, mails, outbox, eventLog, webhookInbox, importRows],

  async merge(tx, merge) {
    await repoint(
      tx,
      merge,
      ...[events, mails, outbox, eventLog, webhookInbox, importRows].map(({ contactId }) => contactId),
    );
    await tx
      .update(events)
      .set({ data: sql`${events.data} || jsonb_build_object('relativeId', ${merge.targetId}::text)` })
      .where(
        and(inArray(events.type, namingRelatives), eq(sql`${events.data} ->> 'relativeId'`, merge.sourceId)),
      );
  },

  async erase(tx, contactIds) {
    await forgetEvents(
      tx,
      or(inArray(events.contactId, contactIds), inArray(events.actorId, accountsOf(contactIds))),
    );
    await tx.delete(mails).where(inArray(mails.contactId, contactIds));
    await blankLiveEvents(tx, ({ contactId }) => inArray(contactId, contactIds));
    // Its key stays, so that an event that is delivered again is still known.
    await tx.update(webhookInbox).set({ payload: {} }).where(inArray(webhookInbox.contactId, contactIds));
    await tx
      .update(importRows)
      .set({ cells: null, reason: null, effects: null, contactId: null })
      .where(inArray(importRows.contactId, contactIds));
  },

  sections: [
    {
      name: "mail",
      needs: "customers:list",
      async list({ db }, contactId) {
        const { toAddress, subject, status, createdAt: at } = mails;
        const rows = await db
          .select({ toAddress, subject, status, at })
          .from(mails)
          .where(eq(mails.contactId, contactId))
          .orderBy(at);
        return rows.map((record) => ({
          record,
          at: record.at,
          text: `${record.toAddress}: ${record.subject}`,
        }));
      },
    },
    {
      name: "history",
      needs: "customers:list",
      async list(context, contactId) {
        const all: Entry[] = [];
        let olderThan: string | undefined;
        do {
          const page = await listTimeline(context, { contactId, olderThan });
          for (const { at, author, sentence, details } of page.entries) {
            const text = [`${author} ${sentence}`, ...details].join("\n");
            all.push({ record: { at, author, sentence, details }, at: new Date(at), text });
          }
          olderThan = page.olderThan;
        } while (olderThan);
        return all.reverse();
      },
    },
  ],
};
