import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { exportJWK, generateKeyPair, SignJWT } from "jose";

/**
 * A stand-in for Google's OpenID Connect endpoints, on loopback. Whoever is in `google.account` is taken to be
 * at the keyboard: null cancels, and its fields are the ID token's claims.
 */
export async function startGoogle() {
  const { publicKey, privateKey } = await generateKeyPair("RS256");
  const client = { clientId: "tramite.apps.example", clientSecret: "a client secret" };
  const grants = new Map();
  const google = { ...client, account: null, signingKey: privateKey, requests: [] };

  function authorize(query) {
    google.requests.push(Object.fromEntries(query));
    const code = randomUUID();
    grants.set(code, { query, claims: google.account });
    const answer = { state: query.get("state"), ...(google.account ? { code } : { error: "access_denied" }) };
    return `${query.get("redirect_uri")}?${new URLSearchParams(answer)}`;
  }

  async function exchange(form, authorization) {
    const grant = grants.get(form.get("code"));
    grants.delete(form.get("code"));
    const challenge = createHash("sha256").update(form.get("code_verifier")).digest("base64url");
    const isRight =
      authorization === `Basic ${btoa(`${client.clientId}:${client.clientSecret}`)}` &&
      grant?.query.get("code_challenge") === challenge &&
      grant.query.get("redirect_uri") === form.get("redirect_uri");
    if (!isRight) return { error: "invalid_grant" };

    const exp = Math.floor(Date.now() / 1000) + 3600;
    const claims = { iss: "https://accounts.google.com", aud: client.clientId, exp, ...grant.claims };
    const idToken = new SignJWT(claims).setProtectedHeader({ alg: "RS256", kid: "1" });
    return { access_token: "unused", token_type: "Bearer", id_token: await idToken.sign(google.signingKey) };
  }

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, origin);
    if (pathname === "/auth") return response.writeHead(302, { Location: authorize(searchParams) }).end();

    const answers = {
      "/discovery": () => ({
        authorization_endpoint: `${origin}/auth`,
        token_endpoint: `${origin}/token`,
        jwks_uri: `${origin}/certs`,
      }),
      "/certs": async () => ({ keys: [{ ...(await exportJWK(publicKey)), kid: "1", alg: "RS256" }] }),
      "/token": async () => exchange(new URLSearchParams(await text(request)), request.headers.authorization),
    };
    const body = await answers[pathname]();
    response
      .writeHead(body.error ? 400 : 200, { "Content-Type": "application/json" })
      .end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;

  return Object.assign(google, {
    discoveryUrl: `${origin}/discovery`,
    stop: () => server.close().closeAllConnections(),
  });
}
