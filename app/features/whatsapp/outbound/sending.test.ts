import { eq } from "drizzle-orm";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { messages } from "~db/schema/chats";
import { sendMessage } from "~/features/chats/send-message.server";
import { anUpload } from "../../../../test/support/cases";
import { clock } from "../../../../test/support/clock";
import { call } from "../../../../test/support/http";
import { db } from "../../../../test/support/people";
import { makePhoto } from "../../../../test/support/specimens";
import {
  advanceHours,
  aConversation,
  connectWhatsApp,
  graph,
  phone,
  postWebhook,
  report,
  rulesToldTo,
  write,
} from "../../../../test/support/whatsapp";
import { runQueuedJobs } from "../../../../test/support/worker";
import { getWhatsAppSettings } from "../settings.server";
import { takeUpdates } from "../webhook/take-updates.server";
import { resumeDeliveries } from "./deliver.server";
import { retryMessage } from "./retry.server";

connectWhatsApp();

async function aSender() {
  const { admin, chatId, read, ...rest } = await aConversation();
  const queue = (value, more = {}) => sendMessage(admin, { chatId, value, ...more });
  async function send(value, more = {}) {
    const message = await queue(value, more);
    await runQueuedJobs();
    return message;
  }
  async function resumeAfter(seconds) {
    advanceHours(seconds / 3600);
    await resumeDeliveries.run(admin);
    await runQueuedJobs();
  }
  const statuses = async () => (await read()).filter(({ userId }) => userId).map(({ status }) => status);
  return { admin, chatId, read, queue, send, resumeAfter, statuses, ...rest };
}

const texts = () => graph.sent.map(({ text }) => text.body);

test("text, a quote and files leave as Meta wants them, and a note does not", async () => {
  const { send, read, waMessageId } = await aSender();
  const [{ id: quotedId }] = await read();
  expect((await send("Buenas", { quotedId })).status).toBe("pending");
  await send("Solo para nosotros", { internal: true });
  await send("Su carta", { file: await anUpload("carta ñ.pdf") });
  await send("", {
    file: await anUpload(
      "a.webp",
      await sharp(await makePhoto())
        .webp()
        .toBuffer(),
    ),
  });

  expect(graph.sent).toMatchObject([
    { to: `+${phone}`, text: { body: "Buenas" }, context: { message_id: waMessageId } },
    { document: { filename: "carta ñ.pdf", caption: "Su carta" } },
    { type: "image" },
  ]);
  expect(graph.media.get(graph.sent[2].image.id).type).toBe("image/jpeg");
});

test("what WhatsApp would not take is refused at once, with why", async () => {
  const { queue } = await aSender();
  const note = await queue("Secreto", { internal: true });
  const codeOf = (sending) =>
    sending.catch(({ code, details }) => Object.values(details.fields ?? {})[0]?.code ?? code);
  expect(await codeOf(queue("", { file: await anUpload("a.exe", Buffer.from("MZ")) }))).toBe(
    "chats.notForWhatsApp",
  );
  expect(await codeOf(queue("x".repeat(1025), { file: await anUpload() }))).toBe("chats.captionTooLong");
  expect(await codeOf(queue("Mire", { quotedId: note.id }))).toBe("chats.cannotQuote");
});

test("the window closes 24 hours after the customer's message, whatever we have sent since", async () => {
  const { admin, chatId, send, waMessageId } = await aSender();
  const post = (body) => call(admin, "POST", `/api/v1/chats/${chatId}/messages`, body);
  advanceHours(23.9);
  await send("A tiempo");
  await write({ reaction: { message_id: waMessageId, emoji: "👍" } });
  clock.set("2026-03-11T15:01:00Z");

  expect((await post({ value: "Tarde" })).json).toMatchObject({
    code: "chats.windowClosed",
    message: expect.stringContaining("template"),
  });
  expect([
    (await post({ value: "Tarde" })).status,
    (await post({ value: "Nota", internal: true })).status,
  ]).toEqual([409, 200]);
  await write("Aquí estoy");
  expect((await post({ value: "Buenas" })).status).toBe(200);
});

test("a message that was written in the window does not leave once it has closed", async () => {
  const { queue, read, resumeAfter } = await aSender();
  advanceHours(23.9);
  await queue("A tiempo");
  await resumeAfter(600);

  expect(graph.tries).toBe(0);
  expect((await read()).at(-1)).toMatchObject({ status: "failed", failure: { reason: "windowClosed" } });
});

describe("ticks", () => {
  test("never go back", async () => {
    const { send, statuses } = await aSender();
    await send("Uno");
    const seen = await statuses();
    for (const status of ["delivered", "sent", "failed", "played", "delivered", "toString"]) {
      await report(graph.sent[0], status);
      seen.push(...(await statuses()));
    }
    expect(seen).toEqual(["sent", "delivered", "delivered", "delivered", "read", "read", "read"]);
  });

  test.each([true, false])(
    "are not lost when they beat the send's answer (callback data: %s)",
    async (repeats) => {
      const { admin, send, statuses } = await aSender();
      async function before({ id, biz_opaque_callback_data: data }) {
        await postWebhook(
          graph.sign({
            statuses: [{ id, status: "delivered", biz_opaque_callback_data: repeats ? data : undefined }],
          }),
        );
        await takeUpdates.run(admin);
      }
      graph.plan.push({ before });
      await send("Uno");
      expect(await statuses()).toEqual(["delivered"]);
    },
  );
});

