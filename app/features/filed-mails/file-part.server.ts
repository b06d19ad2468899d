import { eq } from "drizzle-orm";
import { filedMails } from "~db/schema/filed-mails";
import { rowsOfContact, type FilePart } from "~/access/file-part.server";
import { inOneLine } from "~/platform/one-line";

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
