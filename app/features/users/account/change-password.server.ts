import { z } from "zod";
import { defineOperation } from "~/access/operation.server";
import { optional } from "~/platform/input/fields.server";
import { invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { mailChange } from "../account-mails.server";
import { confirmPassword } from "../confirm-password.server";
import { newPassword, storePassword, typedPassword } from "../passwords.server";
import { getUser } from "../records.server";
import { revokeOtherDevices } from "../sessions.server";

export const changePassword = defineOperation({
  needs: "signed-in",
  input: z.object({ currentPassword: optional(typedPassword), password: newPassword }),

  async run(context, { currentPassword, password }) {
    const user = await getUser(context.db, context.actor.userId);
    if (user.passwordHash) {
      if (!currentPassword) throw invalidField("currentPassword", "input.required");
      await confirmPassword(context, user.email, "currentPassword", currentPassword);
    }

    await transact(context.db, async (tx) => {
      await storePassword(tx, context, user.id, password);
      await revokeOtherDevices(tx, context.now(), user.id, context.sessionId);
      await mailChange(tx, context, user, "passwordChanged");
    });
  },
});
