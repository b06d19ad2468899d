import { subtle } from "node:crypto";
import { errors, jwtVerify, SignJWT } from "jose";

/** Signs short statements as HS256 tokens. The audience keeps a token from being used for another purpose. */
export interface Signer {
  sign(subject: string, audience: string, validity: { from: Date; until: Date }): Promise<string>;
  /** The token's subject, or null when it is forged, expired or meant for someone else. */
  verify(token: string, audiences: string[], now: Date): Promise<string | null>;
}

export function createSigner(secret: string): Signer {
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const key = subtle.importKey("raw", Buffer.from(secret), algorithm, false, ["sign", "verify"]);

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
      try {
        const { payload } = await jwtVerify(token, await key, {
          audience,
          currentDate,
          algorithms: ["HS256"],
        });
        return payload.sub ?? null;
      } catch (error) {
        if (error instanceof errors.JOSEError) return null;
        throw error;
      }
    },
  };
}
