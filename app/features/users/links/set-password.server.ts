import { z } from "zod";
import { definePublicOperation } from "~/access/operation.server";
import { flag } from "~/platform/input/fields.server";
import { mailChange } from "../account-mails.server";
import { linkToken } from "../one-time-tokens.server";
import { newPassword, storePassword } from "../passwords.server";
import { leaveBrowser, revokeSessions, startSession } from "../sessions.server";
import { defineLinkQuery, redeemLink } from "./holder.server";

const choice = z.object({ token: linkToken, password: newPassword });

export const getInvitation = defineLinkQuery(["set_password"]);

export const setPassword = definePublicOperation({
  input: choice,

  run: (visit, { token, password }) =>
    redeemLink(visit, ["set_password"], token, async (tx, { id }) => {
      await storePassword(tx, visit, id, password);
      await revokeSessions(tx, visit.now(), id);
      return startSession(tx, visit, id);
    }),
});

export const getResetLink = defineLinkQuery(["reset_password"]);

/** It signs nobody in: the new password is first used where every other guess is counted. */
export const resetPassword = definePublicOperation({
  input: choice.extend({ keepDevices: flag.describe("Leave the other devices and API tokens signed in") }),

  run: (visit, { token, password, keepDevices }) =>
    redeemLink(visit, ["reset_password"], token, async (tx, user) => {
      await storePassword(tx, visit, user.id, password);
      if (!keepDevices) await revokeSessions(tx, visit.now(), user.id);
      await leaveBrowser(tx, visit);
      await mailChange(tx, visit, user, "passwordChanged");
      return true;
    }),
});
