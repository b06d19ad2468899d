import { eq } from "drizzle-orm";
import { filedMails } from "~db/schema/filed-mails";
import { inOneLine, rowsOfContact, type FilePart } from "~/access/file-part.server";

export const filedMailPart: FilePart = {
  ...rowsOfContact(filedMails),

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
