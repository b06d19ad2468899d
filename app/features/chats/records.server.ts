import { and, eq, exists, ne, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Database, Transaction } from "~db/client.server";
import { chatMembers, chatReads, chats, messages } from "~db/schema/chats";
import { contacts } from "~db/schema/contacts";
import { allOf, subquery, withKeptPlan } from "~db/sql";
import { defineStatement } from "~db/statement";
import { isStaff, type Actor } from "~/access/actor";
import { visibleTo } from "~/access/visibility.server";
import { id } from "~/platform/input/fields.server";
import { found, notFound } from "~/platform/refusal";
import { isReadableBy } from "./unread.server";

export type ChatRow = typeof chats.$inferSelect;
export type MessageRow = typeof messages.$inferSelect;

export const oneChat = z.object({ chatId: id });

/** A list that names one of the two can start from what the actor sees, where `any` must test each chat. */
export type Among = "team" | "customers" | "any";

const hasMember = (userId: string): SQL =>
  exists(
    subquery
      .select()
      .from(chatMembers)
      .where(and(eq(chatMembers.chatId, chats.id), eq(chatMembers.userId, userId))),
  );

/**
 * A team chat follows its members, and any other its contact. The portal shows no WhatsApp chat, since a number
 * may be a whole family's.
 */
export function visibleChats(actor: Actor, where: SQL | undefined, among: Among = "any"): SQL {
  const seesContact = visibleTo(actor, chats.contactId);
  if (!isStaff(actor)) return allOf(seesContact, ne(chats.kind, "whatsapp"), where);
  const rules = {
    team: hasMember(actor.userId),
    customers: allOf(ne(chats.kind, "team"), seesContact),
    any: sql`case ${chats.kind} when 'team' then ${hasMember(actor.userId)} else ${seesContact} end`,
  };
  return allOf(rules[among], where);
}

export async function findVisibleChat(db: Database, actor: Actor, chatId: string): Promise<ChatRow> {
  return found(
    await withKeptPlan(
      db
        .select()
        .from(chats)
        .where(visibleChats(actor, eq(chats.id, chatId))),
    ),
  );
}

export async function findVisibleMessage(db: Database, actor: Actor, messageId: string) {
  return found(
    await db
      .select({ message: messages, chat: chats })
      .from(messages)
      .innerJoin(chats, eq(chats.id, messages.chatId))
      .where(visibleChats(actor, and(eq(messages.id, messageId), isReadableBy(actor)))),
  );
}

const isWanted = eq(chats.id, sql.placeholder("chatId"));

export const selectChat = defineStatement((db) => db.select().from(chats).where(isWanted));
const takeChat = defineStatement((db) => db.select().from(chats).where(isWanted).for("no key update"));
const shareContact = defineStatement((db) =>
  db
    .select()
    .from(contacts)
    .where(eq(contacts.id, sql.placeholder("contactId")))
    .for("key share"),
);

/**
 * Writers to one chat take turns, and that is what keeps its live events in order. The contact comes first, as
 * in every command. A job that acts for nobody calls this directly.
 */
export async function lockChat(tx: Transaction, chatId: string) {
  for (;;) {
    const { contactId } = found(await selectChat(tx, { chatId }));
    const [contact = null] = contactId ? await shareContact(tx, { contactId }) : [];
    const chat = found(await takeChat(tx, { chatId }));
    // Unless it went to another file while this waited.
    if (chat.contactId === contactId) return { chat, contact };
  }
}

export async function lockVisibleChat(tx: Transaction, actor: Actor, chatId: string) {
  const locked = await lockChat(tx, chatId);
  await findVisibleChat(tx, actor, chatId);
  return locked;
}

/** For what a team chat does not have, such as an assignee. */
export function contactIdOf({ contactId }: ChatRow): string {
  if (!contactId) throw notFound();
  return contactId;
}

export const aboutChat = (chat: ChatRow) => ({ contactId: contactIdOf(chat), chatId: chat.id });

export async function advanceReadMark(tx: Transaction, chatId: string, userId: string, lastReadSeq: number) {
  await tx
    .insert(chatReads)
    .values({ chatId, userId, lastReadSeq })
    .onConflictDoUpdate({
      target: [chatReads.chatId, chatReads.userId],
      set: { lastReadSeq: sql`greatest(${chatReads.lastReadSeq}, ${lastReadSeq})` },
    });
}
