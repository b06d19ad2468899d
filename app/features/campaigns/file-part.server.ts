import { inArray } from "drizzle-orm";
import { repoint } from "~db/repoint";
import { campaignRecipients } from "~db/schema/campaigns";
import type { FilePart } from "~/access/file-part.server";

export const campaignPart: FilePart = {
  tables: [campaignRecipients],
  merge: (tx, merge) => repoint(tx, merge, campaignRecipients.contactId),
  async erase(tx, contactIds) {
    await tx.delete(campaignRecipients).where(inArray(campaignRecipients.contactId, contactIds));
  },
  sections: [],
};
