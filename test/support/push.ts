import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { startWebServer } from "./web-server";

const derive = (key, salt, info, length) => Buffer.from(hkdfSync("sha256", key, salt, info, length));

/** RFC 8291, without the library that the product encrypts with. */
function decrypt(body, browser, auth) {
  const [salt, senderKey, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), browser.getPublicKey(), senderKey]);
  const secret = derive(browser.computeSecret(senderKey), auth, info, 32);
  const decipher = createDecipheriv(
    "aes-128-gcm",
    derive(secret, salt, "Content-Encoding: aes128gcm\0", 16),
    derive(secret, salt, "Content-Encoding: nonce\0", 12),
  ).setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** A push service on loopback, together with the one browser that is subscribed to it. */
export async function startPushService() {
  const browser = createECDH("prime256v1");
  const auth = randomBytes(16);
  const server = await startWebServer((_request, response) => response.writeHead(service.status).end());
  const service = {
    ...server,
    status: 201,
    subscription: {
      endpoint: `${server.url}/device`,
      p256dh: browser.generateKeys("base64url"),
      auth: auth.toString("base64url"),
    },
    pushes: () => server.received.map(({ body }) => decrypt(body, browser, auth)),
  };
  return service;
}
