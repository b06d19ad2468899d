import { sentReminders } from "~db/schema/reminders";
import { rowsOfContact, type FilePart } from "~/access/file-part.server";

export const reminderPart: FilePart = {
  ...rowsOfContact(sentReminders),
  // The history tells of each reminder.
  sections: [],
};
