import { randomInt } from "node:crypto";
import { createChallenge, verifySolution, type Payload } from "altcha-lib";
import { deriveKey as algorithm } from "altcha-lib/algorithms/pbkdf2";
import { z } from "zod";
import { minutesFrom } from "~/platform/days";
import { anyText, optional } from "~/platform/input/fields.server";
import { deriveKey } from "~/platform/keys.server";
import { Refusal } from "~/platform/refusal";
import type { Settings } from "~/platform/settings.server";
import { definePublicOperation, noInput, type Visit } from "./operation.server";

const signedBy = (settings: Settings) => ({
  deriveKey: algorithm,
  hmacSignatureSecret: deriveKey(settings, "captcha").toString("hex"),
});

export const challengeView = z.object({
  parameters: z.object({
    algorithm: z.string(),
    nonce: z.string(),
    salt: z.string(),
    cost: z.int(),
    keyLength: z.int(),
    keyPrefix: z.string(),
    expiresAt: z.int().optional(),
  }),
  signature: z.string().optional(),
});

/** A proof of work that a cheap phone finishes while its owner is still typing. */
export const getCaptcha = definePublicOperation({
  input: noInput,

  run: ({ settings }) =>
    createChallenge({
      ...signedBy(settings),
      algorithm: "PBKDF2/SHA-256",
      cost: 5000,
      counter: randomInt(100, 300),
      // The library checks this against the real clock.
      expiresAt: minutesFrom(new Date(), 120),
    }),
});

export const captchaFields = z.object({
  altcha: optional(anyText(4000)).describe("A solved challenge, as base64 JSON. It raises the rate limit"),
  homepage: optional(anyText(4000)).describe("Leave it out: only robots fill it in"),
});

/** Guards a public form. A browser with no script can bring no proof, and is held to a tighter limit. */
export async function passCaptcha(visit: Visit, { altcha, homepage }: z.output<typeof captchaFields>) {
  const { provenForms, unprovenForms } = visit.rateLimits;
  if (homepage || (altcha && !(await isFreshProof(visit, altcha)))) throw new Refusal(422, "input.captcha");
  await (altcha ? provenForms : unprovenForms).spend(visit.clientAddress);
}

async function isFreshProof({ settings, rateLimits }: Visit, altcha: string): Promise<boolean> {
  try {
    const { challenge, solution } = JSON.parse(Buffer.from(altcha, "base64").toString()) as Payload;
    const { verified } = await verifySolution({ ...signedBy(settings), challenge, solution });
    if (verified) await rateLimits.captchaUses.spend(challenge.parameters.nonce);
    return verified;
  } catch {
    return false;
  }
}
