import { eq, inArray } from "drizzle-orm";
import { repoint } from "~db/repoint";
import { meetingAttendees, meetings } from "~db/schema/meetings";
import type { FilePart } from "~/access/file-part.server";
import { inOneLine } from "~/platform/one-line";

export const meetingPart: FilePart = {
  tables: [meetings, meetingAttendees],
  merge: (tx, merge) => repoint(tx, merge, meetings.contactId),

  async erase(tx, contactIds) {
    await tx.delete(meetings).where(inArray(meetings.contactId, contactIds));
  },

  sections: [
    {
      name: "meetings",
      needs: "meetings:list",
      async list({ db }, contactId) {
        const rows = await db
          .select()
          .from(meetings)
          .where(eq(meetings.contactId, contactId))
          .orderBy(meetings.startsAt);
        return rows.map((record) => ({
          record,
          at: record.startsAt,
          text: inOneLine(record.title, record.place, record.agenda, record.outcomeNote),
        }));
      },
    },
  ],
};
