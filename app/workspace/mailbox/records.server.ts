import { createHash } from "node:crypto";
import { eq, inArray, notExists, type SQL } from "drizzle-orm";
import { only, type Database, type Transaction } from "~db/client.server";
import { files } from "~db/schema/files";
import { fetchedMails, mailboxAttachments, mailboxMails } from "~db/schema/mailbox";
import { allOf, isAnyOf, subquery } from "~db/sql";
import type { Context } from "~/access/operation.server";
import { operationsOf } from "~/access/workspace.server";
import { dropFiles } from "~/platform/files/keep.server";
import { found } from "~/platform/refusal";
import { fold } from "~/platform/words";
import { writeAddresses } from "./addresses.server";

export const define = operationsOf("mailbox");

export type MailRow = typeof mailboxMails.$inferSelect;
export type NewMail = Omit<typeof mailboxMails.$inferInsert, "searchKey" | "homeFolder">;

export interface Attached {
  fileId: string;
  contentId?: string | null;
}

const searchedCharacters = 20_000;

export const ownMails = ({ actor }: Context, ...where: (SQL | undefined)[]): SQL =>
  allOf(eq(mailboxMails.ownerId, actor.userId), ...where);

export const selectOwnMail = (context: Context, mailId: string) =>
  context.db
    .select()
    .from(mailboxMails)
    .where(ownMails(context, eq(mailboxMails.id, mailId)));

export const findOwnMail = async (context: Context, mailId: string): Promise<MailRow> =>
  found(await selectOwnMail(context, mailId));

export const isDraft = ({ homeFolder }: Pick<MailRow, "homeFolder">): boolean => homeFolder === "drafts";

export function searchKeyOf({ from, to = [], cc = [], subject, text }: NewMail): string {
  return fold(
    [writeAddresses([from, ...to, ...cc]), subject, text.slice(0, searchedCharacters)].join("\n"),
  ).toWellFormed();
}

export const toRow = (mail: NewMail) => ({ ...mail, homeFolder: mail.folder, searchKey: searchKeyOf(mail) });

export async function insertMail(tx: Transaction, mail: NewMail, attached: Attached[]): Promise<void> {
  const { id } = only(await tx.insert(mailboxMails).values(toRow(mail)).returning({ id: mailboxMails.id }));
  await attach(tx, id, attached);
}

export async function attach(tx: Transaction, mailId: string, attached: Attached[]): Promise<void> {
  if (attached.length > 0)
    await tx.insert(mailboxAttachments).values(attached.map((file) => ({ ...file, mailId })));
}

export const selectAttachments = (db: Database, where: SQL) =>
  db
    .select({
      id: mailboxAttachments.id,
      mailId: mailboxAttachments.mailId,
      contentId: mailboxAttachments.contentId,
      file: files,
    })
    .from(mailboxAttachments)
    .innerJoin(files, eq(files.id, mailboxAttachments.fileId))
    .innerJoin(mailboxMails, eq(mailboxMails.id, mailboxAttachments.mailId))
    .where(where)
    .orderBy(mailboxAttachments.id);

export const attachmentsOf = (db: Database, ...mailIds: string[]) =>
  selectAttachments(db, inArray(mailboxAttachments.mailId, mailIds));

/** A file goes with the last mail that holds it. */
export async function detach(tx: Transaction, where: SQL): Promise<void> {
  const detached = await tx.delete(mailboxAttachments).where(where).returning();
  const isAffected = isAnyOf(
    files.id,
    detached.map(({ fileId }) => fileId),
  );
  // Two colleagues who delete their copies at once would each leave the file to the other.
  await tx.select({ id: files.id }).from(files).where(isAffected).orderBy(files.id).for("update");
  const holders = subquery.select().from(mailboxAttachments).where(eq(mailboxAttachments.fileId, files.id));
  const loose = await tx
    .select({ id: files.id })
    .from(files)
    .where(allOf(isAffected, notExists(holders)));
  await dropFiles(
    tx,
    loose.map(({ id }) => id),
  );
}

export const digest = (content: string | Uint8Array): string =>
  createHash("sha256").update(content).digest("base64url");

/** The same for every copy of one mail. Some senders use a Message-ID twice, so that alone will not do. */
export function identify({
  messageId,
  date,
  subject,
}: Pick<MailRow, "messageId" | "date" | "subject">): string {
  return digest(JSON.stringify([messageId, Math.floor(date.getTime() / 1000), subject.replace(/\s/g, "")]));
}

/** By folder, since a mail to oneself is both sent and received. */
export const arrivalKey = (folder: MailRow["folder"], identity: string): string => `${folder}:${identity}`;

/** False if that mailbox has had the mail before. */
export async function noteArrival(tx: Transaction, ownerId: string, key: string): Promise<boolean> {
  return (
    (await tx.insert(fetchedMails).values({ ownerId, key }).onConflictDoNothing().returning()).length > 0
  );
}
