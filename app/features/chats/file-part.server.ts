import { and, eq, inArray, sql } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { repoint, repointPairs } from "~db/repoint";
import { chatLabels, chatReads, chats, messages, scheduledMessages } from "~db/schema/chats";
import { steps } from "~db/schema/proceedings";
import { users } from "~db/schema/users";
import type { FilePart } from "~/access/file-part.server";
import { relinkEntries } from "~/features/notifications/file-part.server";
import { translators } from "~/i18n/translate.server";
import { inOneLine } from "~/platform/one-line";
import { deleteChats } from "./delete-chats.server";
import { contactIdOf, type ChatRow } from "./records.server";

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
  if (other.state === "open")
    await tx.update(chats).set({ state: "open", snoozedUntil: null }).where(eq(chats.id, kept.id));

  const move = { sourceId: other.id, targetId: kept.id };
  await repoint(tx, move, scheduledMessages.chatId);
  await repointPairs(tx, move, chatLabels.chatId, chatLabels.label);
  await deleteChats(tx, eq(chats.id, other.id));
  await relinkEntries(tx, contactIdOf(kept), other.id, kept.id);
}

export const chatPart: FilePart = {
  tables: [chats, messages, chatReads, chatLabels, scheduledMessages],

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

  erase: (tx, contactIds) => deleteChats(tx, inArray(chats.contactId, contactIds)),

  sections: [
    {
      name: "chats",
      needs: "chats:list",
      async list({ db, language }, contactId) {
        const { body, internal, direction, details, fileId, createdAt: at } = messages;
        const rows = await db
          .select({ step: steps.name, author: users.name, body, internal, direction, details, fileId, at })
          .from(messages)
          .innerJoin(chats, eq(chats.id, messages.chatId))
          .leftJoin(users, eq(users.id, messages.authorId))
          .leftJoin(steps, eq(steps.id, chats.stepId))
          .where(eq(chats.contactId, contactId))
          .orderBy(chats.id, messages.seq);
        const { t } = translators[language];
        const note = t("lifecycle:file.internal");
        return rows.map((record) => ({
          record,
          at: record.at,
          text: inOneLine(
            record.step,
            record.internal && note,
            `${record.author ?? t(`chats:sides.${record.direction}`)}: ${record.body}`,
          ),
          fileIds: [record.fileId],
        }));
      },
    },
    {
      name: "scheduledMessages",
      needs: "chats:list",
      async list({ db }, contactId) {
        const { body, internal, fileId, sendAt: at } = scheduledMessages;
        const rows = await db
          .select({ author: users.name, body, internal, fileId, at })
          .from(scheduledMessages)
          .innerJoin(chats, eq(chats.id, scheduledMessages.chatId))
          .innerJoin(users, eq(users.id, scheduledMessages.authorId))
          .where(eq(chats.contactId, contactId))
          .orderBy(at);
        return rows.map((record) => ({
          record,
          at: record.at,
          text: `${record.author}: ${record.body}`,
          fileIds: [record.fileId],
        }));
      },
    },
  ],
};
