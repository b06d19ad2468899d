import { eq } from "drizzle-orm";
import { tasks } from "~db/schema/tasks";
import { rowsOfContact, type FilePart } from "~/access/file-part.server";
import { inOneLine } from "~/platform/one-line";

export const taskPart: FilePart = {
  ...rowsOfContact(tasks),

  sections: [
    {
      name: "tasks",
      needs: "tasks:list",
      async list({ db }, contactId) {
        const rows = await db.select().from(tasks).where(eq(tasks.contactId, contactId)).orderBy(tasks.id);
        return rows.map((record) => ({
          record,
          at: record.createdAt,
          text: inOneLine(record.title, record.notes),
        }));
      },
    },
  ],
};
