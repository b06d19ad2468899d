import { eq } from "drizzle-orm";
import { z } from "zod";
import { only, type Database } from "~db/client.server";
import { firm } from "~db/schema/firm";
import { users } from "~db/schema/users";
import { definePublicOperation } from "~/access/operation.server";
import { daysFrom } from "~/platform/days";
import { recordEvent } from "~/platform/events/record.server";
import { email, optional, text } from "~/platform/input/fields.server";
import { conflict } from "~/platform/refusal";
import type { Services } from "~/platform/runtime.server";
import { transact } from "~/platform/transact.server";
import { findToken, issueToken, linkToken, spendToken } from "./one-time-tokens.server";
import { hashPassword, newPassword } from "./passwords.server";
import { asUser, startSession } from "./sessions.server";

export async function hasAdministrator(db: Database): Promise<boolean> {
  return (await db.$count(users, eq(users.kind, "administrator"))) > 0;
}

/** The link that creates the first administrator, or null once there is one. */
export async function issueFirstRunLink({ db, settings, now }: Services): Promise<string | null> {
  if (await hasAdministrator(db)) return null;
  const token = await transact(db, (tx) =>
    issueToken(tx, { purpose: "first_run", userId: null, expiresAt: daysFrom(now(), 7) }),
  );
  return `${settings.appUrl}/setup?token=${token}`;
}

export const getFirstRunState = definePublicOperation({
  input: z.object({ token: linkToken }),

  async run({ db, now }, { token }) {
    if (await hasAdministrator(db)) return "done" as const;
    return (await findToken(db, ["first_run"], token, now())) ? ("ready" as const) : ("needsLink" as const);
  },
});

export const createFirstAdministrator = definePublicOperation({
  input: z.object({
    token: linkToken,
    companyName: optional(text(120)),
    firstName: text(100),
    lastName: optional(text(100)),
    email,
    password: newPassword,
  }),

  run: (visit, { token, companyName, password, ...person }) =>
    transact(visit.db, async (tx) => {
      await spendToken(tx, ["first_run"], token, visit.now());
      if (await hasAdministrator(tx)) throw conflict("auth.linkUnusable");

      const passwordHash = await hashPassword(password);
      const { userId } = only(
        await tx
          .insert(users)
          .values({ ...person, kind: "administrator", passwordHash, createdAt: visit.now() })
          .returning({ userId: users.id }),
      );
      if (companyName) await tx.update(firm).set({ companyName });
      await recordEvent(tx, asUser(visit, userId), { type: "user.created", userId });
      return startSession(tx, visit, userId);
    }),
});
