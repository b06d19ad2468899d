import { desc, eq, getTableColumns, inArray, isNotNull, type SQL } from "drizzle-orm";
import { z } from "zod";
import { mailboxMails } from "~db/schema/mailbox";
import { users } from "~db/schema/users";
import { subquery } from "~db/sql";
import type { Context } from "~/access/operation.server";
import { avatarUrl } from "~/features/users/views.server";
import { isPicture } from "~/platform/files/kinds";
import { writeAddress, writeAddresses } from "./addresses.server";
import { mailLabels } from "./labels.server";
import { attachmentsOf, ownMails } from "./records.server";

export const mailView = z.object({
  id: z.string(),
  type: z.literal("mail"),
  from: z.object({ avatar: z.string().nullable(), contact: z.string() }),
  to: z.string(),
  cc: z.array(z.string()),
  bcc: z.array(z.string()),
  date: z.string(),
  subject: z.string(),
  content: z.string(),
  attachments: z.array(
    z.object({
      type: z.string(),
      name: z.string(),
      size: z.int(),
      preview: z.string().nullable(),
      downloadUrl: z.string(),
    }),
  ),
  starred: z.boolean(),
  important: z.boolean(),
  unread: z.boolean(),
  folder: z.string(),
  labels: z.array(z.string()),
});

const attachmentUrl = (attachmentId: string): string => `/api/apps/mailbox/attachments/${attachmentId}`;

/** The caller's mails, newest first, with their labels and attachments and without their HTML. */
export async function readMails(context: Context, where: SQL | undefined, { limit = 1, offset = 0 } = {}) {
  const { html, searchKey, ...columns } = getTableColumns(mailboxMails);
  const newestFirst = [desc(columns.date), desc(columns.id)];
  // Apart, so that the labels of the rows that an offset passes over are not looked up.
  const page = subquery
    .select({ id: columns.id })
    .from(mailboxMails)
    .where(ownMails(context, where))
    .orderBy(...newestFirst)
    .limit(limit)
    .offset(offset);
  const rows = await context.db
    .select({
      ...columns,
      hasHtml: isNotNull(html).mapWith(Boolean),
      labels: mailLabels.idsOn(columns.id),
      colleague: { id: users.id, avatarId: users.avatarId },
    })
    .from(mailboxMails)
    .leftJoin(users, eq(users.id, columns.fromUserId))
    .where(inArray(columns.id, page))
    .orderBy(...newestFirst);
  const attachments = await attachmentsOf(context.db, ...rows.map(({ id }) => id));

  return rows.map(({ colleague, ...row }) => ({
    ...row,
    avatar: colleague && avatarUrl(colleague),
    attachments: attachments.filter(({ mailId }) => mailId === row.id),
  }));
}

export type ReadMail = Awaited<ReturnType<typeof readMails>>[number];

export const toMailView = (mail: ReadMail): z.infer<typeof mailView> => ({
  id: mail.id,
  type: "mail",
  from: { avatar: mail.avatar, contact: writeAddress(mail.from) },
  to: writeAddresses(mail.to),
  cc: mail.cc.map(writeAddress),
  bcc: mail.bcc.map(writeAddress),
  date: mail.date.toISOString(),
  subject: mail.subject,
  content: mail.text,
  attachments: mail.attachments.map(({ id, file }) => ({
    type: file.sniffedType,
    name: file.name,
    size: file.size,
    preview: isPicture(file.sniffedType) ? attachmentUrl(id) : null,
    downloadUrl: `${attachmentUrl(id)}?download=true`,
  })),
  starred: mail.starred,
  important: mail.important,
  unread: mail.unread,
  folder: mail.folder,
  labels: mail.labels,
});
