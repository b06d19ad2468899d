import { eq } from "drizzle-orm";
import { tasks } from "~db/schema/tasks";
import { inOneLine, rowsOfContact, type FilePart } from "~/access/file-part.server";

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
