import { and, eq, inArray, isNull } from "drizzle-orm";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { contacts, identities } from "~db/schema/contacts";
import { filedMails } from "~db/schema/filed-mails";
import { subquery } from "~db/sql";
import { can } from "~/access/actor";
import { defineOperation, type Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import {
  findVisibleContact,
  lockVisibleContact,
  requireNotRestricted,
} from "~/features/contacts/records.server";
import { recordEvent } from "~/platform/events/record.server";
import { id } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";

/** The visible contacts who have one of these addresses, each with their copy of the mail under `key`, if any. */
export async function listContactsAt({ db, actor }: Context, addresses: string[], key: string) {
  if (!can(actor, "customers:list")) return [];
  const holders = subquery
    .select({ id: identities.contactId })
    .from(identities)
    .where(
      inArray(
        identities.matchKey,
        addresses.map((address) => `email:${address}`),
      ),
    );
  return db
    .selectDistinctOn([contacts.id], { id: contacts.id, name: contacts.name, filedMailId: filedMails.id })
    .from(contacts)
    .leftJoin(filedMails, and(eq(filedMails.contactId, contacts.id), eq(filedMails.key, key)))
    .where(and(inArray(contacts.id, holders), isNull(contacts.restrictedAt), visibleTo(actor, contacts.id)))
    .orderBy(contacts.id);
}

/** Once, however many colleagues got the mail. */
export async function fileMail(
  tx: Transaction,
  context: Context,
  copy: typeof filedMails.$inferInsert,
): Promise<void> {
  const { contactId, key } = copy;
  requireNotRestricted(await lockVisibleContact(tx, context.actor, contactId, "update"));
  if (await tx.$count(filedMails, and(eq(filedMails.contactId, contactId), eq(filedMails.key, key)))) return;
  const { id: filedMailId } = only(await tx.insert(filedMails).values(copy).returning({ id: filedMails.id }));
  await recordEvent(tx, context, { type: "contact.mailFiled", contactId, filedMailId });
}

const oneFiledMail = z.object({ contactId: id, filedMailId: id });

const isAsked = ({ contactId, filedMailId }: z.output<typeof oneFiledMail>) =>
  and(eq(filedMails.id, filedMailId), eq(filedMails.contactId, contactId));

export const getFiledMail = defineOperation({
  needs: "customers:list",
  input: oneFiledMail,
  async run({ db, actor }, input) {
    const { id, name } = await findVisibleContact(db, actor, input.contactId);
    const mail = found(await db.select().from(filedMails).where(isAsked(input)));
    return { ...mail, date: mail.date.toISOString(), contact: { id, name } };
  },
});

export const unfileMail = defineOperation({
  needs: ["customers:list", "customers:update"],
  input: oneFiledMail,
  run: (context, input) =>
    transact(context.db, async (tx) => {
      const { contactId } = input;
      requireNotRestricted(await lockVisibleContact(tx, context.actor, contactId));
      const { count } = await tx.delete(filedMails).where(isAsked(input));
      if (count > 0) await recordEvent(tx, context, { type: "contact.mailUnfiled", contactId });
      return { contactId };
    }),
});
