import { and, eq, inArray, ne } from "drizzle-orm";
import { repointPairs } from "~db/repoint";
import { campaignRecipients } from "~db/schema/campaigns";
import { subquery } from "~db/sql";
import type { FilePart } from "~/access/file-part.server";

const { contactId, campaignId, status } = campaignRecipients;

export const campaignPart: FilePart = {
  tables: [campaignRecipients],

  // Where both were in a campaign, the one who has had it stays, or the other would get it again.
  async merge(tx, merge) {
    const hadBySource = subquery
      .select({ campaignId })
      .from(campaignRecipients)
      .where(and(eq(contactId, merge.sourceId), eq(status, "queued")));
    await tx
      .delete(campaignRecipients)
      .where(and(eq(contactId, merge.targetId), ne(status, "queued"), inArray(campaignId, hadBySource)));
    await repointPairs(tx, merge, contactId, campaignId);
  },

  async erase(tx, contactIds) {
    await tx.delete(campaignRecipients).where(inArray(contactId, contactIds));
  },
  sections: [],
};
