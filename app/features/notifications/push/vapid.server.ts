import { createECDH } from "node:crypto";
import { deriveKey } from "~/platform/keys.server";
import type { Settings } from "~/platform/settings.server";

/** The key pair that push services know this installation by. It is derived, so there is nothing to store. */
export function deriveVapidKeys(settings: Settings): { publicKey: string; privateKey: string } {
  const privateKey = deriveKey(settings, "web push");
  const pair = createECDH("prime256v1");
  pair.setPrivateKey(privateKey);
  return { publicKey: pair.getPublicKey("base64url"), privateKey: privateKey.toString("base64url") };
}
