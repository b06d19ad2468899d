import { inArray, or } from "drizzle-orm";
import { repoint } from "~db/repoint";
import { moduleEntries } from "~db/schema/modules";
import type { FilePart } from "~/access/file-part.server";

const { contactId, aboutContactId } = moduleEntries;

export const modulePart: FilePart = {
  tables: [moduleEntries],
  merge: (tx, merge) => repoint(tx, merge, contactId, aboutContactId),
  async erase(tx, contactIds) {
    await tx
      .delete(moduleEntries)
      .where(or(inArray(contactId, contactIds), inArray(aboutContactId, contactIds)));
  },
  // An entry is only its answers.
  sections: [],
};
