import { hash, verify } from "@node-rs/argon2";
import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { users } from "~db/schema/users";
import type { Visit } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { withdrawTokens } from "./one-time-tokens.server";
import { passwordLength } from "./password-length";
import { requireUnguessable } from "./password-strength.server";
import { asUser } from "./sessions.server";

/** Argon2id, the library's default, at OWASP's minimum cost. */
const cost = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

export const newPassword = z.string().min(passwordLength.minimum).max(passwordLength.maximum);

export const typedPassword = z.string().min(1).max(1000);

// Keyboards differ in how they spell "ñ", and a password must work from all of them.
const hashTyped = (password: string): Promise<string> => hash(password.normalize("NFKC"), cost);

export async function hashPassword(password: string): Promise<string> {
  await requireUnguessable(password);
  return hashTyped(password);
}

/** With no hash it still does the work of one, so that the delay does not tell which accounts exist. */
export async function verifyPassword(passwordHash: string | null | undefined, password: string) {
  if (passwordHash) return verify(passwordHash, password.normalize("NFKC"));
  await hashTyped(password);
  return false;
}

/** Links that were sent under the old password stop working with it. */
export async function storePassword(tx: Transaction, visit: Visit, userId: string, password: string) {
  await tx
    .update(users)
    .set({ passwordHash: await hashPassword(password) })
    .where(eq(users.id, userId));
  await withdrawTokens(tx, userId);
  await recordEvent(tx, asUser(visit, userId), { type: "user.passwordSet", userId });
}
