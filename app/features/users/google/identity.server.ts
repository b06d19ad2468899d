import { createRemoteJWKSet, jwtVerify, type JWTVerifyGetKey } from "jose";
import { z } from "zod";
import type { Visit } from "~/access/operation.server";
import { minutesFrom } from "~/platform/days";
import type { GoogleSettings } from "~/platform/settings.server";

export interface GoogleIdentity {
  subject: string;
  email: string;
  firstName: string | null;
  lastName: string | null;
  /** Google runs the mailbox. For any other address it only knows that it was this person's once. */
  isVouchedFor: boolean;
}

const discovery = z.object({ authorization_endpoint: z.url(), token_endpoint: z.url(), jwks_uri: z.url() });

type Provider = z.output<typeof discovery> & { keys: JWTVerifyGetKey };

const providers = new WeakMap<GoogleSettings, Provider>();

export async function discoverGoogle(google: GoogleSettings): Promise<Provider> {
  const known = providers.get(google);
  if (known) return known;

  const response = await fetch(google.discoveryUrl, { signal: AbortSignal.timeout(10_000) });
  const endpoints = discovery.parse(await response.json());
  const provider = { ...endpoints, keys: createRemoteJWKSet(new URL(endpoints.jwks_uri)) };
  providers.set(google, provider);
  return provider;
}

const claims = z.object({
  sub: z.string(),
  email: z.string().toLowerCase(),
  email_verified: z.boolean().optional(),
  hd: z.string().optional(),
  given_name: z.string().optional(),
  family_name: z.string().optional(),
});

export async function readIdToken(google: GoogleSettings, idToken: string): Promise<GoogleIdentity> {
  const { payload } = await jwtVerify(idToken, (await discoverGoogle(google)).keys, {
    algorithms: ["RS256"],
    issuer: ["https://accounts.google.com", "accounts.google.com"],
    audience: google.clientId,
    requiredClaims: ["exp"],
  });
  const { sub, email, email_verified: isVerified = false, hd, ...names } = claims.parse(payload);
  return {
    subject: sub,
    email,
    firstName: names.given_name ?? null,
    lastName: names.family_name ?? null,
    isVouchedFor: isVerified && (email.endsWith("@gmail.com") || hd !== undefined),
  };
}

/** Carries what Google said to the sign-up form, since no account is made before its owner has consented. */
export const issueTicket = ({ signer, now }: Visit, identity: GoogleIdentity): Promise<string> =>
  signer.sign(JSON.stringify(identity), "google", { from: now(), until: minutesFrom(now(), 30) });

export async function readTicket({ signer, now }: Visit, ticket?: string | null) {
  const identity = ticket ? await signer.verify(ticket, ["google"], now()) : null;
  return identity ? (JSON.parse(identity) as GoogleIdentity) : null;
}
