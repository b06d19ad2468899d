import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { sessions } from "~db/schema/users";
import { isStaff } from "~/access/actor";
import { defineOperation, definePublicOperation, noInput, type Visit } from "~/access/operation.server";
import { findSessionByToken, heldFor } from "~/access/sessions.server";
import { daysFrom } from "~/platform/days";
import { optional } from "~/platform/input/fields.server";
import { Refusal, unauthenticated } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { liftLock } from "./lock.server";
import type { UserRow } from "./records.server";
import { startSession } from "./sessions.server";
import { checkCredentials, credentials } from "./sign-in.server";
import { spendCode, typedCode } from "./two-factor/codes.server";
import { getUserView, userView } from "./views.server";

const tokenDays = 7;
const socketTokenMilliseconds = 60_000;

export const grantView = z.object({
  user: userView,
  accessToken: z.string(),
  tokenType: z.literal("bearer"),
});

async function grantAccess({ db, signer, now }: Visit, sessionId: string, userId: string) {
  const validity = { from: now(), until: daysFrom(now(), tokenDays) };
  const accessToken = await signer.sign(sessionId, "calls", validity);
  return { user: await getUserView(db, userId), accessToken, tokenType: "bearer" as const };
}

const credentialsAndCode = credentials.extend({
  code: optional(typedCode).describe(
    "For a user with two-step verification: an app's code or a recovery code",
  ),
});

/** A program has no second page to give its code on, so it gets a whole session or none. */
async function admitProgram(visit: Visit, user: UserRow, code?: string | null) {
  if (user.twoFactorSince && !code) throw heldFor("code");
  if (user.twoFactorSince && code) await spendCode(visit, user, code);
  else if (visit.firm.requiresTwoFactor && isStaff(user)) throw heldFor("enrolment");

  const session = await transact(visit.db, (tx) => startSession(tx, visit, user.id, { gaveCode: true }));
  return grantAccess(visit, session.id, user.id);
}

export const signInForToken = definePublicOperation({
  input: credentialsAndCode,
  run: async (visit, { email, password, code }) =>
    admitProgram(visit, await checkCredentials(visit, email, password), code),
});

export const unlockForToken = definePublicOperation({
  input: credentialsAndCode,

  async run(visit, { email, password, code }) {
    const { session } = visit;
    const user = await checkCredentials(visit, email, password);
    if (session?.hold !== "lock" || session.actor.userId !== user.id) return admitProgram(visit, user, code);

    await liftLock(visit, session);
    return grantAccess(visit, session.id, user.id);
  },
});

export const renewToken = definePublicOperation({
  input: z.object({ accessToken: z.string() }),

  async run(visit, { accessToken }) {
    const session = await findSessionByToken(visit, accessToken, ["calls"]);
    if (!session || session.hold || session.kind === "api_token") throw new Refusal(401, "auth.invalidToken");

    const until = daysFrom(visit.now(), tokenDays).toISOString();
    await visit.db
      .update(sessions)
      .set({ expiresAt: sql`greatest(${sessions.expiresAt}, ${until})` })
      .where(eq(sessions.id, session.id));
    return grantAccess(visit, session.id, session.actor.userId);
  },
});

export const checkSignIn = definePublicOperation({
  input: noInput,
  run: ({ actor }) => Promise.resolve(actor !== null),
});

/** A page's cookie is out of reach of its script, so the page asks for this just before it connects. */
export const getSocketToken = defineOperation({
  needs: "signed-in",
  input: noInput,

  async run({ sessionId, signer, settings, now }) {
    if (!sessionId) throw unauthenticated();
    const validity = { from: now(), until: new Date(now().getTime() + socketTokenMilliseconds) };
    return { token: await signer.sign(sessionId, "socket", validity), url: settings.realtimeUrl };
  },
});
