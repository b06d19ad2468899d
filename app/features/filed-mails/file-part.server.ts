import { eq, inArray } from "drizzle-orm";
import { repoint } from "~db/repoint";
import { filedMails } from "~db/schema/filed-mails";
import { inOneLine, type FilePart } from "~/access/file-part.server";

export const filedMailPart: FilePart = {
  tables: [filedMails],
  merge: (tx, merge) => repoint(tx, merge, filedMails.contactId),

  async erase(tx, contactIds) {
    await tx.delete(filedMails).where(inArray(filedMails.contactId, contactIds));
  },

  sections: [
    {
      name: "filedMails",
      needs: "customers:list",
      async list({ db }, contactId) {
        const rows = await db
          .select()
          .from(filedMails)
          .where(eq(filedMails.contactId, contactId))
          .orderBy(filedMails.date);
        return rows.map((record) => ({
          record,
          at: record.date,
          text: inOneLine(record.from, record.subject, record.text),
        }));
      },
    },
  ],
};
