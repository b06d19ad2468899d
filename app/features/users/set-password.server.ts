import { eq } from "drizzle-orm";
import { z } from "zod";
import { only } from "~db/client.server";
import { users } from "~db/schema/users";
import { definePublicOperation } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { anyText } from "~/platform/input/fields.server";
import { conflict } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { findToken, spendToken } from "./one-time-tokens.server";
import { hashPassword, newPassword } from "./passwords.server";
import { revokeSessions, startSession } from "./sessions.server";
import { getUserView } from "./views.server";

const token = anyText(200).catch("");

/** Who a link is for, or null when it is missing, used or too old. */
export const getInvitation = definePublicOperation({
  input: z.object({ token }),

  async run({ db, actor, now }, input) {
    const link = await findToken(db, "set_password", input.token, now());
    if (!link?.userId) return null;

    const { firstName, email } = await getUserView(db, link.userId);
    return { firstName, email, switchesAccount: actor !== null && actor.userId !== link.userId };
  },
});

export const setPassword = definePublicOperation({
  input: z.object({ token, password: newPassword }),

  async run(visit, input) {
    const { actor, sessionId, now } = visit;
    const userId = (await findToken(visit.db, "set_password", input.token, now()))?.userId;
    if (!userId) throw conflict("auth.linkUnusable");
    const passwordHash = await hashPassword(input.password);

    const { session, email } = await transact(visit.db, async (tx) => {
      // The user is locked before the token, as inviting and archiving do.
      const user = only(await tx.update(users).set({ passwordHash }).where(eq(users.id, userId)).returning());
      await spendToken(tx, "set_password", input.token, now());
      await revokeSessions(tx, now(), userId);
      // Phones are shared, and whoever was signed in on this one is about to lose its cookie.
      if (actor && sessionId) await revokeSessions(tx, now(), actor.userId, sessionId);
      await recordEvent(tx, { ...visit, actor: { userId } }, { type: "user.passwordSet", userId });
      return { session: await startSession(tx, visit, userId), email: user.email };
    });
    if (email) await visit.rateLimits.signInByAccount.reset(email);
    return session;
  },
});
