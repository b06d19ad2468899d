import { z } from "zod";
import { definePublicOperation, noInput, type Visit } from "~/access/operation.server";
import { text } from "~/platform/input/fields.server";
import { Refusal } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { hasEmail } from "./emails.server";
import { typedPassword, verifyPassword } from "./passwords.server";
import { findActiveUser, type UserRow } from "./records.server";
import { startSession } from "./sessions.server";

export const credentials = z.object({ email: text(254).toLowerCase(), password: typedPassword });

/** The user whose credentials these are. Every guess at a password is counted here. */
export async function checkCredentials(visit: Visit, email: string, password: string): Promise<UserRow> {
  const { signInByAccount, signInByAddress } = visit.rateLimits;
  const checkLimits = () =>
    Promise.all([signInByAccount.check(email), signInByAddress.check(visit.clientAddress)]);
  await checkLimits();

  const user = await findActiveUser(visit.db, hasEmail(email));
  // An answer of its own for the unconfirmed would let anyone test, by signing up, who is a customer.
  if (!(await verifyPassword(user?.passwordHash, password)) || !user || user.awaitsConfirmation) {
    await Promise.all([signInByAccount.spend(email), signInByAddress.spend(visit.clientAddress)]);
    throw new Refusal(404, "auth.wrongCredentials");
  }

  // A burst of guesses all pass the first check together, so the right one must pass it again.
  await checkLimits();
  await signInByAccount.reset(email);
  return user;
}

export const isWrongCredentials = (error: unknown): boolean =>
  error instanceof Refusal && error.code === "auth.wrongCredentials";

export const signIn = definePublicOperation({
  input: credentials,

  async run(visit, { email, password }) {
    const user = await checkCredentials(visit, email, password);
    return transact(visit.db, (tx) => startSession(tx, visit, user.id));
  },
});

export const getWaysIn = definePublicOperation({
  input: noInput,
  run: ({ settings }) =>
    Promise.resolve({
      google: settings.google !== null,
      mail: settings.mail !== null,
      whatsapp: settings.whatsapp !== null,
    }),
});
