import { Authenticator } from "remix-auth";
import { FormStrategy } from "remix-auth-form";
import { asUnchecked, type Unchecked, type Visit } from "~/access/operation.server";
import { landingPage } from "~/http/areas.server";
import { sessionCookie } from "~/http/cookies.server";
import type { NewSession } from "./sessions.server";
import { signIn } from "./sign-in.server";

function createAuthenticator(visit: Visit): Authenticator<NewSession> {
  const password = new FormStrategy(({ form }) => signIn(visit, asUnchecked(Object.fromEntries(form))));
  return new Authenticator<NewSession>().use(password, "password");
}

export function authenticateByPassword(visit: Visit, input: Unchecked): Promise<NewSession> {
  // The strategy reads a body with no size limit, so it gets a copy of what was read under ours.
  const body = new URLSearchParams(Object.entries(input).map(([name, value]) => [name, String(value)]));
  const request = new Request(visit.settings.appUrl, { method: "POST", body });
  return createAuthenticator(visit).authenticate("password", request);
}

export const rememberSession = ({ secret, expiresAt }: NewSession): Promise<string> =>
  sessionCookie.set(secret, expiresAt);

/** What follows any form that starts a session. If a code is still owed, the page that it leads to asks. */
export const signedIn = {
  setCookie: rememberSession,
  goTo: (session: NewSession, { redirectURL }: Unchecked): string => landingPage(session, redirectURL),
};
