import { and, eq, exists, inArray, isNull, like, or, sql } from "drizzle-orm";
import { repoint } from "~db/repoint";
import { contacts, identities } from "~db/schema/contacts";
import { events } from "~db/schema/events";
import { inquiries, inquiryReplies } from "~db/schema/inquiries";
import { mails } from "~db/schema/mails";
import { subquery } from "~db/sql";
import type { FilePart } from "~/access/file-part.server";
import { forgetEvents } from "~/features/notifications/file-part.server";

/** One that was never put on a file is theirs too, if it has their first name and their email or phone. */
const wasSentBy = (contactIds: string[]) =>
  and(
    isNull(inquiries.contactId),
    exists(
      subquery
        .select()
        .from(identities)
        .innerJoin(contacts, eq(contacts.id, identities.contactId))
        .where(
          and(
            inArray(contacts.id, contactIds),
            sql`${identities.value} in (${inquiries.email}, ${inquiries.phone})`,
            sql`lower(${contacts.firstName}) = lower(${inquiries.firstName})`,
          ),
        ),
    ),
  );

export const inquiryPart: FilePart = {
  tables: [inquiries, inquiryReplies],
  merge: (tx, merge) => repoint(tx, merge, inquiries.contactId),

  async erase(tx, contactIds) {
    const rows = await tx
      .select({ id: inquiries.id })
      .from(inquiries)
      .where(or(inArray(inquiries.contactId, contactIds), wasSentBy(contactIds)));
    const ids = rows.map(({ id }) => id);
    if (ids.length === 0) return;

    await forgetEvents(
      tx,
      and(like(events.type, "inquiry.%"), inArray(sql`${events.data} ->> 'inquiryId'`, ids)),
    );
    const mailIds = subquery
      .select({ id: inquiryReplies.mailId })
      .from(inquiryReplies)
      .where(inArray(inquiryReplies.inquiryId, ids));
    await tx.delete(mails).where(inArray(mails.id, mailIds));
    await tx.delete(inquiries).where(inArray(inquiries.id, ids));
  },

  sections: [
    {
      name: "inquiries",
      needs: "inquiries:list",
      async list({ db }, contactId) {
        const rows = await db
          .select()
          .from(inquiries)
          .where(eq(inquiries.contactId, contactId))
          .orderBy(inquiries.id);
        const replies = await db
          .select()
          .from(inquiryReplies)
          .where(
            inArray(
              inquiryReplies.inquiryId,
              rows.map(({ id }) => id),
            ),
          )
          .orderBy(inquiryReplies.id);
        return rows.map((inquiry) => {
          const bodies = replies.filter(({ inquiryId }) => inquiryId === inquiry.id).map(({ body }) => body);
          return {
            record: { ...inquiry, replies: bodies },
            at: inquiry.createdAt,
            text: [inquiry.message ?? inquiry.email ?? inquiry.phone, ...bodies].join("\n→ "),
          };
        });
      },
    },
  ],
};
