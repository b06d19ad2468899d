import { z } from "zod";
import { defineOperation, definePublicOperation } from "~/access/operation.server";
import { requireSession } from "~/access/sessions.server";
import { recordEvent } from "~/platform/events/record.server";
import { transact } from "~/platform/transact.server";
import { getUser } from "../records.server";
import { startSession } from "../sessions.server";
import { replaceRecoveryCodes, spendCode, typedCode } from "./codes.server";
import { removeTwoFactor } from "./remove.server";

const oneCode = z.object({ code: typedCode });

/** The second step of signing in. The waiting session is swapped for a whole one. */
export const giveCode = definePublicOperation({
  input: oneCode,

  async run(visit, { code }) {
    const user = await getUser(visit.db, requireSession(visit, "code").actor.userId);
    await spendCode(visit, user, code);
    return transact(visit.db, (tx) => startSession(tx, visit, user.id, { gaveCode: true }));
  },
});

export const renewRecoveryCodes = defineOperation({
  needs: "signed-in",
  input: oneCode,

  async run(context, { code }) {
    const { userId } = context.actor;
    await spendCode(context, await getUser(context.db, userId), code);
    return transact(context.db, async (tx) => {
      await recordEvent(tx, context, { type: "user.recoveryCodesRenewed", userId });
      return { recoveryCodes: await replaceRecoveryCodes(tx, userId) };
    });
  },
});

export const turnOffTwoFactor = defineOperation({
  needs: "signed-in",
  input: oneCode,

  async run(context, { code }) {
    const { userId } = context.actor;
    await spendCode(context, await getUser(context.db, userId), code);
    await transact(context.db, (tx) => removeTwoFactor(tx, context, userId));
  },
});
