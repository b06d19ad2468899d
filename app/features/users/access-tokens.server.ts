import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { sessions } from "~db/schema/users";
import { defineOperation, definePublicOperation, noInput, type Visit } from "~/access/operation.server";
import { findSessionByToken } from "~/access/sessions.server";
import { daysFrom } from "~/platform/days";
import { Refusal, unauthenticated } from "~/platform/refusal";
import { signIn } from "./sign-in.server";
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

export const signInForToken = definePublicOperation({
  input: signIn.input,

  async run(visit, credentials) {
    const session = await signIn(visit, credentials);
    return grantAccess(visit, session.id, session.userId);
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
