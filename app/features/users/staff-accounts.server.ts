/** The writes to a staff member's row, offered to the features that manage the team. */
import { and, eq, isNotNull, sql, type SQL } from "drizzle-orm";
import { only, type Transaction } from "~db/client.server";
import { events } from "~db/schema/events";
import { users } from "~db/schema/users";
import { claimEmail } from "./emails.server";
import { withdrawTokens } from "./one-time-tokens.server";
import type { UserRow } from "./records.server";
import { revokeSessions } from "./sessions.server";

type Account = Pick<UserRow, "kind" | "firstName" | "administratorId"> &
  Partial<Pick<UserRow, "lastName" | "username" | "language">> & { email: string };

const signedIn = and(eq(events.actorId, users.id), eq(events.type, "user.signedIn"));

/** False for a row of `users` whose invitation has never been taken up. */
export const hasComeIn: SQL = sql`(${isNotNull(users.passwordHash)} or exists (select from ${events} where ${signedIn}))`;

export async function insertStaffAccount(tx: Transaction, account: Account, createdAt: Date) {
  await claimEmail(tx, account.email);
  return only(
    await tx
      .insert(users)
      .values({ ...account, createdAt })
      .returning(),
  );
}

export async function updateStaffAccount(tx: Transaction, user: UserRow, account: Account) {
  const hasNewEmail = account.email !== user.email;
  if (hasNewEmail) await claimEmail(tx, account.email, user.id);
  await tx.update(users).set(account).where(eq(users.id, user.id));
  // A link that went to the old address must not open the account.
  if (hasNewEmail) await withdrawTokens(tx, user.id);
}

export async function suspendStaffAccount(tx: Transaction, userId: string, at: Date): Promise<void> {
  await tx.update(users).set({ deactivatedAt: at }).where(eq(users.id, userId));
  await revokeSessions(tx, at, userId);
  await withdrawTokens(tx, userId);
}

export async function resumeStaffAccount(tx: Transaction, userId: string, at: Date): Promise<void> {
  await tx.update(users).set({ deactivatedAt: null }).where(eq(users.id, userId));
  // A sign-in that raced the deactivation may have left a session behind.
  await revokeSessions(tx, at, userId);
}

export async function replaceAdministrator(tx: Transaction, formerId: string, administratorId: string) {
  await tx.update(users).set({ administratorId }).where(eq(users.administratorId, formerId));
}
