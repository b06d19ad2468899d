import { and, desc, eq, inArray, isNull, sql } from "drizzle-orm";
import { only, type Database, type Transaction } from "~db/client.server";
import { lockName } from "~db/locks";
import { chats, messages } from "~db/schema/chats";
import { contacts, identities } from "~db/schema/contacts";
import { proceedings } from "~db/schema/proceedings";
import { whatsappAccount, whatsappNumbers } from "~db/schema/whatsapp";
import { subquery } from "~db/sql";
import type { Actor } from "~/access/actor";
import { visibleTo } from "~/access/visibility.server";
import { findVisibleChat, lockChat, type MessageRow } from "~/features/chats/records.server";
import type { ContactRow } from "~/features/contacts/records.server";
import { found, notFound } from "~/platform/refusal";
import { variantsOf } from "./numbers";

export type NumberRow = typeof whatsappNumbers.$inferSelect;

/**
 * Whatever ties WhatsApp's ids to our rows takes turns here, before any other lock. That is why five photos at
 * once make one lead, and why a status cannot slip between a send and its answer.
 */
export const lockWhatsApp = (tx: Transaction): Promise<void> => lockName(tx, "whatsapp");

const selectNumbers = (db: Database) => db.select().from(whatsappNumbers);

/** The user id decides, then the very number, and then its other spelling. */
export async function findNumber(db: Database, { waId, waUserId }: { waId?: string; waUserId?: string }) {
  const [byUser] = waUserId ? await selectNumbers(db).where(eq(whatsappNumbers.waUserId, waUserId)) : [];
  if (byUser || !waId) return byUser;
  const alike = await selectNumbers(db).where(inArray(whatsappNumbers.waId, variantsOf(waId)));
  return alike.find((number) => number.waId === waId) ?? alike[0];
}

export const findByWaId = async (db: Database, waMessageId: string): Promise<MessageRow | undefined> =>
  (await db.select().from(messages).where(eq(messages.waMessageId, waMessageId)))[0];

export const findContactId = async (db: Database, number: NumberRow | undefined) =>
  number && only(await db.select().from(chats).where(eq(chats.id, number.chatId))).contactId;

export const readNumber = (db: Database, chatId: string): Promise<NumberRow[]> =>
  selectNumbers(db).where(eq(whatsappNumbers.chatId, chatId));

/** A number's row is written under its chat's lock. */
export async function lockLine(tx: Transaction, chatId: string) {
  const { chat, contact } = await lockChat(tx, chatId);
  const number = found(await readNumber(tx, chatId));
  if (!contact) throw notFound();
  return { chat, contact, number };
}

export type Line = Awaited<ReturnType<typeof lockLine>>;

export async function lockVisibleLine(tx: Transaction, actor: Actor, chatId: string): Promise<Line> {
  const line = await lockLine(tx, chatId);
  await findVisibleChat(tx, actor, chatId);
  return line;
}

export async function updateNumber(tx: Transaction, chatId: string, changes: Partial<NumberRow>) {
  return only(
    await tx.update(whatsappNumbers).set(changes).where(eq(whatsappNumbers.chatId, chatId)).returning(),
  );
}

/** The contacts who have a phone, the likeliest to be writing from it first. */
export function listHolders(db: Database, waId: string, seenBy?: Actor): Promise<ContactRow[]> {
  const holding = (waIds: string[]) =>
    inArray(
      contacts.id,
      subquery
        .select({ id: identities.contactId })
        .from(identities)
        .where(
          inArray(
            identities.matchKey,
            waIds.map((each) => `phone:${each}`),
          ),
        ),
    );
  const hasOpenCase = inArray(
    contacts.id,
    subquery.select({ id: proceedings.contactId }).from(proceedings).where(eq(proceedings.status, "open")),
  );
  return db
    .select()
    .from(contacts)
    .where(and(holding(variantsOf(waId)), seenBy && visibleTo(seenBy, contacts.id)))
    .orderBy(desc(isNull(contacts.archivedAt)), desc(holding([waId])), desc(hasOpenCase), contacts.id);
}

/** A number that staff took off the file is that person's no longer. */
export async function isOwnNumber(db: Database, { contact, number }: Line): Promise<boolean> {
  if (!number.proof || contact.archivedAt) return false;
  return !number.waId || (await listHolders(db, number.waId)).some(({ id }) => id === contact.id);
}

export const selectNumbersOf = (db: Database, contactId: string) =>
  db
    .select({ number: whatsappNumbers })
    .from(whatsappNumbers)
    .innerJoin(chats, and(eq(chats.id, whatsappNumbers.chatId), eq(chats.contactId, contactId)))
    .orderBy(sql`${chats.lastInboundAt} desc nulls last`);

type AccountRow = typeof whatsappAccount.$inferSelect;

export async function saveAccount(db: Database, changes: Partial<AccountRow>): Promise<AccountRow> {
  const set = { ...changes, singleton: true };
  return only(
    await db
      .insert(whatsappAccount)
      .values(set)
      .onConflictDoUpdate({ target: whatsappAccount.singleton, set })
      .returning(),
  );
}

export const getAccount = async (db: Database): Promise<AccountRow> =>
  (await db.select().from(whatsappAccount))[0] ?? saveAccount(db, {});
