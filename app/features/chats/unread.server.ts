import { and, eq, gt, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { chatReads, chats, messages } from "~db/schema/chats";
import { rowCount, scalar, subquery } from "~db/sql";
import { isStaff, type Actor } from "~/access/actor";

/** A user, or a column of user ids that are all of one kind. */
interface Reader {
  userId: string | SQLWrapper;
  kind: Actor["kind"];
}

/** An internal note reaches no customer: not in a thread, a preview, a count or a socket. */
export const isReadableBy = (reader: Pick<Reader, "kind">): SQL =>
  isStaff(reader) ? sql`true` : eq(messages.internal, false);

/** How far the reader has read the row of `chats` in scope. */
function lastReadSeqOf({ userId }: Reader): SQL<number> {
  const own = subquery
    .select({ seq: chatReads.lastReadSeq })
    .from(chatReads)
    .where(and(eq(chatReads.chatId, chats.id), eq(chatReads.userId, userId)));
  return sql`coalesce(${own}, 0)`;
}

/** False for most chats, and told from two indexes alone, so a count asks it before it looks at any message. */
export const hasMoreThanRead = (reader: Reader): SQL => gt(chats.lastSeq, lastReadSeqOf(reader));

export const isUnreadBy = (reader: Reader): SQL | undefined =>
  and(
    eq(messages.chatId, chats.id),
    gt(messages.seq, lastReadSeqOf(reader)),
    // What the firm sent with no author, by itself or from the Business app, is news to nobody.
    sql`coalesce(${messages.authorId} <> ${reader.userId}, ${messages.direction} = 'inbound')`,
    isReadableBy(reader),
  );

export const unreadCountOf = (reader: Reader): SQL<number> =>
  scalar(subquery.select({ total: rowCount }).from(messages).where(isUnreadBy(reader)));
