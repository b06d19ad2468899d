import { defineOperation } from "~/access/operation.server";
import { resumeStaffAccount } from "~/features/users/staff-accounts.server";
import { removeTwoFactor } from "~/features/users/two-factor/remove.server";
import { recordEvent } from "~/platform/events/record.server";
import { conflict } from "~/platform/refusal";
import { changeTeam } from "./change-team.server";
import { oneUser } from "./list-users.server";
import { findManagedUser } from "./reach.server";

const needs = "users:manage";

/** They come back with the password, roles and groups that they had. Sessions and API tokens stay ended. */
export const reactivateUser = defineOperation({
  needs,
  input: oneUser,

  run: (request, { userId }) =>
    changeTeam(request, needs, async (tx, context) => {
      if (!(await findManagedUser(tx, context.actor, userId)).deactivatedAt) return;
      await resumeStaffAccount(tx, userId, context.now());
      await recordEvent(tx, context, { type: "user.reactivated", userId });
    }),
});

/** For a colleague who lost their phone. One's own codes are turned off in the profile, which asks for proof. */
export const resetCodes = defineOperation({
  needs,
  input: oneUser,

  run: (request, { userId }) =>
    changeTeam(request, needs, async (tx, context) => {
      await findManagedUser(tx, context.actor, userId);
      if (userId === context.actor.userId) throw conflict("team.ownCodes");
      await removeTwoFactor(tx, context, userId);
    }),
});
