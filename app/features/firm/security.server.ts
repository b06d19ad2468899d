import { and, isNull } from "drizzle-orm";
import { z } from "zod";
import { users } from "~db/schema/users";
import { defineOperation, noInput } from "~/access/operation.server";
import { isActiveStaff } from "~/features/users/staff.server";
import { flag, optional, wholeNumber } from "~/platform/input/fields.server";
import { disconnect } from "~/platform/live/publish.server";
import { changeFirm } from "./change-firm.server";

export const countStaffWithoutCodes = defineOperation({
  needs: "settings:manage",
  input: noInput,
  run: async ({ db }) => db.$count(users, and(isActiveStaff, isNull(users.twoFactorSince))),
});

export const saveSecurity = defineOperation({
  needs: "settings:manage",
  input: z.object({ requiresTwoFactor: flag, idleMinutes: optional(wholeNumber(5, 24 * 60)) }),

  run: (context, { requiresTwoFactor, idleMinutes = null }) =>
    changeFirm(context, async (current, tx) => {
      if (requiresTwoFactor && !current.requiresTwoFactor) {
        const staff = await tx.select({ id: users.id }).from(users).where(isActiveStaff);
        await disconnect(
          tx,
          staff.map(({ id }) => id),
        );
      }
      return { requiresTwoFactor, idleMinutes };
    }),
});
