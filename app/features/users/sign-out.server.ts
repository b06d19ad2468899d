import { defineOperation, noInput } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { transact } from "~/platform/transact.server";
import { revokeSessions } from "./sessions.server";

export const signOut = defineOperation({
  needs: "signed-in",
  input: noInput,

  async run(context) {
    const { db, actor, sessionId, now } = context;
    await transact(db, async (tx) => {
      if (sessionId) await revokeSessions(tx, now(), actor.userId, sessionId);
      await recordEvent(tx, context, { type: "user.signedOut", userId: actor.userId });
    });
    return true;
  },
});
