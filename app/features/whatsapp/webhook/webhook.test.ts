import fc from "fast-check";
import { expect, test } from "vitest";
import { webhookInbox } from "~db/schema/webhooks";
import { clock } from "../../../../test/support/clock";
import { call } from "../../../../test/support/http";
import { anAdministrator, db } from "../../../../test/support/people";
import {
  aConversation,
  chatsOf,
  connectWhatsApp,
  deliver,
  graph,
  phone,
  postWebhook,
} from "../../../../test/support/whatsapp";
import { runQueuedJobs } from "../../../../test/support/worker";
import { tidyUpdates } from "./take-updates.server";
import { listUpdates } from "./updates.server";

connectWhatsApp();

test("the handshake gives the bare challenge back, only for the right token", async () => {
  const ask = (token) =>
    call(
      null,
      "GET",
      `/api/webhooks/whatsapp?hub.mode=subscribe&hub.verify_token=${token}&hub.challenge=1158`,
    );
  const [right, wrong] = [await ask("verify-me"), await ask("guess")];
  expect([right.status, right.bytes.toString(), wrong.status]).toEqual([200, "1158", 403]);
});

test("the signature is over the very bytes, and nothing unsigned is stored", async () => {
  const { text, headers } = graph.sign({ messages: [graph.from(phone, "año")] });
  const refused = [
    { text, headers: {} },
    { text: `${text} `, headers },
    { text, headers: { "X-Hub-Signature-256": "sha256=zz" } },
  ];
  for (const request of refused) expect((await postWebhook(request)).status).toBe(401);
  expect(await db.$count(webhookInbox)).toBe(0);

  const escaped = graph.signText(text.replace("ñ", "\\u00f1").replaceAll(",", ", "));
  expect((await postWebhook(escaped)).status).toBe(200);
  expect((await postWebhook(graph.signText("{"))).status).toBe(400);
  expect((await postWebhook(graph.signText(" ".repeat(3 * 2 ** 20 + 1)))).status).toBe(413);
});

test("an update is stored when it is acknowledged, and taken in only by the job", async () => {
  const admin = await anAdministrator();
  await postWebhook(graph.sign({ messages: [graph.from(phone, "Hola\u0000 \ud83d")] }));
  expect([await db.$count(webhookInbox), await chatsOf(admin)]).toEqual([1, []]);

  await runQueuedJobs();
  expect((await chatsOf(admin))[0].messages[0].body).toBe("Hola \ufffd");
  expect((await db.select().from(webhookInbox))[0].payload).toEqual({});
});

test("a batch is taken oldest first, and what it repeats is not doubled, even after the inbox is pruned", async () => {
  const { admin, read } = await aConversation();
  const at = (seconds) => ({ at: new Date(+clock.now() - seconds * 1000) });
  const [first, second, third] = ["Uno", "Dos", "Tres"].map((text, index) =>
    graph.from(phone, text, at(9 - index)),
  );
  await deliver({ messages: [second, first, first] });
  await deliver({ messages: [third, second] });
  clock.advanceDays(31);
  await tidyUpdates.run(admin);
  await deliver({ messages: [third] });
  expect((await read()).map(({ body }) => body)).toEqual(["Hola", "Uno", "Dos", "Tres"]);
});

test("what is not understood is kept, and costs its neighbours nothing", async () => {
  const { read } = await aConversation();
  const odd = [
    graph.from(phone, { hologram: { size: 3 } }),
    graph.from(phone, { interactive: undefined }),
    7,
    { type: "text" },
  ];
  await deliver({ messages: [...odd, graph.from(phone, "Sigo aquí")] });
  await deliver({ event: "VERIFIED_ACCOUNT" }, "account_update");

  expect((await read()).map(({ body, details }) => details.kind ?? body)).toEqual([
    "Hola",
    "unsupported",
    "unsupported",
    "Sigo aquí",
  ]);
  const kept = (await db.select().from(webhookInbox)).filter(({ problem }) => problem === "unknown");
  expect(kept).toHaveLength(5);
  expect(JSON.stringify(kept)).toMatch(/hologram.*VERIFIED_ACCOUNT/);
});

test("another number of the same account is left alone", async () => {
  await deliver({ metadata: { phone_number_id: "9999" }, messages: [graph.from(phone, "Hola")] });
  expect(await chatsOf(await anAdministrator())).toEqual([]);
});

test("whatever stands in a list of messages comes out as one update each", () => {
  fc.assert(
    fc.property(fc.array(fc.jsonValue(), { minLength: 1 }), (messages) => {
      const body = { entry: [null, { changes: [{ field: "messages", value: { messages } }] }] };
      expect(listUpdates(body, "1055")).toHaveLength(messages.length);
    }),
  );
});
