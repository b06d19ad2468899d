import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { users } from "~db/schema/users";
import { definePublicOperation, type Visit } from "~/access/operation.server";
import { conflict } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { proveEmail } from "../emails.server";
import { findToken, linkToken, spendToken, type Purpose } from "../one-time-tokens.server";
import { findActiveUser, type UserRow } from "../records.server";

export async function findLink({ db, now }: Visit, purposes: Purpose[], secret: string) {
  const token = await findToken(db, purposes, secret, now());
  const user = token?.userId ? await findActiveUser(db, eq(users.id, token.userId)) : null;
  return token && user && { purpose: token.purpose, user };
}

/** A query for who a link is for. It answers null for one that is missing, used or too old. */
export const defineLinkQuery = (purposes: Purpose[]) =>
  definePublicOperation({
    input: z.object({ token: linkToken }),

    async run(visit, { token }) {
      const link = await findLink(visit, purposes, token);
      if (!link) return null;

      const { id, firstName, email, kind, passwordHash } = link.user;
      const asksPassword =
        link.purpose === "confirm_email" && passwordHash !== null && visit.signedUpAs !== email;
      const switchesAccount = (visit.session?.actor.userId ?? id) !== id;
      return { purpose: link.purpose, firstName, email, kind, switchesAccount, asksPassword };
    },
  });

/** Spends a link, which proves its address, and does what it is for in the same transaction. */
export async function redeemLink<Result>(
  visit: Visit,
  purposes: Purpose[],
  secret: string,
  work: (tx: Transaction, user: UserRow) => Promise<Result>,
  proof = { ownsSignUp: false },
): Promise<Result> {
  const link = await findLink(visit, purposes, secret);
  if (!link) throw conflict("auth.linkUnusable");
  const { user } = link;

  const result = await transact(visit.db, async (tx) => {
    // The user is locked before the token, as inviting and archiving do.
    await tx.select({ id: users.id }).from(users).where(eq(users.id, user.id)).for("no key update");
    await spendToken(tx, purposes, secret, visit.now());
    await proveEmail(tx, visit, user.id, proof);
    return work(tx, user);
  });
  if (user.email) await visit.rateLimits.signInByAccount.reset(user.email);
  return result;
}
