import { and, eq, isNull, sql } from "drizzle-orm";
import { z } from "zod";
import { users } from "~db/schema/users";
import { definePublicOperation } from "~/access/operation.server";
import { text } from "~/platform/input/fields.server";
import { Refusal } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { verifyPassword } from "./passwords.server";
import { startSession } from "./sessions.server";

export const signIn = definePublicOperation({
  input: z.object({ email: text(254).toLowerCase(), password: z.string().min(1).max(1000) }),

  async run(visit, { email, password }) {
    const { signInByAccount, signInByAddress } = visit.rateLimits;
    const checkLimits = () =>
      Promise.all([signInByAccount.check(email), signInByAddress.check(visit.clientAddress)]);
    await checkLimits();

    const [user] = await visit.db
      .select({ id: users.id, passwordHash: users.passwordHash })
      .from(users)
      .where(and(eq(sql`lower(${users.email})`, email), isNull(users.deactivatedAt)));
    if (!(await verifyPassword(user?.passwordHash, password)) || !user) {
      await Promise.all([signInByAccount.spend(email), signInByAddress.spend(visit.clientAddress)]);
      throw new Refusal(404, "auth.wrongCredentials");
    }

    // A burst of guesses all pass the first check together, so the right one must pass it again.
    await checkLimits();
    await signInByAccount.reset(email);
    return transact(visit.db, (tx) => startSession(tx, visit, user.id));
  },
});
