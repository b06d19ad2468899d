import { and, desc, eq, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { chatReads, chats, messages } from "~db/schema/chats";
import { files } from "~db/schema/files";
import { users } from "~db/schema/users";
import { scalar, subquery } from "~db/sql";
import { messageDirections } from "~db/vocabulary";
import { isStaff, type Actor } from "~/access/actor";
import { namedView } from "~/features/users/views.server";
import { fileColumns, fileView } from "~/platform/files/views.server";
import { visibleChats } from "./records.server";
import { isReadableBy } from "./unread.server";

export const messageView = z.object({
  id: z.string(),
  chatId: z.string(),
  stepId: z.string().nullable(),
  userId: z.string(),
  author: namedView,
  direction: z.enum(messageDirections),
  body: z.string().describe("Plain text"),
  attachment: fileView.nullable(),
  createdAt: z.iso.datetime(),
  read: z.boolean().describe("Whether the other side, firm or customer, has read it"),
  internal: z.boolean().optional().describe("For staff only"),
  status: z.enum(["sent", "read"]).optional().describe("For staff only"),
});
export type MessageView = z.infer<typeof messageView>;

const readers = alias(users, "readers");

const isReadByOtherSide = scalar<boolean>(
  sql`exists ${subquery
    .select()
    .from(chatReads)
    .innerJoin(readers, eq(readers.id, chatReads.userId))
    .where(
      sql`${chatReads.chatId} = ${messages.chatId} and ${chatReads.lastReadSeq} >= ${messages.seq}
        and not ${messages.internal} and (${readers.kind} = 'portal') = (${messages.direction} = 'outbound')`,
    )}`,
);

/** The newest of the matching messages, oldest first. */
export async function listMessageViews(
  db: Database,
  reader: Actor,
  where: SQL | undefined,
  limit: number,
): Promise<MessageView[]> {
  const rows = await db
    .select({
      message: messages,
      stepId: chats.stepId,
      author: { id: users.id, name: users.name },
      file: fileColumns,
      read: isReadByOtherSide,
    })
    .from(messages)
    .innerJoin(chats, eq(chats.id, messages.chatId))
    .innerJoin(users, eq(users.id, messages.authorId))
    .leftJoin(files, eq(files.id, messages.fileId))
    .where(visibleChats(reader, and(where, isReadableBy(reader))))
    .orderBy(desc(messages.seq))
    .limit(limit);

  return rows.reverse().map(({ message, file, ...related }) => ({
    id: message.id,
    chatId: message.chatId,
    userId: message.authorId,
    direction: message.direction,
    body: message.body,
    attachment: file && { ...file, url: `/api/v1/messages/${message.id}/file` },
    createdAt: message.createdAt.toISOString(),
    ...related,
    ...(isStaff(reader) && { internal: message.internal, status: related.read ? "read" : "sent" }),
  }));
}
