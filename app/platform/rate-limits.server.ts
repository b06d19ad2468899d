import { createHash } from "node:crypto";
import { RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import type { Pool } from "~db/client.server";
import { Refusal } from "./refusal";

const rules = {
  signInByAccount: { points: 10, duration: 15 * 60 },
  // Generous, because a whole office can share one address.
  signInByAddress: { points: 100, duration: 15 * 60 },
  codesByUser: { points: 10, duration: 15 * 60 },
  // By address. A mobile network puts many people behind one, and theirs come with a proof.
  provenForms: { points: 200, duration: 60 * 60 },
  unprovenForms: { points: 20, duration: 60 * 60 },
  captchaUses: { points: 1, duration: 3 * 60 * 60 },
  mailServersByUser: { points: 20, duration: 15 * 60 },
  linksByEmail: { points: 5, duration: 30 * 60 },
};

interface RateLimit {
  /** Refuses when the key has no attempt left. */
  check(key: string): Promise<void>;
  /** Spends one attempt, and refuses when there was none to spend. */
  spend(key: string): Promise<void>;
  reset(key: string): Promise<void>;
}

/** Counted in Postgres, so a limit holds across processes and restarts. */
export type RateLimits = Record<keyof typeof rules, RateLimit>;

export function createRateLimits(db: Pool): RateLimits {
  const names = Object.keys(rules) as (keyof typeof rules)[];
  return Object.fromEntries(names.map((name) => [name, createRateLimit(db, name)])) as RateLimits;
}

function createRateLimit(db: Pool, name: keyof typeof rules): RateLimit {
  const limiter = new RateLimiterPostgres({
    ...rules[name],
    keyPrefix: name,
    tableName: "rate_limits",
    tableCreated: true,
    storeType: "client",
    // The library speaks node-postgres.
    storeClient: {
      async query({ text, values }: { text: string; values: (string | number)[] }) {
        const rows = await db.$client.unsafe(text, values);
        return { rows, rowCount: rows.count };
      },
    },
  });

  return {
    async check(key) {
      const state = await limiter.get(digest(key));
      if (state?.remainingPoints === 0) throw tooManyAttempts(name, state);
    },
    async spend(key) {
      await limiter.consume(digest(key)).catch((error: unknown) => {
        throw error instanceof RateLimiterRes ? tooManyAttempts(name, error) : error;
      });
    },
    async reset(key) {
      await limiter.delete(digest(key));
    },
  };
}

/** A key is whatever someone typed as their email, which now and then is their password. */
const digest = (key: string): string => createHash("sha256").update(key).digest("base64url");

function tooManyAttempts(name: keyof typeof rules, { msBeforeNext }: RateLimiterRes): Refusal {
  return new Refusal(429, "input.tooManyAttempts", {
    values: { limit: rules[name].points, minutes: Math.ceil(msBeforeNext / 60_000) },
    retryAfterSeconds: Math.ceil(msBeforeNext / 1000),
  });
}
