import { z } from "zod";
import { definePublicOperation } from "~/access/operation.server";
import { optional } from "~/platform/input/fields.server";
import { invalidField } from "~/platform/refusal";
import { linkToken, type Purpose } from "../one-time-tokens.server";
import { typedPassword, verifyPassword } from "../passwords.server";
import { startSession } from "../sessions.server";
import { defineLinkQuery, findLink, redeemLink } from "./holder.server";

/** An invitation is among them because whoever has one need not choose a password. */
const purposes: Purpose[] = ["sign_in", "confirm_email", "set_password"];

export const getSignInLink = defineLinkQuery(purposes);

/** The password given at sign-up is kept only for the browser that signed up, or for someone who knows it. */
export const enterByLink = definePublicOperation({
  input: z.object({ token: linkToken, password: optional(typedPassword) }),

  async run(visit, { token, password }) {
    const link = await findLink(visit, ["confirm_email"], token);
    if (link && password) {
      await visit.rateLimits.codesByUser.spend(link.user.id);
      if (!(await verifyPassword(link.user.passwordHash, password)))
        throw invalidField("password", "auth.wrongPassword");
    }
    const ownsSignUp = link !== null && (Boolean(password) || visit.signedUpAs === link.user.email);
    return redeemLink(visit, purposes, token, (tx, { id }) => startSession(tx, visit, id), { ownsSignUp });
  },
});
