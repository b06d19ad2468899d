import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { files } from "~db/schema/files";
import { firm } from "~db/schema/firm";
import { mailAccounts } from "~db/schema/mailbox";
import { seal } from "~/platform/keys.server";
import { clock } from "../../../../test/support/clock";
import { aMail, aTextFile, mailsIn, opened, send } from "../../../../test/support/mailbox";
import { aStaffMember, db } from "../../../../test/support/people";
import { startSmtp } from "../../../../test/support/smtp";
import { deleteMail } from "../mails.server";
import { changeSettings } from "../settings.server";
import { claimQueuedMail, sendQueuedMails } from "./send-queued.server";
import { startDraft } from "./start-draft.server";
import { saveDraft, sendAgain } from "./write.server";

const colleague = (firstName) => aStaffMember({ firstName, email: `${firstName}@example.com` });

const refusal = (field, code) => ({ details: { fields: { [field]: { code } } } });

test("colleagues write to each other with no account, once, and a blind copy stays blind", async () => {
  const [ana, eva, luis] = [await colleague("Ana"), await colleague("Eva"), await colleague("Luis")];
  const draft = {
    draftId: randomUUID(),
    to: "EVA@example.com",
    cc: "eva@example.com",
    bcc: "luis@example.com",
  };
  await Promise.all([send(ana, draft), send(ana, draft)]);

  for (const reader of [eva, luis])
    expect(await mailsIn(reader)).toMatchObject([
      { from: { contact: "Ana <ana@example.com>" }, bcc: [], unread: true },
    ]);
  expect(await mailsIn(ana, "sent")).toMatchObject([{ bcc: ["luis@example.com"] }]);
  await expect(send(ana, { ...draft, text: "Otra cosa" })).rejects.toMatchObject({
    code: "mailbox.alreadySent",
  });
});

test("a recipient who cannot be reached is named, and nobody gets the mail", async () => {
  const [ana, eva] = [await colleague("Ana"), await colleague("Eva")];
  const to = "eva@example.com";
  await expect(send(ana, {})).rejects.toMatchObject(refusal("to", "input.required"));
  await expect(send(ana, { to, cc: "pepe" })).rejects.toMatchObject(refusal("cc", "input.email"));
  await expect(send(ana, { to, bcc: "x@example.org" })).rejects.toMatchObject(
    refusal("bcc", "mailbox.needsAccount"),
  );
  expect(await mailsIn(eva)).toEqual([]);
});

test("a draft is resumed and sent, and a file lasts as long as some mail holds it", async () => {
  const [ana, eva] = [await colleague("Ana"), await colleague("Eva")];
  const { draftId } = await startDraft(ana);
  await saveDraft(ana, {
    draftId,
    to: "ev",
    files: [await aTextFile(ana, "a.txt", "a"), await aTextFile(ana, "b.txt", "b")],
  });
  const draft = await startDraft(ana, { mailId: draftId });
  expect(draft).toMatchObject({ draftId, to: "ev", attachments: [{ name: "a.txt" }, { name: "b.txt" }] });

  await send(ana, { draftId, to: "eva@example.com", kept: [draft.attachments[1].id] });
  expect(await mailsIn(ana, "drafts")).toEqual([]);
  await deleteMail(ana, { id: draftId });
  const [{ id }] = await mailsIn(eva);
  const forward = await startDraft(eva, { mailId: id, as: "forward" });
  expect(forward).toMatchObject({ to: "", subject: "Fwd: Hola", attachments: [{ name: "b.txt" }] });
  await saveDraft(eva, { ...forward, kept: [forward.attachments[0].id] });

  expect(await db.$count(files)).toBe(1);
  await Promise.all([deleteMail(eva, { id }), deleteMail(eva, { id: forward.draftId })]);
  expect(await db.$count(files)).toBe(0);
});

