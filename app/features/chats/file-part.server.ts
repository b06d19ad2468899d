import { and, eq, inArray, sql } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { repoint } from "~db/repoint";
import { chatReads, chats, messages } from "~db/schema/chats";
import { steps } from "~db/schema/proceedings";
import { users } from "~db/schema/users";
import { subquery } from "~db/sql";
import { inOneLine, type FilePart } from "~/access/file-part.server";
import { relinkEntries } from "~/features/notifications/file-part.server";
import { translators } from "~/i18n/translate.server";
import { dropFiles } from "~/platform/files/keep.server";

type ChatRow = typeof chats.$inferSelect;

/** Interleaves two chats' messages by time. Each reader's mark stops before the first that they had not read. */
async function joinChats(tx: Transaction, kept: ChatRow, other: ChatRow): Promise<void> {
  const both = sql`(${kept.id}, ${other.id})`;
  const inOrder = sql`(select id, chat_id, seq, row_number() over (order by created_at, chat_id, seq)::int as place
    from ${messages} where chat_id in ${both})`;
  const lastSeq = await tx.$count(messages, inArray(messages.chatId, [kept.id, other.id]));

  await tx.execute(sql`insert into ${chatReads} (chat_id, user_id, last_read_seq)
    select ${kept.id}, reader.user_id, coalesce((
      select min(place) - 1 from ${inOrder} message
      left join ${chatReads} mark on mark.chat_id = message.chat_id and mark.user_id = reader.user_id
      where message.seq > coalesce(mark.last_read_seq, 0)), ${lastSeq})
    from (select distinct user_id from ${chatReads} where chat_id in ${both}) reader
    on conflict (chat_id, user_id) do update set last_read_seq = excluded.last_read_seq`);
  // By way of negative numbers, since no two may be alike at any moment.
  await tx.execute(sql`update ${messages} set chat_id = ${kept.id}, seq = -place
    from ${inOrder} message where message.id = ${messages.id}`);
  await tx
    .update(messages)
    .set({ seq: sql`-${messages.seq}` })
    .where(eq(messages.chatId, kept.id));

  await tx.execute(sql`update ${chats} set last_seq = ${lastSeq},
      assigned_to = coalesce(${chats.assignedTo}, other.assigned_to),
      last_message_at = greatest(${chats.lastMessageAt}, other.last_message_at),
      last_public_at = greatest(${chats.lastPublicAt}, other.last_public_at),
      waiting_since = least(${chats.waitingSince}, other.waiting_since)
    from ${chats} other where ${chats.id} = ${kept.id} and other.id = ${other.id}`);
  await tx.delete(chatReads).where(eq(chatReads.chatId, other.id));
  await tx.delete(chats).where(eq(chats.id, other.id));
  await relinkEntries(tx, kept.contactId, other.id, kept.id);
}

export const chatPart: FilePart = {
  tables: [chats, messages, chatReads],

  async merge(tx, merge) {
    await repoint(tx, merge, chats.contactId);
    // The portal shows one chat outside the steps.
    const [kept, other] = await tx
      .select()
      .from(chats)
      .where(and(eq(chats.contactId, merge.targetId), eq(chats.kind, "contact")))
      .orderBy(chats.id)
      .for("update");
    if (kept && other) await joinChats(tx, kept, other);
  },

  async erase(tx, contactIds) {
    const isTheirs = inArray(chats.contactId, contactIds);
    const chatIds = subquery.select({ id: chats.id }).from(chats).where(isTheirs);
    const removed = await tx.delete(messages).where(inArray(messages.chatId, chatIds)).returning();
    await tx.delete(chatReads).where(inArray(chatReads.chatId, chatIds));
    await tx.delete(chats).where(isTheirs);
    await dropFiles(
      tx,
      removed.map(({ fileId }) => fileId),
    );
  },

  sections: [
    {
      name: "chats",
      needs: "chats:list",
      async list({ db, language }, contactId) {
        const { body, internal, fileId, createdAt: at } = messages;
        const rows = await db
          .select({ step: steps.name, author: users.name, body, internal, fileId, at })
          .from(messages)
          .innerJoin(chats, eq(chats.id, messages.chatId))
          .innerJoin(users, eq(users.id, messages.authorId))
          .leftJoin(steps, eq(steps.id, chats.stepId))
          .where(eq(chats.contactId, contactId))
          .orderBy(chats.id, messages.seq);
        const note = translators[language].t("lifecycle:file.internal");
        return rows.map((record) => ({
          record,
          at: record.at,
          text: inOneLine(record.step, record.internal && note, `${record.author}: ${record.body}`),
          fileIds: [record.fileId],
        }));
      },
    },
  ],
};
