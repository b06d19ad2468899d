import { and, desc, eq, sql, type SQL } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { messageDetails } from "~db/message-details";
import { chatReads, chats, messages } from "~db/schema/chats";
import { files } from "~db/schema/files";
import { users } from "~db/schema/users";
import { scalar, subquery, withKeptPlan } from "~db/sql";
import { messageDirections } from "~db/vocabulary";
import { isStaff, type Actor } from "~/access/actor";
import { namedView } from "~/features/users/views.server";
import { fileColumns, fileView } from "~/platform/files/views.server";
import { excerpt } from "~/platform/one-line";
import { explainCode, failureReasons } from "~/platform/whatsapp/failures";
import { visibleChats, type MessageRow } from "./records.server";
import { isReadableBy } from "./unread.server";

const forStaff = "For staff only";

export const messageView = z.object({
  id: z.string(),
  chatId: z.string(),
  stepId: z.string().nullable(),
  userId: z.string().nullable().describe("Null for what came by WhatsApp, or was sent automatically"),
  author: namedView.nullable(),
  direction: z.enum(messageDirections),
  body: z.string().describe("Plain text"),
  attachment: fileView.nullable(),
  quoted: z.object({ id: z.string(), body: z.string(), fileName: z.string().nullable() }).nullable(),
  clientKey: z.string().nullable(),
  createdAt: z.iso.datetime(),
  read: z.boolean().describe("Whether the other side has read it"),
  internal: z.boolean().optional().describe(forStaff),
  status: z.enum(["pending", "sent", "delivered", "read", "failed", "unknown"]).optional().describe(forStaff),
  failure: z
    .object({ code: z.int(), reason: z.enum(failureReasons) })
    .nullish()
    .describe("For staff only: why it failed, or is waiting to be tried again"),
  details: messageDetails.optional().describe(forStaff),
  revision: z.int().optional().describe("For staff only: it rises with each change"),
});
export type MessageView = z.infer<typeof messageView>;

const readers = alias(users, "readers");
const quoted = alias(messages, "quoted");
const quotedFiles = alias(files, "quoted_files");

const isOtherSide = sql`case ${chats.kind} when 'team' then ${readers.id} <> ${messages.authorId}
  else (${readers.kind} = 'portal') = (${messages.direction} = 'outbound') end`;

const isReadByOtherSide = scalar<boolean>(
  sql`${messages.status} is not distinct from 'read' or exists ${subquery
    .select()
    .from(chatReads)
    .innerJoin(readers, eq(readers.id, chatReads.userId))
    .where(
      sql`${chatReads.chatId} = ${messages.chatId} and ${chatReads.lastReadSeq} >= ${messages.seq}
        and not ${messages.internal} and ${isOtherSide}`,
    )}`,
);

/** The newest of the matching messages, oldest first. */
export async function listMessageViews(
  db: Database,
  reader: Actor,
  where: SQL | undefined,
  limit: number,
): Promise<MessageView[]> {
  const query = db
    .select({
      message: messages,
      stepId: chats.stepId,
      author: { id: users.id, name: users.name },
      file: fileColumns,
      quote: { id: quoted.id, body: quoted.body },
      quotedFileName: quotedFiles.name,
      read: isReadByOtherSide,
    })
    .from(messages)
    .innerJoin(chats, eq(chats.id, messages.chatId))
    .leftJoin(users, eq(users.id, messages.authorId))
    .leftJoin(files, eq(files.id, messages.fileId))
    .leftJoin(quoted, eq(quoted.id, messages.quotedId))
    .leftJoin(quotedFiles, eq(quotedFiles.id, quoted.fileId))
    .where(visibleChats(reader, and(where, isReadableBy(reader))))
    .orderBy(desc(messages.seq))
    .limit(limit);
  const rows = await (limit === 1 ? withKeptPlan(query) : query);

  return rows.reverse().map(({ message, file, quote, quotedFileName, ...related }) => ({
    id: message.id,
    chatId: message.chatId,
    userId: message.authorId,
    direction: message.direction,
    body: message.body,
    attachment: file && { ...file, url: `/api/v1/messages/${message.id}/file` },
    quoted: quote && { id: quote.id, body: excerpt(quote.body), fileName: quotedFileName },
    clientKey: message.clientKey,
    createdAt: message.createdAt.toISOString(),
    ...related,
    ...(isStaff(reader) && describeForStaff(message, related.read)),
  }));
}

function describeForStaff({ internal, status, failureCode, details, revision }: MessageRow, isRead: boolean) {
  return {
    internal,
    status: status === "sending" ? "pending" : (status ?? (isRead ? "read" : "sent")),
    failure: failureCode === null ? null : { code: failureCode, reason: explainCode(failureCode).reason },
    details,
    revision,
  } as const;
}
