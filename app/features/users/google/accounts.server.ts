import { eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { users } from "~db/schema/users";
import { defineOperation, noInput, type Visit } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { transact } from "~/platform/transact.server";
import { mailChange } from "../account-mails.server";
import { lockEmail, proveEmail } from "../emails.server";
import { getUser, type UserRow } from "../records.server";
import { asUser, startSession, type NewSession } from "../sessions.server";
import { issueTicket, type GoogleIdentity } from "./identity.server";

export type GoogleOutcome =
  | { is: "signedIn"; session: NewSession }
  | { is: "unknown"; ticket: string }
  | { is: "linked" | "taken" | "refused" };

/** Signs a guest in, or links the account of whoever is signed in already. */
export function meetGoogleUser(visit: Visit, identity: GoogleIdentity): Promise<GoogleOutcome> {
  return transact(visit.db, async (tx): Promise<GoogleOutcome> => {
    const sameEmail = await lockEmail(tx, identity.email);
    const [linked] = await tx.select().from(users).where(eq(users.googleSubject, identity.subject));
    if (visit.actor) {
      if (linked) return { is: linked.id === visit.actor.userId ? "linked" : "taken" };
      await linkGoogle(tx, visit, await getUser(tx, visit.actor.userId), identity);
      return { is: "linked" };
    }

    const user = linked ?? (identity.isVouchedFor ? sameEmail : null);
    if (!user) return { is: "unknown", ticket: await issueTicket(visit, identity) };
    // A firm's mailbox can pass to a new person, whom Google then knows by another subject.
    if (user.deactivatedAt || (!linked && user.googleSubject)) return { is: "refused" };
    if (!linked) {
      await proveEmail(tx, visit, user.id, { ownsSignUp: false });
      await linkGoogle(tx, visit, user, identity);
    }
    return { is: "signedIn", session: await startSession(tx, visit, user.id) };
  });
}

export async function linkGoogle(tx: Transaction, visit: Visit, user: UserRow, { subject }: GoogleIdentity) {
  await tx.update(users).set({ googleSubject: subject }).where(eq(users.id, user.id));
  await recordEvent(tx, asUser(visit, user.id), { type: "user.googleLinked", userId: user.id });
  if (!user.awaitsConfirmation) await mailChange(tx, visit, user, "googleLinked");
}

export const unlinkGoogle = defineOperation({
  needs: "signed-in",
  input: noInput,

  run: (context) =>
    transact(context.db, async (tx) => {
      const { userId } = context.actor;
      await tx.update(users).set({ googleSubject: null }).where(eq(users.id, userId));
      await recordEvent(tx, context, { type: "user.googleUnlinked", userId });
    }),
});
