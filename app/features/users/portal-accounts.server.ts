/** The sign-in side of a contact, offered to the features that own contacts and the portal. */
import { and, eq, isNotNull, isNull, or, sql } from "drizzle-orm";
import { only, type Database, type Transaction } from "~db/client.server";
import type { contacts } from "~db/schema/contacts";
import { recoveryCodes, users } from "~db/schema/users";
import { visits } from "~db/schema/visits";
import type { Visit } from "~/access/operation.server";
import { mailLink } from "./account-mails.server";
import { claimEmail } from "./emails.server";
import { withdrawTokens } from "./one-time-tokens.server";
import type { UserRow } from "./records.server";
import { revokeSessions } from "./sessions.server";

type Person = Pick<typeof contacts.$inferSelect, "id" | "firstName" | "lastName" | "language">;

/** A merge leaves a closed account behind, which has given up its address. */
const isAccountOf = (contactId: string) =>
  and(eq(users.contactId, contactId), or(isNull(users.deactivatedAt), isNotNull(users.email)));

export async function findPortalAccount(db: Database, contactId: string) {
  const [account] = await db
    .select({
      id: users.id,
      email: users.email,
      awaitsConfirmation: users.awaitsConfirmation,
      hasComeIn: sql<boolean>`exists (select from ${visits} where ${eq(visits.contactId, contactId)})`,
    })
    .from(users)
    .where(isAccountOf(contactId));
  return account ?? null;
}

type Access = Pick<typeof users.$inferInsert, "email" | "passwordHash" | "awaitsConfirmation">;

/** Creates the contact's account, or changes the one that it has. */
export async function savePortalAccount(
  tx: Transaction,
  person: Person,
  access: Access,
  now: Date,
): Promise<UserRow> {
  const { id: contactId, firstName, lastName, language } = person;
  return only(
    await tx
      .insert(users)
      .values({ kind: "portal", contactId, firstName, lastName, language, createdAt: now, ...access })
      .onConflictDoUpdate({
        target: users.contactId,
        targetWhere: sql`${users.deactivatedAt} is null`,
        set: { firstName, lastName, ...access },
      })
      .returning(),
  );
}

/** Mails the link that opens the account, and answers it. */
export async function invitePortalAccount(tx: Transaction, visit: Visit, person: Person, email: string) {
  const earlier = await findPortalAccount(tx, person.id);
  await claimEmail(tx, email, earlier?.id);
  if (earlier?.email && earlier.email !== email) await shutOut(tx, earlier.id, visit.now());
  return mailLink(tx, visit, await savePortalAccount(tx, person, { email }, visit.now()), "invitation");
}

/** The first link may have gone to the wrong person, who must keep no way into the account. */
async function shutOut(tx: Transaction, userId: string, at: Date): Promise<void> {
  await tx
    .update(users)
    .set({ passwordHash: null, googleSubject: null, twoFactorSecret: null, twoFactorSince: null })
    .where(eq(users.id, userId));
  await tx.delete(recoveryCodes).where(eq(recoveryCodes.userId, userId));
  await revokeSessions(tx, at, userId);
  await withdrawTokens(tx, userId);
}

export async function endPortalSessions(tx: Transaction, contactId: string, at: Date): Promise<void> {
  const account = await findPortalAccount(tx, contactId);
  if (!account) return;
  await revokeSessions(tx, at, account.id);
  await withdrawTokens(tx, account.id);
}

export async function renamePortalAccount(tx: Transaction, { id, firstName, lastName }: Person) {
  await tx.update(users).set({ firstName, lastName }).where(eq(users.contactId, id));
}

export async function suspendPortalAccount(tx: Transaction, contactId: string, at: Date): Promise<void> {
  const [account] = await tx
    .update(users)
    .set({ deactivatedAt: at })
    .where(isAccountOf(contactId))
    .returning({ id: users.id });
  if (!account) return;
  await revokeSessions(tx, at, account.id);
  await withdrawTokens(tx, account.id);
}

export async function resumePortalAccount(tx: Transaction, contactId: string): Promise<void> {
  await tx.update(users).set({ deactivatedAt: null }).where(isAccountOf(contactId));
}
