import { createECDH, hkdfSync } from "node:crypto";
import type { Settings } from "~/platform/settings.server";

/** The key pair that push services know this installation by. It is derived, so there is nothing to store. */
export function deriveVapidKeys({ secret }: Settings): { publicKey: string; privateKey: string } {
  if (!secret) throw new Error("A process cannot have started without a secret");
  const privateKey = Buffer.from(hkdfSync("sha256", secret, "", "web push", 32));
  const pair = createECDH("prime256v1");
  pair.setPrivateKey(privateKey);
  return { publicKey: pair.getPublicKey("base64url"), privateKey: privateKey.toString("base64url") };
}
