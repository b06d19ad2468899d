import { eq } from "drizzle-orm";
import { afterEach, beforeEach, expect } from "vitest";
import { firm } from "~db/schema/firm";
import { notifications } from "~db/schema/notifications";
import { whatsappTemplates } from "~db/schema/whatsapp";
import { listMessages } from "~/features/chats/get-chat.server";
import { listChats } from "~/features/chats/list-chats.server";
import { syncTemplates } from "~/features/whatsapp/templates/sync.server";
import { getRuntime } from "~/platform/runtime.server";
import { clock } from "./clock";
import { startGraph } from "./graph";
import { call } from "./http";
import { anAdministrator, db } from "./people";
import { drainPendingEvents, runQueuedJobs } from "./worker";

export let graph;

/** Connects each test of a file to a stand-in of its own. */
export function connectWhatsApp() {
  beforeEach(async () => {
    graph = await startGraph(clock.now);
    getRuntime().settings.whatsapp = graph.settings;
    await db.update(firm).set({ holidayCountry: null });
  });
  afterEach(() => {
    getRuntime().settings.whatsapp = null;
    graph.stop();
  });
}

export const postWebhook = ({ text, headers }) => call(null, "POST", "/api/webhooks/whatsapp", text, headers);

/** Runs jobs, and the jobs that those add, until only what is resting is left. */
export async function settle() {
  for (let round = 0; round < 2; round++) {
    await runQueuedJobs();
    await drainPendingEvents();
  }
}

export async function deliver(value, field = "messages") {
  expect((await postWebhook(graph.sign(value, field))).status).toBe(200);
  await runQueuedJobs();
}

export const phone = "573005550101";

export async function write(content, more = {}, sender = phone) {
  const message = graph.from(sender, content, more);
  await deliver({ contacts: [{ wa_id: sender, profile: { name: "Rosa Peña" } }], messages: [message] });
  return message.id;
}

export const report = (sent, status, more = {}) =>
  deliver({ statuses: [{ id: sent.id, status, recipient_id: phone, timestamp: "1773154800", ...more }] });

export const chatsOf = async (user) => (await listChats(user, { type: "whatsapp" })).content;

/** A lead who has just written in, and an administrator to answer. */
export async function aConversation() {
  const admin = await anAdministrator();
  const waMessageId = await write("Hola");
  const [{ id: chatId, contact }] = await chatsOf(admin);
  return { admin, chatId, contactId: contact.id, waMessageId, read: () => listMessages(admin, { chatId }) };
}

export async function templateIds(admin) {
  await syncTemplates(admin);
  const rows = await db.select().from(whatsappTemplates).where(eq(whatsappTemplates.language, "es"));
  return Object.fromEntries(rows.map(({ name, id }) => [name, id]));
}

export async function rulesToldTo({ id }) {
  await drainPendingEvents();
  const rows = await db
    .select()
    .from(notifications)
    .where(eq(notifications.userId, id))
    .orderBy(notifications.id);
  return rows.map(({ rule }) => rule);
}

export const advanceHours = (hours) => clock.advanceDays(hours / 24);
