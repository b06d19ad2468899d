import { and, eq, sql, type SQL } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { lockName } from "~db/locks";
import { users } from "~db/schema/users";
import type { Visit } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { invalidField } from "~/platform/refusal";
import { withdrawTokens } from "./one-time-tokens.server";
import { asUser } from "./sessions.server";

export const hasEmail = (email: string): SQL => eq(sql`lower(${users.email})`, email);

/** Whoever has this address. Until the transaction ends, nobody else can take it or find it free. */
export async function lockEmail(tx: Transaction, email: string) {
  await lockName(tx, `email ${email}`);
  const [holder] = await tx.select().from(users).where(hasEmail(email)).for("no key update");
  return holder ?? null;
}

/** Refuses an address that another user signs in with. A sign-up that was never confirmed gives it up. */
export async function claimEmail(tx: Transaction, email: string, forUserId?: string): Promise<void> {
  const holder = await lockEmail(tx, email);
  if (!holder || holder.id === forUserId) return;
  if (!holder.awaitsConfirmation) throw invalidField("email", "auth.emailTaken");

  await releaseEmail(tx, holder.id);
}

export async function releaseEmail(tx: Transaction, userId: string): Promise<void> {
  await tx
    .update(users)
    .set({ email: null, passwordHash: null, googleSubject: null })
    .where(eq(users.id, userId));
  await withdrawTokens(tx, userId);
}

/**
 * Ends the wait of an account that was signed up for. Anyone can sign up with another's address, so the password
 * given then is kept only when it is that very sign-up that the owner is confirming.
 */
export async function proveEmail(
  tx: Transaction,
  visit: Visit,
  userId: string,
  { ownsSignUp }: { ownsSignUp: boolean },
) {
  const [user] = await tx
    .update(users)
    .set({ awaitsConfirmation: false, ...(!ownsSignUp && { passwordHash: null }) })
    .where(and(eq(users.id, userId), eq(users.awaitsConfirmation, true)))
    .returning({ contactId: users.contactId });
  if (!user?.contactId) return;
  await recordEvent(tx, asUser(visit, userId), { type: "contact.signedUp", contactId: user.contactId });
}
