import { inArray, or } from "drizzle-orm";
import { repoint } from "~db/repoint";
import { contactAliases, distinctPairs } from "~db/schema/merges";
import type { FilePart } from "~/access/file-part.server";

const involves = (contactIds: string[]) =>
  or(inArray(distinctPairs.contactId, contactIds), inArray(distinctPairs.otherId, contactIds));

export function inPairOrder(one: string, other: string): typeof distinctPairs.$inferInsert {
  return one < other ? { contactId: one, otherId: other } : { contactId: other, otherId: one };
}

export const duplicatePart: FilePart = {
  tables: [contactAliases, distinctPairs],

  async merge(tx, merge) {
    const { sourceId, targetId } = merge;
    await repoint(tx, merge, contactAliases.contactId);
    await tx.insert(contactAliases).values({ oldId: sourceId, contactId: targetId });

    const pairs = await tx
      .delete(distinctPairs)
      .where(involves([sourceId]))
      .returning();
    for (const { contactId, otherId } of pairs) {
      const strangerId = contactId === sourceId ? otherId : contactId;
      if (strangerId !== targetId)
        await tx.insert(distinctPairs).values(inPairOrder(targetId, strangerId)).onConflictDoNothing();
    }
  },

  async erase(tx, contactIds) {
    await tx.delete(contactAliases).where(inArray(contactAliases.contactId, contactIds));
    await tx.delete(distinctPairs).where(involves(contactIds));
  },

  sections: [],
};