describe("a failure", () => {
  test("that passes is retried, and holds back the messages behind it", async () => {
    const { queue, send, resumeAfter, statuses, read } = await aSender();
    graph.plan.push({ code: 130429 }, { code: 131056 });
    await queue("Uno");
    await queue("Dos");
    await send("Tres");
    expect([graph.tries, (await read())[1].failure.reason]).toEqual([1, "throttled"]);

    await resumeAfter(2);
    await resumeAfter(2);
    expect([graph.tries, await statuses()]).toEqual([2, ["pending", "pending", "pending"]]);
    await resumeAfter(3);
    expect([texts(), await statuses()]).toEqual([
      ["Uno", "Dos", "Tres"],
      ["sent", "sent", "sent"],
    ]);
  });

  test("that never passes is given up", async () => {
    const { send, resumeAfter, read } = await aSender();
    graph.stop();
    await send("Uno");
    for (let round = 0; round < 6; round++) await resumeAfter(1100);
    expect((await read())[1]).toMatchObject({ status: "failed", failure: { reason: "unreachable" } });
  });

  test("for good says why, tells its author, lets the next go, and can be retried once", async () => {
    const { admin, queue, send, read, statuses } = await aSender();
    graph.plan.push({ code: 131026 });
    const { id: messageId } = await queue("Uno");
    await send("Dos");
    expect([(await read())[1].failure.reason, texts()]).toEqual(["undeliverable", ["Dos"]]);
    expect(await rulesToldTo(admin)).toContain("messageNotSent");

    await Promise.all([retryMessage(admin, { messageId }), retryMessage(admin, { messageId })]);
    await runQueuedJobs();
    expect([texts(), await statuses()]).toEqual([
      ["Dos", "Uno"],
      ["sent", "sent"],
    ]);
  });

  test("that comes later as a status counts, but not against a newer try", async () => {
    const { admin, send, read, statuses } = await aSender();
    const { id: messageId } = await send("Uno");
    const [first] = graph.sent;
    await report(first, "failed", { errors: [{ code: 131047 }] });
    await report(first, "sent");
    expect((await read())[1]).toMatchObject({ status: "failed", failure: { reason: "windowClosed" } });

    await retryMessage(admin, { messageId });
    await runQueuedJobs();
    await report({ id: "wamid.older" }, "failed", {
      biz_opaque_callback_data: first.biz_opaque_callback_data,
    });
    expect(await statuses()).toEqual(["sent"]);
  });

  test("by the marketing cap cannot be retried for a day", async () => {
    const { admin, send } = await aSender();
    graph.plan.push({ code: 131049 });
    const { id: messageId } = await send("Uno");
    await expect(retryMessage(admin, { messageId })).rejects.toMatchObject({ code: "whatsapp.mustWait" });
  });

  test("of the account is raised to administrators once, and shown in the settings", async () => {
    const { admin, send } = await aSender();
    graph.accessToken = "renewed";
    await send("Uno");
    await send("Dos");
    expect((await rulesToldTo(admin)).filter((rule) => rule === "whatsappFailed")).toHaveLength(1);
    expect((await getWhatsAppSettings(admin)).lastError).toMatchObject({
      code: 190,
      reason: "token",
      details: "The access token has expired",
    });
  });

  test("of the account stays in the settings over a lesser one, and is over once a message leaves", async () => {
    const { admin, send } = await aSender();
    const lastError = async () => (await getWhatsAppSettings(admin)).lastError;
    graph.plan.push({ code: 131042 }, { code: 131026 });
    await send("Uno");
    await send("Dos");
    expect(await lastError()).toMatchObject({ reason: "payment", isOver: false });
    advanceHours(1);
    await send("Tres");
    expect(await lastError()).toMatchObject({ reason: "payment", isOver: true });
  });
});

describe("a message whose answer never comes is not sent again, and a status settles it", () => {
  test.each([
    [
      "a timeout",
      () => ((graph.settings.timeoutMilliseconds = 1500), { before: () => new Promise(() => undefined) }),
    ],
    ["a dropped connection", () => ({ drops: true })],
  ])("after %s", async (_name, plan) => {
    const { send, resumeAfter, statuses } = await aSender();
    graph.plan.push(plan());
    await send("Uno");
    await resumeAfter(3600);
    await expect.poll(() => graph.sent).toHaveLength(1);
    expect(await statuses()).toEqual(["unknown"]);

    await report(graph.sent[0], "delivered", {
      biz_opaque_callback_data: graph.sent[0].biz_opaque_callback_data,
    });
    expect([graph.tries, await statuses()]).toEqual([1, ["delivered"]]);
  });

  test("after a crash", async () => {
    const { queue, send, resumeAfter, statuses } = await aSender();
    const { id } = await queue("Uno");
    await db
      .update(messages)
      .set({ status: "sending", attempts: 1, dueAt: new Date(+clock.now() + 180_000) })
      .where(eq(messages.id, id));
    await send("Dos");
    expect(texts()).toEqual([]);
    await resumeAfter(181);
    expect([texts(), await statuses()]).toEqual([["Dos"], ["unknown", "sent"]]);
  });
});
