import { eq, inArray } from "drizzle-orm";
import { repoint } from "~db/repoint";
import { tasks } from "~db/schema/tasks";
import { inOneLine, type FilePart } from "~/access/file-part.server";

export const taskPart: FilePart = {
  tables: [tasks],
  merge: (tx, merge) => repoint(tx, merge, tasks.contactId),

  async erase(tx, contactIds) {
    await tx.delete(tasks).where(inArray(tasks.contactId, contactIds));
  },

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
