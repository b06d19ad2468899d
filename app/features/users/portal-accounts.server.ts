/** The sign-in side of a contact, offered to the features that own contacts and the portal. */
import { and, eq, sql } from "drizzle-orm";
import { only, type Database, type Transaction } from "~db/client.server";
import type { contacts } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { daysFrom } from "~/platform/days";
import { invalidField } from "~/platform/refusal";
import { issueToken, withdrawTokens } from "./one-time-tokens.server";
import { revokeSessions } from "./sessions.server";

type Person = Pick<typeof contacts.$inferSelect, "id" | "firstName" | "lastName" | "language">;

export const invitationDays = 7;

export async function findPortalAccount(db: Database, contactId: string) {
  const [account] = await db
    .select({
      id: users.id,
      email: users.email,
      hasPassword: sql<boolean>`${users.passwordHash} is not null`,
    })
    .from(users)
    .where(eq(users.contactId, contactId));
  return account ?? null;
}

/** Creates the account if there is none, and answers the token that sets its password. */
export async function invitePortalAccount(tx: Transaction, person: Person, email: string, now: Date) {
  // Two invitations to one address would otherwise both find it free.
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${email}))`);
  const isSomeoneElses = and(
    eq(sql`lower(${users.email})`, email),
    sql`${users.contactId} is distinct from ${person.id}`,
  );
  if ((await tx.$count(users, isSomeoneElses)) > 0) throw invalidField("email", "auth.emailTaken");

  const earlier = await findPortalAccount(tx, person.id);
  if (earlier && earlier.email !== email) {
    // The first link may have gone to the wrong person, who must not keep the account under its new address.
    await tx.update(users).set({ passwordHash: null }).where(eq(users.id, earlier.id));
    await revokeSessions(tx, now, earlier.id);
  }

  const { id: contactId, firstName, lastName, language } = person;
  const { userId } = only(
    await tx
      .insert(users)
      .values({ kind: "portal", contactId, email, firstName, lastName, language, createdAt: now })
      .onConflictDoUpdate({
        target: users.contactId,
        targetWhere: sql`${users.deactivatedAt} is null`,
        set: { email },
      })
      .returning({ userId: users.id }),
  );
  return issueToken(tx, { purpose: "set_password", userId, expiresAt: daysFrom(now, invitationDays) });
}

export async function renamePortalAccount(tx: Transaction, { id, firstName, lastName }: Person) {
  await tx.update(users).set({ firstName, lastName }).where(eq(users.contactId, id));
}

export async function suspendPortalAccount(tx: Transaction, contactId: string, at: Date): Promise<void> {
  const [account] = await tx
    .update(users)
    .set({ deactivatedAt: at })
    .where(eq(users.contactId, contactId))
    .returning({ id: users.id });
  if (!account) return;
  await revokeSessions(tx, at, account.id);
  await withdrawTokens(tx, account.id);
}

export async function resumePortalAccount(tx: Transaction, contactId: string): Promise<void> {
  await tx.update(users).set({ deactivatedAt: null }).where(eq(users.contactId, contactId));
}
