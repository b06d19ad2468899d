import { eq } from "drizzle-orm";
import { z } from "zod";
import { sessions } from "~db/schema/users";
import { isStaff } from "~/access/actor";
import { defineOperation, definePublicOperation, noInput, type Visit } from "~/access/operation.server";
import { noteActivity, requireSession, type Session } from "~/access/sessions.server";
import { recordEvent } from "~/platform/events/record.server";
import { disconnect } from "~/platform/live/publish.server";
import { transact } from "~/platform/transact.server";
import { confirmPassword } from "./confirm-password.server";
import { typedPassword } from "./passwords.server";
import { asUser } from "./sessions.server";
import { getUserView } from "./views.server";

export const lockSession = defineOperation({
  needs: "staff",
  input: noInput,

  run: (context) =>
    transact(context.db, async (tx) => {
      const { id, actor } = requireSession(context);
      await tx.update(sessions).set({ lockedAt: context.now() }).where(eq(sessions.id, id));
      await disconnect(tx, [actor.userId], id);
      await recordEvent(tx, context, { type: "user.locked", userId: actor.userId });
      return true;
    }),
});

export const getLockState = definePublicOperation({
  input: noInput,

  async run(visit) {
    const { actor, hold } = requireSession(visit, "lock");
    const { name, email } = await getUserView(visit.db, actor.userId);
    return { name, email, canLock: isStaff(actor), isLocked: hold === "lock" };
  },
});

export const unlockSession = definePublicOperation({
  input: z.object({ password: typedPassword }),

  async run(visit, { password }) {
    const session = requireSession(visit, "lock");
    const { email } = await getUserView(visit.db, session.actor.userId);
    await confirmPassword(visit, email, "password", password);
    await liftLock(visit, session);
    return session.actor;
  },
});

/** The caller has checked the password. */
export function liftLock(visit: Visit, { id, actor: { userId } }: Session): Promise<void> {
  return transact(visit.db, async (tx) => {
    await tx.update(sessions).set({ lockedAt: null, lastActiveAt: visit.now() }).where(eq(sessions.id, id));
    await recordEvent(tx, asUser(visit, userId), { type: "user.unlocked", userId });
  });
}

export const reportActivity = defineOperation({
  needs: "signed-in",
  input: noInput,

  async run(context) {
    await noteActivity(context, requireSession(context));
    return true;
  },
});
