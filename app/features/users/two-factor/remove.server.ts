import { and, eq, isNotNull } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { recoveryCodes, users } from "~db/schema/users";
import type { Visit } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { disconnect } from "~/platform/live/publish.server";
import { mailChange } from "../account-mails.server";

/** Where the firm requires codes, the user must then set them up again before doing anything else. */
export async function removeTwoFactor(tx: Transaction, visit: Visit, userId: string): Promise<void> {
  const [user] = await tx
    .update(users)
    .set({ twoFactorSecret: null, twoFactorSince: null, twoFactorStep: null })
    .where(and(eq(users.id, userId), isNotNull(users.twoFactorSince)))
    .returning();
  if (!user) return;

  await tx.delete(recoveryCodes).where(eq(recoveryCodes.userId, userId));
  await disconnect(tx, [userId]);
  await recordEvent(tx, visit, { type: "user.twoFactorRemoved", userId });
  await mailChange(tx, visit, user, "twoFactorRemoved");
}
