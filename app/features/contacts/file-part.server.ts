import { and, eq, inArray, or, sql } from "drizzle-orm";
import { repoint, repointPairs } from "~db/repoint";
import { contactShares } from "~db/schema/access";
import { contactNotes, contactTags, identities, relations, searchTokens } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import type { FilePart } from "~/access/file-part.server";
import { translators } from "~/i18n/translate.server";
import { inOneLine } from "~/platform/one-line";
import { describeDetail, detailToText } from "./describe-detail.server";
import { detailNames } from "./details.server";
import { listFamily } from "./family.server";
import { findVisibleContact, readDetails } from "./records.server";

/** The tables that are written from a contact's details. */
const derived = [identities, contactTags, searchTokens];

export const contactPart: FilePart = {
  tables: [...derived, contactNotes, relations, contactShares],

  async merge(tx, merge) {
    const { sourceId, targetId } = merge;
    for (const table of derived) await tx.delete(table).where(eq(table.contactId, sourceId));
    await repoint(tx, merge, contactNotes.contactId);
    await repointPairs(tx, merge, contactShares.contactId, contactShares.groupId);

    // Nobody is their own relative, nor the same person's relative twice.
    const otherEnd = (contactId: string) => sql`case ${relations.contactId}
      when ${contactId} then ${relations.relativeId} else ${relations.contactId} end`;
    const names = (contactId: string) =>
      or(eq(relations.contactId, contactId), eq(relations.relativeId, contactId));
    const isRepeat = sql`${otherEnd(sourceId)} in (
      select ${targetId}::uuid union select ${otherEnd(targetId)} from ${relations} where ${names(targetId)})`;
    await tx.delete(relations).where(and(names(sourceId), isRepeat));
    await repoint(tx, merge, relations.contactId, relations.relativeId);
  },

  // Its shares stay, since they decide who sees what accounts keep.
  async erase(tx, contactIds) {
    for (const table of [...derived, contactNotes, relations])
      await tx.delete(table).where(inArray(table.contactId, contactIds));
    await tx.delete(relations).where(inArray(relations.relativeId, contactIds));
  },

  sections: [
    {
      name: "details",
      needs: "customers:list",
      async list({ db, actor, language }, contactId) {
        const details = await readDetails(db, await findVisibleContact(db, actor, contactId));
        return detailNames.flatMap((field) => {
          const value = detailToText(details[field]);
          const label = translators[language].t(`contacts:fields.${field}`);
          const text = `${label}: ${describeDetail(field, value, language)}`;
          return value ? { record: { field, value: details[field] }, text } : [];
        });
      },
    },
    {
      name: "family",
      needs: "customers:list",
      async list(context, contactId) {
        const { t } = translators[context.language];
        return (await listFamily(context, { contactId })).map((record) => ({
          record,
          text: inOneLine(record.name, t(`common:kinships.${record.kinship}`)),
        }));
      },
    },
    {
      name: "notes",
      needs: "customers:list",
      async list({ db }, contactId) {
        const rows = await db
          .select({ author: users.name, body: contactNotes.body })
          .from(contactNotes)
          .innerJoin(users, eq(users.id, contactNotes.authorId))
          .where(eq(contactNotes.contactId, contactId))
          .orderBy(contactNotes.id);
        return rows.map((record) => ({ record, text: `${record.author}: ${record.body}` }));
      },
    },
  ],
};
