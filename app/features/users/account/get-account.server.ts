import { eq } from "drizzle-orm";
import { recoveryCodes } from "~db/schema/users";
import { isStaff } from "~/access/actor";
import { defineOperation, noInput, type ResultOf } from "~/access/operation.server";
import { listTimeZones } from "~/platform/time-zones.server";
import { getUser } from "../records.server";

export const getAccount = defineOperation({
  needs: "signed-in",
  input: noInput,

  async run({ db, actor, firm, settings, language }) {
    const user = await getUser(db, actor.userId);
    return {
      email: user.email,
      timeZone: user.timeZone,
      timeZones: listTimeZones(language),
      hasPassword: user.passwordHash !== null,
      google: settings.google && { isLinked: user.googleSubject !== null },
      twoFactor: {
        isOn: user.twoFactorSince !== null,
        isRequired: firm.requiresTwoFactor && isStaff(actor),
        codesLeft: await db.$count(recoveryCodes, eq(recoveryCodes.userId, user.id)),
      },
    };
  },
});

export type Account = ResultOf<typeof getAccount>;
