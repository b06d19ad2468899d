import { defineOperation, definePublicOperation, noInput } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { transact } from "~/platform/transact.server";
import { asUser, revokeSessions } from "./sessions.server";

/** Also for a session that is held or has already ended, whose owner must be able to walk away. */
export const leaveSession = definePublicOperation({
  input: noInput,

  async run(visit) {
    if (!visit.session) return true;
    const { id, actor } = visit.session;
    await transact(visit.db, async (tx) => {
      await revokeSessions(tx, visit.now(), actor.userId, id);
      await recordEvent(tx, asUser(visit, actor.userId), { type: "user.signedOut", userId: actor.userId });
    });
    return true;
  },
});

export const signOut = defineOperation({ needs: "signed-in", input: noInput, run: leaveSession });
