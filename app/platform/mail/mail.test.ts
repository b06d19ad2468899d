import { expect, test } from "vitest";
import { mails } from "~db/schema/mails";
import { clock } from "../../../test/support/clock";
import { serveSmtp } from "../../../test/support/mail";
import { db } from "../../../test/support/people";
import { runQueuedJobs } from "../../../test/support/worker";
import { getRuntime } from "../runtime.server";
import { sendMail } from "./jobs.server";
import { queueMail, requeueMail } from "./queue.server";

const envelope = { toAddress: "ana@example.com", toName: "Ana", contactId: null };
const letter = { language: "es", subject: "Su trámite", paragraphs: ["Hola"] };

const queue = (changes = {}, words = {}) =>
  db.transaction((tx) => queueMail(tx, { ...envelope, ...changes }, { ...letter, ...words }, clock.now()));
const stored = async () => (await db.select().from(mails))[0];
const refusal = (responseCode) => Object.assign(new Error("Not now"), { responseCode });

test("people's text stays text in the headers and the body", async () => {
  const smtp = await serveSmtp();
  const hostile = 'Núñez" <x@example.com>\r\nBcc: y@example.com';
  await queue({ toName: hostile }, { subject: hostile, paragraphs: ["<b>{{ companyName }}</b>"] });
  await runQueuedJobs();

  const [mail] = smtp.received;
  expect(mail).toMatchObject({ from: { name: "Ci Canadá" }, to: [{ address: "ana@example.com" }] });
  expect([mail.bcc, mail.subject]).toEqual([undefined, expect.stringContaining("Núñez")]);
  expect(mail.html).toContain("&lt;b&gt;{{ companyName }}&lt;/b&gt;");
});

test("a mail is marked as automatic, unless a person wrote it, even at a second try", async () => {
  let refusals = 2;
  const smtp = await serveSmtp({ onRcptTo: (_to, _session, done) => done(refusals-- > 0 && refusal(451)) });
  await queue();
  await queue({ toAddress: "luis@example.com", isByHand: true });
  await runQueuedJobs();

  const markOf = (address) => smtp.mailsTo(address)[0].headers.find(({ key }) => key === "auto-submitted");
  expect(markOf("ana@example.com").value).toBe("auto-generated");
  expect(markOf("luis@example.com")).toBeUndefined();
});

test("with no server a mail is kept, and once it is sent its link is erased", async () => {
  const mailId = await queue(
    { holdsSecret: true },
    { action: { label: "Entrar", url: "https://example.com/t?a=1" } },
  );
  await runQueuedJobs();
  expect(await stored()).toMatchObject({ status: "unsent", text: expect.stringContaining("/t?a=1") });

  const smtp = await serveSmtp();
  await db.transaction((tx) => requeueMail(tx, mailId));
  await runQueuedJobs();
  await sendMail.run(getRuntime(), { mailId });
  expect([smtp.received.length, await stored()]).toMatchObject([
    1,
    { status: "sent", text: null, html: null },
  ]);
});

// The tests' clock is in the past, so to the queue every retry is already due.
test("a server that says later is tried again until it takes the mail", async () => {
  let refusals = 2;
  const smtp = await serveSmtp({ onRcptTo: (_to, _session, done) => done(refusals-- > 0 && refusal(451)) });
  await queue();
  await runQueuedJobs();
  expect([smtp.received.length, await stored()]).toMatchObject([
    1,
    { status: "sent", attempts: 3, lastError: null },
  ]);
});

test.each([
  ["refuses the address", { onRcptTo: (_to, _session, done) => done(refusal(550)) }, "failed", 1],
  [
    "always hangs up first",
    {
      onMailFrom() {
        this.connections.forEach((each) => each.close());
      },
    },
    "failed",
    7,
  ],
  [
    "hangs up after reading it",
    {
      onData(stream) {
        stream.resume().on("end", () => this.connections.forEach((each) => each.close()));
      },
    },
    "unknown",
    1,
  ],
])("a server that %s leaves the mail with its reason", async (_name, options, status, attempts) => {
  await serveSmtp(options);
  await queue();
  await runQueuedJobs();
  expect(await stored()).toMatchObject({ status, attempts, lastError: expect.any(String) });
});

test("a mail that a crash caught halfway is not sent again unasked", async () => {
  const smtp = await serveSmtp();
  await queue();
  await db.update(mails).set({ status: "sending" });
  await runQueuedJobs();
  expect([smtp.received, (await stored()).status]).toEqual([[], "unknown"]);
});
