import { inArray } from "drizzle-orm";
import { repoint } from "~db/repoint";
import { outreach } from "~db/schema/outreach";
import type { FilePart } from "~/access/file-part.server";

export const outreachPart: FilePart = {
  tables: [outreach],
  merge: (tx, merge) => repoint(tx, merge, outreach.contactId),
  async erase(tx, contactIds) {
    await tx.delete(outreach).where(inArray(outreach.contactId, contactIds));
  },
  sections: [],
};
