import { and, eq, gt, inArray, isNull, type SQL } from "drizzle-orm";
import type { Database, Transaction } from "~db/client.server";
import { oneTimeTokens } from "~db/schema/users";
import { allOf } from "~db/sql";
import { hashSecret, newSecret } from "~/access/sessions.server";
import { anyText } from "~/platform/input/fields.server";
import { conflict } from "~/platform/refusal";

type Token = typeof oneTimeTokens.$inferSelect;
export type Purpose = Token["purpose"];

/** A page that a link leads to also opens with no token, or a mangled one, and then says what to do. */
export const linkToken = anyText(200).catch("");

/** A new token replaces the earlier ones, so a link that went to the wrong person can be taken back. */
export async function issueToken(tx: Transaction, token: Pick<Token, "purpose" | "userId" | "expiresAt">) {
  const ofSameUser = token.userId ? eq(oneTimeTokens.userId, token.userId) : isNull(oneTimeTokens.userId);
  await tx.delete(oneTimeTokens).where(and(eq(oneTimeTokens.purpose, token.purpose), ofSameUser));

  const secret = newSecret();
  await tx.insert(oneTimeTokens).values({ ...token, hash: hashSecret(secret) });
  return secret;
}

export async function withdrawTokens(tx: Transaction, userId: string): Promise<void> {
  await tx.delete(oneTimeTokens).where(eq(oneTimeTokens.userId, userId));
}

function isUsable(purposes: Purpose[], secret: string, now: Date): SQL {
  return allOf(
    eq(oneTimeTokens.hash, hashSecret(secret)),
    inArray(oneTimeTokens.purpose, purposes),
    gt(oneTimeTokens.expiresAt, now),
    isNull(oneTimeTokens.spentAt),
  );
}

/** Looks without spending: mail scanners and chat previews open links too. */
export async function findToken(db: Database, purposes: Purpose[], secret: string, now: Date) {
  const [token] = await db
    .select()
    .from(oneTimeTokens)
    .where(isUsable(purposes, secret, now));
  return token ?? null;
}

export async function spendToken(tx: Transaction, purposes: Purpose[], secret: string, now: Date) {
  const [token] = await tx
    .update(oneTimeTokens)
    .set({ spentAt: now })
    .where(isUsable(purposes, secret, now))
    .returning();
  if (!token) throw conflict("auth.linkUnusable");
  return token;
}
