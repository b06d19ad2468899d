import { eq } from "drizzle-orm";
import { pageViews } from "~db/schema/page-views";
import { rowsOfContact, type FilePart } from "~/access/file-part.server";
import { formatDay } from "~/platform/days";
import { inOneLine } from "~/platform/one-line";

export const pageViewPart: FilePart = {
  ...rowsOfContact(pageViews),

  sections: [
    {
      name: "pageViews",
      needs: "customers:list",
      async list({ db }, contactId) {
        const { day, page, views } = pageViews;
        const rows = await db
          .select({ day, page, views })
          .from(pageViews)
          .where(eq(pageViews.contactId, contactId))
          .orderBy(day, page);
        return rows.map((record) => ({
          record,
          text: inOneLine(formatDay(record.day), record.page, `× ${record.views}`),
        }));
      },
    },
  ],
};
