import { eq } from "drizzle-orm";
import { beforeEach, expect, test } from "vitest";
import { users } from "~db/schema/users";
import { markChatRead } from "~/features/chats/mark-read.server";
import { sendMessage } from "~/features/chats/send-message.server";
import { rejectDocument } from "~/features/documents/review-document.server";
import { uploadDocument } from "~/features/documents/upload-document.server";
import { minutesFrom } from "~/platform/days";
import { getRuntime } from "~/platform/runtime.server";
import { aCase, anUpload, uploadAndApprove } from "../../../test/support/cases";
import { clock } from "../../../test/support/clock";
import { serveSmtp } from "../../../test/support/mail";
import { db } from "../../../test/support/people";
import { drainPendingEvents, runQueuedJobs } from "../../../test/support/worker";
import { saveChoices } from "./choices.server";
import { showEntries } from "./list-entries.server";
import { remindCustomers } from "./remind.server";

let file;
let smtp;

beforeEach(async () => {
  file = await aCase();
  // Any invitation is dealt with before there is a mail server to take it.
  await runQueuedJobs();
  smtp = await serveSmtp();
});

/** Moves the clock on, runs the schedule in two workers at once, and answers the mails that this sent. */
async function mailsAfter(minutes) {
  await drainPendingEvents();
  clock.set(minutesFrom(clock.now(), minutes));
  await Promise.all([remindCustomers.run(getRuntime()), remindCustomers.run(getRuntime())]);
  await runQueuedJobs();
  return smtp.received.splice(0);
}

const write = (value, options) => sendMessage(file.adviser, { chatId: file.chatId, value, ...options });
const upload = async () =>
  uploadDocument(file.customer, { documentId: file.documentId, file: await anUpload() });
const itemsOf = ({ text }) => text.match(/(?<=^- ).*/gm);

async function reject() {
  await upload();
  await rejectDocument(file.adviser, { documentId: file.documentId, reason: "Borroso" });
}

test("a customer gets one mail for all that is unseen, once the first has waited ten minutes", async () => {
  await write("Hola, <b>Lucía</b>");
  expect(await mailsAfter(9)).toEqual([]);
  await reject();
  await write("Secreto", { internal: true });

  const [mail, ...others] = await mailsAfter(1);
  expect([mail.subject, others]).toEqual(["Tiene 2 novedades de Ci Canadá", []]);
  expect(itemsOf(mail)).toEqual([
    "Mensaje de Ana: Hola, <b>Lucía</b>",
    "Debe enviar de nuevo un documento: Passport",
  ]);
  expect(mail.html).toContain("&lt;b&gt;Lucía");
  expect(mail.text.match(/(?<=:3000)\S+/g)).toEqual(["/app", "/app/notifications/choices"]);
  expect(await mailsAfter(24 * 60)).toEqual([]);
});

test("a trickle waits four hours, and repeats nothing", async () => {
  await db.update(users).set({ language: "fr" }).where(eq(users.id, file.customer.id));
  await write("Un");
  expect(await mailsAfter(10)).toHaveLength(1);
  await write("Deux");
  expect(await mailsAfter(239)).toEqual([]);
  expect((await mailsAfter(1)).map(itemsOf)).toEqual([["Message de Ana : Deux"]]);
});

test("a flood is listed in part", async () => {
  for (let count = 0; count < 12; count++) await write(`${count}`);
  expect(itemsOf((await mailsAfter(10))[0]).slice(-2)).toEqual(["Mensaje de Ana: 9", "Y 2 más"]);
});

test.each([
  ["was read in its chat", () => write("Hola"), () => markChatRead(file.customer, { chatId: file.chatId })],
  ["was seen in the panel", () => write("Hola"), () => showEntries(file.customer, { tab: "messages" })],
  ["is switched off", () => write("Hola"), () => saveChoices(file.customer, { mail: ["documents"] })],
  ["is days old", () => write("Hola"), () => clock.advanceDays(3)],
  ["has been done", reject, upload],
  ["is for a closed account", reject, () => db.update(users).set({ deactivatedAt: clock.now() })],
  ["is not important", () => uploadAndApprove(file.adviser, file.documentId), () => null],
  ["is for staff", () => sendMessage(file.customer, { chatId: file.chatId, value: "Hola" }), upload],
])("no mail goes about what %s", async (_name, cause, then) => {
  await cause();
  await drainPendingEvents();
  await then();
  expect(await mailsAfter(15)).toEqual([]);
});
