import { hkdfSync } from "node:crypto";
import { CompactEncrypt, compactDecrypt } from "jose";
import type { Settings } from "./settings.server";

/** 32 bytes made from the installation's secret, which tell nothing of the key for any other purpose. */
export function deriveKey({ secret }: Settings, purpose: string): Buffer {
  if (!secret) throw new Error("A process cannot have started without a secret");
  return Buffer.from(hkdfSync("sha256", secret, "", purpose, 32));
}

/** For a secret that must be read back, so that a copy of the database alone does not give it away. */
export const seal = (settings: Settings, text: string): Promise<string> =>
  new CompactEncrypt(Buffer.from(text))
    .setProtectedHeader({ alg: "dir", enc: "A256GCM" })
    .encrypt(deriveKey(settings, "sealing"));

/** Null when it was sealed under another secret. */
export const unseal = (settings: Settings, sealed: string): Promise<string | null> =>
  compactDecrypt(sealed, deriveKey(settings, "sealing")).then(
    ({ plaintext }) => Buffer.from(plaintext).toString(),
    () => null,
  );
