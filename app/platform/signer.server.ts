import { subtle } from "node:crypto";
import { errors, jwtVerify, SignJWT } from "jose";
import { LRUCache } from "lru-cache";

/** Signs short statements as HS256 tokens. The audience keeps a token from being used for another purpose. */
export interface Signer {
  sign(subject: string, audience: string, validity: { from: Date; until: Date }): Promise<string>;
  /** The token's subject, or null when it is forged, expired or meant for someone else. */
  verify(token: string, audiences: string[], now: Date): Promise<string | null>;
}

export function createSigner(secret: string): Signer {
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const key = subtle.importKey("raw", Buffer.from(secret), algorithm, false, ["sign", "verify"]);
  // A program sends the same token with each call. Its session is still looked up every time.
  const verified = new LRUCache<string, { subject: string; until: number }>({ max: 1000 });

  return {
    async sign(subject, audience, { from, until }) {
      return new SignJWT()
        .setProtectedHeader({ alg: "HS256", typ: "JWT" })
        .setSubject(subject)
        .setAudience(audience)
        .setIssuedAt(from)
        .setExpirationTime(until)
        .sign(await key);
    },

    async verify(token, audience, currentDate) {
      const asked = JSON.stringify([token, audience]);
      const known = verified.get(asked);
      if (known && currentDate.getTime() < known.until) return known.subject;
      try {
        const { payload } = await jwtVerify(token, await key, {
          audience,
          currentDate,
          algorithms: ["HS256"],
        });
        if (payload.sub && payload.exp)
          verified.set(asked, { subject: payload.sub, until: payload.exp * 1000 });
        return payload.sub ?? null;
      } catch (error) {
        if (error instanceof errors.JOSEError) return null;
        throw error;
      }
    },
  };
}