test("a reply to all goes to the Reply-To and the others, signed and quoted", async () => {
  const ana = await colleague("Ana");
  await changeSettings(ana, { signature: "Ana, asesora" });
  const at = (address) => [{ name: null, address }];
  const mailId = await aMail(ana, {
    subject: "RE: Visa",
    replyTo: at("citas@example.org"),
    cc: at("eva@example.org"),
  });
  expect(await startDraft(ana, { mailId, as: "replyAll" })).toMatchObject({
    to: "citas@example.org",
    cc: "eva@example.org",
    subject: "RE: Visa",
    text: expect.stringMatching(/^\n\n-- \nAna, asesora\n\nOn March 10.* wrote:\n> Buenos días$/),
  });
});

async function connected(options = {}) {
  const ana = await colleague("Ana");
  const smtp = await startSmtp({
    allowInsecureAuth: true,
    onAuth: (_auth, _session, done) => done(null, { user: 1 }),
    ...options,
  });
  ana.settings.outboundAllowed = ["127.0.0.1"];
  onTestFinished(() => ((ana.settings.outboundAllowed = []), smtp.stop()));
  const { hostname, port } = new URL(smtp.url);
  await db.insert(mailAccounts).values({
    ownerId: ana.id,
    address: "ana@example.net",
    username: "ana",
    sealedPassword: await seal(ana.settings, "clave"),
    ...{ imapHost: hostname, imapPort: port, imapSecurity: "none" },
    ...{ smtpHost: hostname, smtpPort: port, smtpSecurity: "none" },
    createdAt: ana.now(),
  });
  return { ana, smtp, work: () => sendQueuedMails.run(ana) };
}

const refusing = (responseCode) => Object.assign(new Error("No such user"), { responseCode });

test("a reply leaves by the account in its thread, and names whom the server refused", async () => {
  const { ana, smtp, work } = await connected({
    onRcptTo: ({ address }, _session, done) => done(address.startsWith("nadie") ? refusing(550) : null),
  });
  const answers = await aMail(ana, { messageId: "<1@example.org>" });
  const id = await send(ana, {
    answers,
    to: "marta@example.org",
    bcc: "nadie@example.org",
    subject: "Sí\r\nX-Extra: 1",
    files: [await aTextFile(ana, "año.txt", "a")],
  });
  await Promise.all([work(), work()]);

  expect(smtp.received).toMatchObject([
    {
      from: { address: "ana@example.net" },
      subject: "Sí X-Extra: 1",
      inReplyTo: "<1@example.org>",
      attachments: [{ filename: "año.txt" }],
    },
  ]);
  expect(smtp.received[0].bcc).toBeUndefined();
  expect(await opened(ana, id)).toMatchObject({
    status: "sent",
    problem: expect.stringContaining("nadie@example.org"),
  });
});

test("a busy server is tried later, and a refusal is shown", async () => {
  const codes = [451, 550];
  const { ana, work } = await connected({ onRcptTo: (_to, _session, done) => done(refusing(codes.shift())) });
  const id = await send(ana, { to: "marta@example.org" });
  await work();
  expect(await opened(ana, id)).toMatchObject({ status: "queued" });
  clock.advanceDays(1);
  await work();
  expect(await opened(ana, id)).toMatchObject({
    status: "failed",
    problem: expect.stringContaining("No such user"),
  });
});

test("after a crash a mail is unknown, and only its owner sends it again", async () => {
  const { ana, smtp, work } = await connected();
  const id = await send(ana, { to: "marta@example.org" });
  await claimQueuedMail(ana);
  clock.advanceDays(1);
  await work();
  await sendAgain(await colleague("Eva"), { id });
  await work();
  expect([(await opened(ana, id)).status, smtp.received.length]).toEqual(["unknown", 0]);

  await sendAgain(ana, { id });
  await work();
  expect([(await opened(ana, id)).status, smtp.received.length]).toEqual(["sent", 1]);
});

test("nothing leaves while the app is off, nor for a server that is no longer allowed", async () => {
  const { ana, smtp, work } = await connected();
  const id = await send(ana, { to: "marta@example.org" });
  await db.update(firm).set({ appsOff: ["mailbox"] });
  await work();
  await db.update(firm).set({ appsOff: [] });
  ana.settings.outboundAllowed = [];
  await work();
  expect(smtp.received).toEqual([]);
  expect(await opened(ana, id)).toMatchObject({
    status: "failed",
    problem: expect.stringContaining("private network"),
  });
});
