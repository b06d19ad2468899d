import { eq, inArray } from "drizzle-orm";
import { repoint } from "~db/repoint";
import { consents } from "~db/schema/consents";
import type { FilePart } from "~/access/file-part.server";
import { translators } from "~/i18n/translate.server";
import { inOneLine } from "~/platform/one-line";

export const consentPart: FilePart = {
  tables: [consents],
  // The newest word of either record is then what holds.
  merge: (tx, merge) => repoint(tx, merge, consents.contactId),

  async erase(tx, contactIds) {
    await tx.delete(consents).where(inArray(consents.contactId, contactIds));
  },

  sections: [
    {
      name: "consents",
      needs: "customers:list",
      async list({ db, language }, contactId) {
        const { t } = translators[language];
        const rows = await db
          .select()
          .from(consents)
          .where(eq(consents.contactId, contactId))
          .orderBy(consents.id);
        return rows.map((record) => ({
          record,
          at: record.at,
          text: inOneLine(
            t(record.granted ? "lifecycle:file.given" : "lifecycle:file.withdrawn"),
            record.text,
          ),
        }));
      },
    },
  ],
};
