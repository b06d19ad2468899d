import { inArray } from "drizzle-orm";
import { repoint } from "~db/repoint";
import { sentReminders } from "~db/schema/reminders";
import type { FilePart } from "~/access/file-part.server";

export const reminderPart: FilePart = {
  tables: [sentReminders],
  merge: (tx, merge) => repoint(tx, merge, sentReminders.contactId),
  async erase(tx, contactIds) {
    await tx.delete(sentReminders).where(inArray(sentReminders.contactId, contactIds));
  },
  // The history tells of each reminder.
  sections: [],
};
