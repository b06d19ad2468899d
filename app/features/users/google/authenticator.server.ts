import { Authenticator } from "remix-auth";
import { OAuth2Strategy } from "remix-auth-oauth2";
import type { Visit } from "~/access/operation.server";
import type { GoogleSettings } from "~/platform/settings.server";
import { meetGoogleUser, type GoogleOutcome } from "./accounts.server";
import { discoverGoogle, readIdToken } from "./identity.server";

/** The state is kept in a cookie, which holds 4 KB. */
const mostCarriedCharacters = 1200;

class GoogleStrategy extends OAuth2Strategy<GoogleOutcome> {
  carried = "";

  protected override createAuthorizationURL() {
    const { url, codeVerifier, state: random } = super.createAuthorizationURL();
    // The state comes back untouched and is checked against the cookie, so it can carry a query.
    const state = `${random}.${Buffer.from(this.carried).toString("base64url")}`;
    url.searchParams.set("state", state);
    // Nobody is signed in automatically: on a shared phone, the Google account may be somebody else's.
    url.searchParams.set("prompt", "select_account");
    return { url, codeVerifier, state };
  }
}

/** The query that the trip to Google began with: the wanted page, and where the visitor came from. */
export const readCarried = (state: string | null): URLSearchParams =>
  new URLSearchParams(Buffer.from(state?.split(".").at(-1) ?? "", "base64url").toString());

/** Throws the redirect to Google, or finishes when Google has sent the browser back. */
export async function authenticateByGoogle(visit: Visit, google: GoogleSettings, request: Request) {
  const { appUrl } = visit.settings;
  const provider = await discoverGoogle(google);
  const strategy = new GoogleStrategy(
    {
      clientId: google.clientId,
      clientSecret: google.clientSecret,
      authorizationEndpoint: provider.authorization_endpoint,
      tokenEndpoint: provider.token_endpoint,
      redirectURI: `${appUrl}/auth/google`,
      scopes: ["openid", "email", "profile"],
      cookie: {
        name: "tramite_google",
        maxAge: 15 * 60,
        ...(appUrl.startsWith("https:") && { secure: true }),
      },
    },
    async ({ tokens }) => meetGoogleUser(visit, await readIdToken(google, tokens.idToken())),
  );
  strategy.carried = new URL(request.url).search.slice(0, mostCarriedCharacters);
  return new Authenticator<GoogleOutcome>().use(strategy, "google").authenticate("google", request);
}
