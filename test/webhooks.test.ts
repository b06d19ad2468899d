import { createHmac } from "node:crypto";
import { isNotNull } from "drizzle-orm";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { messages } from "~db/schema/chats";
import { queuedJobs } from "~/platform/queue/tables.server";
import { getRuntime } from "~/platform/runtime.server";
import { awkwardJson, awkwardText, mutationsOf } from "./support/awkward";
import { call } from "./support/http";
import { anAdministrator, db } from "./support/people";
import { connectWhatsApp, graph, phone, postWebhook, settle, write } from "./support/whatsapp";
import { startWompi } from "./support/wompi";

const runs = { numRuns: Number(process.env.FUZZ_RUNS ?? 150) };
const rubbish = fc.oneof(
  awkwardText,
  awkwardJson.map((value) => JSON.stringify(value)),
);
const listFailedJobs = () => db.select().from(queuedJobs).where(isNotNull(queuedJobs.lastError));

connectWhatsApp();

test("no signed WhatsApp webhook, however odd, is an error or holds up the next message", async () => {
  await anAdministrator();
  const contents = {
    text: { body: "Hola" },
    location: { latitude: 4.6, longitude: -74, name: "Oficina" },
    contacts: [{ name: { formatted_name: "Rosa" }, phones: [{ phone }] }],
    reaction: { message_id: "wamid.1", emoji: "👍" },
    interactive: { type: "button_reply", button_reply: { id: "1", title: "Sí" } },
    system: { type: "user_changed_number", wa_id: "573005550102", user_id: "CO.2", previous_user_id: "CO.1" },
    document: { id: "1", mime_type: "application/pdf", filename: "a.pdf", caption: "Aquí" },
  };
  const sender = {
    from: phone,
    from_user_id: "CO.1",
    id: "wamid.UNIQUE",
    timestamp: "1773154800",
    context: { id: "wamid.1" },
  };
  const profiles = [{ wa_id: phone, user_id: "CO.1", profile: { name: "Rosa", username: "rosa" } }];
  const values = [
    ...Object.entries(contents).map(([type, content]) => ({
      contacts: profiles,
      messages: [{ ...sender, type, [type]: content }],
    })),
    {
      statuses: [
        {
          id: "wamid.UNIQUE",
          status: "failed",
          timestamp: "1773154800",
          errors: [{ code: 131026 }],
          biz_opaque_callback_data: "1",
        },
      ],
    },
    {
      user_preferences: [
        { wa_id: phone, category: "marketing_messages", value: "stop", timestamp: 1773154800 },
      ],
    },
  ];
  const mutated = fc.oneof(
    ...values.map((value) => mutationsOf(JSON.parse(graph.sign(value, "messages").text))),
  );

  let count = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.oneof({ arbitrary: mutated.map((each) => JSON.stringify(each)), weight: 9 }, rubbish),
      async (drawn) => {
        const text = drawn.replace("UNIQUE", `${++count}`);
        const signature = `sha256=${createHmac("sha256", graph.settings.appSecret).update(text).digest("hex")}`;
        expect(
          (await postWebhook({ text, headers: { "X-Hub-Signature-256": signature } })).status,
        ).toBeLessThan(500);
      },
    ),
    runs,
  );

  await settle();
  await write("Sigo aquí", {}, "573005550199");
  expect(await listFailedJobs()).toEqual([]);
  expect((await db.select().from(messages)).map(({ body }) => body)).toContain("Sigo aquí");
}, 600_000);

test("no Wompi event, however odd, is an error", async () => {
  const wompi = await startWompi();
  getRuntime().settings.wompi = wompi.settings;
  onTestFinished(() => void ((getRuntime().settings.wompi = null), wompi.stop()));

  const transaction = {
    id: "1",
    status: "APPROVED",
    amount_in_cents: 150_000,
    reference: "a",
    currency: "COP",
  };
  const events = fc.oneof(
    mutationsOf(wompi.eventFor(transaction)),
    mutationsOf(transaction).map((each) => wompi.eventFor(each)),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.oneof({ arbitrary: events.map((each) => JSON.stringify(each)), weight: 9 }, rubbish),
      async (text) => {
        expect((await call(null, "POST", "/api/webhooks/wompi", text)).status).toBeLessThan(500);
      },
    ),
    runs,
  );
}, 600_000);
