import { hash, verify } from "@node-rs/argon2";
import { z } from "zod";
import { passwordLength } from "./password-length";

/** Argon2id, the library's default, at OWASP's minimum cost. */
const cost = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

export const newPassword = z.string().min(passwordLength.minimum).max(passwordLength.maximum);

// Keyboards differ in how they spell "ñ", and a password must work from all of them.
export const hashPassword = (password: string): Promise<string> => hash(password.normalize("NFKC"), cost);

/** With no hash it still does the work of one, so that the delay does not tell which accounts exist. */
export async function verifyPassword(passwordHash: string | null | undefined, password: string) {
  if (passwordHash) return verify(passwordHash, password.normalize("NFKC"));
  await hashPassword(password);
  return false;
}
