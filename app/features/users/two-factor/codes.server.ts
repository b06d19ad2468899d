import { randomInt } from "node:crypto";
import { and, eq, isNull, lt, or } from "drizzle-orm";
import { TOTP } from "otpauth";
import type { Transaction } from "~db/client.server";
import { recoveryCodes, users } from "~db/schema/users";
import type { Visit } from "~/access/operation.server";
import { hashSecret } from "~/access/sessions.server";
import { recordEvent } from "~/platform/events/record.server";
import { text } from "~/platform/input/fields.server";
import { unseal } from "~/platform/keys.server";
import { invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import type { UserRow } from "../records.server";
import { asUser } from "../sessions.server";

/** Apps show a code in two halves, and recovery codes are printed with dashes. */
const bare = (code: string): string => code.replace(/[\s-]/g, "").toLowerCase();

export const typedCode = text(40).overwrite(bare);

/** Takes a code from the user's app, or one of their recovery codes. Neither works a second time. */
export async function spendCode(visit: Visit, user: UserRow, code: string): Promise<void> {
  await visit.rateLimits.codesByUser.spend(user.id);
  const isRight = (await spendAppCode(visit, user, code)) || (await spendRecoveryCode(visit, user.id, code));
  if (!isRight) throw invalidField("code", "auth.wrongCode");
  await visit.rateLimits.codesByUser.reset(user.id);
}

async function spendAppCode({ db, settings, now }: Visit, user: UserRow, token: string): Promise<boolean> {
  const secret = user.twoFactorSecret && (await unseal(settings, user.twoFactorSecret));
  if (!secret || !/^\d{6}$/.test(token)) return false;

  const generator = new TOTP({ secret });
  const timestamp = now().getTime();
  const drift = generator.validate({ token, timestamp, window: 1 });
  if (drift === null) return false;

  const step = generator.counter({ timestamp }) + drift;
  const advanced = await db
    .update(users)
    .set({ twoFactorStep: step })
    .where(and(eq(users.id, user.id), or(isNull(users.twoFactorStep), lt(users.twoFactorStep, step))))
    .returning({ id: users.id });
  return advanced.length > 0;
}

function spendRecoveryCode(visit: Visit, userId: string, code: string): Promise<boolean> {
  return transact(visit.db, async (tx) => {
    const [spent] = await tx
      .delete(recoveryCodes)
      .where(and(eq(recoveryCodes.userId, userId), eq(recoveryCodes.hash, hashSecret(code))))
      .returning();
    if (spent) await recordEvent(tx, asUser(visit, userId), { type: "user.recoveryCodeUsed", userId });
    return Boolean(spent);
  });
}

/** Without the signs that are mistaken for one another on paper. */
const alphabet = "abcdefghjkmnpqrstuvwxyz23456789";

const newGroup = (): string => Array.from({ length: 4 }, () => alphabet[randomInt(alphabet.length)]).join("");

export async function replaceRecoveryCodes(tx: Transaction, userId: string): Promise<string[]> {
  const codes = Array.from({ length: 10 }, () => Array.from({ length: 3 }, newGroup).join("-"));
  await tx.delete(recoveryCodes).where(eq(recoveryCodes.userId, userId));
  await tx.insert(recoveryCodes).values(codes.map((code) => ({ userId, hash: hashSecret(bare(code)) })));
  return codes;
}
