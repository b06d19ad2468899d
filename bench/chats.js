/** Takes 10,000 messages in through WhatsApp's webhook, and opens their chat in turns with one of 10. */
import assert from "node:assert/strict";
import { createHmac, randomUUID } from "node:crypto";
import { z } from "zod";
import { percentile, show } from "./figures.js";
import { measure } from "./measure.js";
import { continueAsSupervisor } from "./supervisor.js";

/** @typedef {import("./installation.js").Installation} Installation */

const batchSize = 1000;
const turns = 100;
const appSecret = randomUUID();

const chatList = z.array(z.object({ id: z.string() }));
const messageList = z.array(z.object({ body: z.string() }));

/**
 * @param {Installation} installation
 * @param {string} path
 * @returns {Promise<unknown>}
 */
const getJson = async (installation, path) => (await installation.request(`/api/v1${path}`)).json();

/**
 * @param {Installation} installation
 * @param {object} value
 */
async function postUpdates(installation, value) {
  const body = JSON.stringify({ entry: [{ changes: [{ field: "messages", value }] }] });
  const signature = `sha256=${createHmac("sha256", appSecret).update(body).digest("hex")}`;
  const headers = { "Content-Type": "application/json", "X-Hub-Signature-256": signature };
  const { status } = await fetch(`${installation.url}/api/webhooks/whatsapp`, {
    method: "POST",
    headers,
    body,
  });
  assert.equal(status, 200);
}

/**
 * Answers with the chat's id, once its last message is in.
 * @param {Installation} installation
 * @param {{ name: string, phone: string, count: number }} sender
 */
async function receive(installation, { name, phone, count }) {
  // Outside the window, so that no out-of-hours reply is due.
  const twoDaysAgo = Math.round(Date.now() / 1000) - 2 * 86_400;
  const messages = Array.from({ length: count }, (_unused, index) => ({
    id: `wamid.${phone}.${index}`,
    from: phone,
    timestamp: `${twoDaysAgo + index}`,
    type: "text",
    text: { body: `Buenas tardes, quisiera saber cómo va mi trámite. ${index + 1}` },
  }));
  const contacts = [{ wa_id: phone, profile: { name } }];
  for (let start = 0; start < count; start += batchSize)
    await postUpdates(installation, { contacts, messages: messages.slice(start, start + batchSize) });

  let chatId = "";
  await installation.waitUntil(async () => {
    chatId ||= chatList.parse(await getJson(installation, `/chats?q=${name}`))[0]?.id ?? "";
    const latest = chatId ? messageList.parse(await getJson(installation, `/chats/${chatId}/messages`)) : [];
    return latest.some(({ body }) => body.endsWith(` ${count}`));
  }, 900_000);
  return chatId;
}

/** @param {Installation} installation */
export async function benchChats(installation) {
  await continueAsSupervisor(installation);
  await installation.stop();
  await installation.start({
    WHATSAPP_APP_SECRET: appSecret,
    WHATSAPP_VERIFY_TOKEN: "unused",
    WHATSAPP_ACCESS_TOKEN: "unused",
    WHATSAPP_PHONE_NUMBER_ID: "1",
    WHATSAPP_BUSINESS_ACCOUNT_ID: "1",
    // Nothing is sent here, and the hourly copy of the templates must not leave the machine.
    WHATSAPP_API_URL: `${installation.url}/api/nowhere`,
  });

  /** @type {{ label: string, chatId: string, times: number[] }[]} */
  const chats = [];
  /** @type {(name: string, phone: string, count: number) => Promise<void>} */
  async function addChat(name, phone, count) {
    const chatId = await receive(installation, { name, phone, count });
    await installation.request(
      `/api/v1/chats/${chatId}/read`,
      new Blob(["{}"], { type: "application/json" }),
    );
    chats.push({ label: `Open a chat of ${count.toLocaleString("en")}`, chatId, times: [] });
  }
  await addChat("Breve", "573005550101", 10);
  await addChat("Media", "573005550102", 50);
  const intake = await measure(installation, () => addChat("Larga", "573005550103", 10_000));

  for (let turn = 0; turn < turns; turn++)
    for (const { chatId, times } of chats) {
      const askedAt = performance.now();
      await (await installation.request(`/admin/chat/${chatId}`)).text();
      times.push(performance.now() - askedAt);
    }
  return [
    { work: "Take in 10,000 WhatsApp messages of one chat", figure: intake.figure },
    ...chats.map(({ label, times }) => ({
      work: label,
      figure: `p50 ${show(percentile(times, 0.5))} ms, p95 ${show(percentile(times, 0.95))}`,
    })),
  ];
}
