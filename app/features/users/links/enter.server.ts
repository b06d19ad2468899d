import { z } from "zod";
import { definePublicOperation } from "~/access/operation.server";
import { linkToken, type Purpose } from "../one-time-tokens.server";
import { startSession } from "../sessions.server";
import { defineLinkQuery, redeemLink } from "./holder.server";

/** An invitation is among them because whoever has one need not choose a password. */
const purposes: Purpose[] = ["sign_in", "confirm_email", "set_password"];

export const getSignInLink = defineLinkQuery(purposes);

export const enterByLink = definePublicOperation({
  input: z.object({ token: linkToken }),
  run: (visit, { token }) => redeemLink(visit, purposes, token, (tx, { id }) => startSession(tx, visit, id)),
});
