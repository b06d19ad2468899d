import { expect, test } from "vitest";
import { assignContact } from "~/features/contacts/change-access.server";
import { aCase, anUpload } from "../../../test/support/cases";
import { clock } from "../../../test/support/clock";
import { aConversation, connectWhatsApp, graph, rulesToldTo, write } from "../../../test/support/whatsapp";
import { runQueuedJobs } from "../../../test/support/worker";
import { listMessages } from "./get-chat.server";
import {
  cancelScheduled,
  listScheduled,
  scheduleMessage,
  sendDueMessages,
  sendScheduledNow,
} from "./send-later.server";

connectWhatsApp();

async function runAt(instant, services) {
  clock.set(instant);
  await Promise.all([sendDueMessages.run(services), sendDueMessages.run(services)]);
  await runQueuedJobs();
}

test("a message leaves once, at its time on the firm's clock, unless it was discarded", async () => {
  const { adviser, customer, chatId } = await aCase();
  const later = { chatId, time: "2:30 p. m.", clientKey: "k" };
  for (let count = 0; count < 2; count++)
    await scheduleMessage(adviser, { ...later, value: "Recuerde", file: await anUpload() });
  await scheduleMessage(adviser, { ...later, value: "Olvídelo", clientKey: "other" });
  await cancelScheduled(adviser, { chatId, scheduledId: (await listScheduled(adviser, { chatId }))[1].id });

  await runAt("2026-03-10T19:29:00Z", adviser);
  expect(await listMessages(customer, { chatId })).toEqual([]);
  await runAt("2026-03-10T19:30:00Z", adviser);
  expect(await listMessages(customer, { chatId })).toMatchObject([
    { body: "Recuerde", userId: adviser.id, attachment: { name: "pasaporte.pdf" } },
  ]);
});

test("the window is judged at sending, and what it refuses is kept", async () => {
  const { admin, chatId } = await aConversation();
  await scheduleMessage(admin, { chatId, value: "Buenos días", day: "12/03/2026", time: "09:00" });
  await runAt("2026-03-12T14:00:00Z", admin);
  const [{ id: scheduledId, refusal }] = await listScheduled(admin, { chatId });
  expect([refusal, graph.sent]).toEqual(["chats.windowClosed", []]);
  expect((await rulesToldTo(admin)).filter((rule) => rule === "messageNotSent")).toHaveLength(1);

  await write("Hola de nuevo");
  await sendScheduledNow(admin, { chatId, scheduledId });
  await runQueuedJobs();
  expect(graph.sent).toMatchObject([{ text: { body: "Buenos días" } }]);
});

test("it does not leave for an author who no longer sees the contact", async () => {
  const { admin, adviser, contactId, chatId } = await aCase();
  await scheduleMessage(adviser, { chatId, value: "Hola", time: "14:00" });
  await assignContact(admin, { contactId, assignedTo: admin.id });
  await runAt("2026-03-10T19:00:00Z", admin);
  expect([await listMessages(admin, { chatId }), await listScheduled(admin, { chatId })]).toMatchObject([
    [],
    [{ refusal: "input.notFound" }],
  ]);
});
