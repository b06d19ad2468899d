import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ImapFlow } from "imapflow";
import MailComposer from "nodemailer/lib/mail-composer";
import sharp from "sharp";
import { afterEach, beforeEach, expect, inject, test } from "vitest";
import { firm } from "~db/schema/firm";
import { mailAccounts, mailboxMails } from "~db/schema/mailbox";
import { users } from "~db/schema/users";
import {
  connectAccount,
  disconnectAccount,
  fetchNow,
  getAccount,
} from "~/workspace/mailbox/account/account.server";
import { fetchAccount, fetchDueAccounts } from "~/workspace/mailbox/account/fetch.server";
import { getMailBody } from "~/workspace/mailbox/html.server";
import { deleteMail, markMails } from "~/workspace/mailbox/mails.server";
import { clock } from "../support/clock";
import { call } from "../support/http";
import { mailsIn, send, subjectsIn } from "../support/mailbox";
import { aStaffMember, db } from "../support/people";
import { startSmtp } from "../support/smtp";
import { runQueuedJobs } from "../support/worker";

const { plainPort, tlsPort, password, folder } = inject("dovecot");

let ana, account, server, smtp, sent;

beforeEach(async () => {
  ana = await aStaffMember({ email: "ana@example.com" });
  ana.settings.outboundAllowed = ["127.0.0.1", "::1"];
  sent = [];
  smtp = await startSmtp({
    key: readFileSync(join(folder, "key.pem")),
    cert: readFileSync(join(folder, "certificate.pem")),
    disabledCommands: [],
    onAuth: (auth, _session, done) => done(auth.password === password ? null : new Error("No"), { user: 1 }),
    onData: async (stream, _session, done) => (sent.push(Buffer.concat(await stream.toArray())), done()),
  });
  account = {
    address: "ana@example.com",
    username: randomUUID(),
    password,
    ...{ imapHost: "localhost", imapPort: tlsPort, imapSecurity: "tls" },
    ...{ smtpHost: "localhost", smtpPort: new URL(smtp.url).port, smtpSecurity: "starttls" },
  };
  const auth = { user: account.username, pass: password };
  server = new ImapFlow({ host: "127.0.0.1", port: plainPort, doSTARTTLS: false, auth, logger: false });
  await server.connect();
});

afterEach(() => Promise.all([server.logout(), smtp.stop()]));

const compose = (subject, more = {}) =>
  new MailComposer({
    from: "Marta <marta@example.org>",
    to: "ana@example.com",
    subject,
    text: "Hola",
    date: clock.now(),
    ...more,
  })
    .compile()
    .build();

const arrive = async (subject, more = {}, flags = []) =>
  server.append("INBOX", await compose(subject, more), flags);

const sorted = async (folder = "inbox") => (await subjectsIn(ana, folder)).sort();

test.each([
  ["tls", tlsPort],
  ["starttls", plainPort],
  ["none", plainPort],
])("connecting with %s brings the mail, and keeps the password sealed", async (imapSecurity, imapPort) => {
  await arrive("Nuevo");
  await arrive("Leído", {}, ["\\Seen", "\\Flagged"]);
  await server.append("Enviados", await compose("Enviado"));
  await connectAccount(ana, { ...account, imapSecurity, imapPort });
  await runQueuedJobs();

  expect(await mailsIn(ana)).toMatchObject([
    { subject: "Leído", unread: false, starred: true },
    { subject: "Nuevo", unread: true, starred: false },
  ]);
  expect(await sorted("sent")).toEqual(["Enviado"]);
  expect(JSON.stringify([await db.select().from(mailAccounts), await getAccount(ana)])).not.toContain(
    password,
  );
});

test.each([
  [{ password: "otra" }, "password", "signInRefused"],
  [{ imapHost: "127.0.0.1" }, "imapHost", "certificate"],
  [{ smtpHost: "127.0.0.1" }, "smtpHost", "certificate"],
  [{ imapPort: plainPort }, "imapHost", "wrongSecurity"],
  [{ smtpSecurity: "tls" }, "smtpHost", "wrongSecurity"],
  [{ imapHost: "imaps://localhost" }, "imapHost", "notAHost"],
])("%o is refused at %s as %s", async (wrong, field, code) => {
  await expect(connectAccount(ana, { ...account, ...wrong })).rejects.toMatchObject({
    details: { fields: { [field]: { code: `mailbox.${code}` } } },
  });
  expect(await getAccount(ana)).toBeNull();
});

test("the guard holds at connecting and at every fetch, and a fetch recovers", async () => {
  await connectAccount(ana, account);
  await arrive("Uno");
  ana.settings.outboundAllowed = [];
  await expect(connectAccount(ana, account)).rejects.toMatchObject({
    details: { fields: { imapHost: { code: "mailbox.privateHost" } } },
  });
  await runQueuedJobs();
  expect([await sorted(), (await getAccount(ana)).problem]).toEqual([[], expect.stringContaining("private")]);

  ana.settings.outboundAllowed = ["127.0.0.1", "::1"];
  clock.advanceDays(1);
  await fetchDueAccounts.run(ana);
  expect([await sorted(), (await getAccount(ana)).problem]).toEqual([["Uno"], null]);
});

test("fetching goes on from where it stopped, and doubles nothing", async () => {
  const messageId = "<same@example.org>";
  await arrive("Dos", { messageId });
  await arrive("Uno", { messageId });
  await server.append("INBOX", "Subject: Tres\r\n\r\nSin fecha ni identificador");
  await connectAccount(ana, account);

  await fetchAccount(ana, (await db.select().from(mailAccounts))[0], { seconds: 0 });
  expect(await sorted()).toEqual(["Dos"]);
  await Promise.all([fetchNow(ana), fetchNow(ana)]);
  expect((await db.select().from(mailAccounts))[0].cursors.inbox.lastUid).toBe(3);
  await fetchNow(ana);
  await disconnectAccount(ana);
  await connectAccount(ana, account);
  await fetchNow(ana);
  expect(await sorted()).toEqual(["Dos", "Tres", "Uno"]);
});

test("a folder that the server has renumbered is read again, without repeats", async () => {
  const old = await compose("Viejo");
  await server.append("Enviados", await compose("Borrado"));
  await server.append("Enviados", old);
  await connectAccount(ana, account);
  await fetchNow(ana);

  await server.mailboxDelete("Enviados");
  await server.append("Enviados", await compose("Nuevo"));
  await server.append("Enviados", old);
  await fetchNow(ana);
  expect(await sorted("sent")).toEqual(["Borrado", "Nuevo", "Viejo"]);
});

test("marks and deletions stay here, and the server's stay there", async () => {
  await arrive("Uno");
  await arrive("Dos");
  await connectAccount(ana, account);
  await fetchNow(ana);
  const [second, first] = await mailsIn(ana);
  await markMails(ana, { ids: [first.id], unread: false, starred: true });
  await deleteMail(ana, { id: second.id });
  await db.update(mailAccounts).set({ cursors: {} });
  await fetchNow(ana);

  await server.mailboxOpen("INBOX");
  const there = await server.fetchAll("1:*", { flags: true });
  expect(there.map(({ flags }) => [...flags].filter((flag) => flag !== "\\Recent"))).toEqual([[], []]);
  await server.messageDelete("1:*");
  await fetchNow(ana);
  expect(await mailsIn(ana)).toMatchObject([{ subject: "Uno", starred: true }]);
});

test("attachments and a picture in the text arrive whole", async () => {
  const picture = await sharp({ create: { width: 2, height: 2, channels: 3, background: "red" } })
    .png()
    .toBuffer();
  await arrive("Papeles", {
    html: '<p onclick="steal()">Hola</p><img src="cid:logo">',
    attachments: [
      { filename: "cédula.txt", content: Buffer.from("número") },
      { filename: "logo.png", content: picture, cid: "logo" },
    ],
  });
  await connectAccount(ana, account);
  await fetchNow(ana);

  const [{ id, attachments }] = await mailsIn(ana);
  const { downloadUrl } = attachments.find(({ name }) => name === "cédula.txt");
  expect((await call(ana, "GET", downloadUrl)).bytes.toString()).toBe("número");
  expect((await getMailBody(ana, { mailboxMailId: id })).document).toContain(
    `<p>Hola</p><img src="data:image/png;base64,${picture.toString("base64")}"`,
  );
});

test("a mail written here is not doubled by the server's copies", async () => {
  await connectAccount(ana, account);
  await send(ana, {
    to: "ana@example.com, marta@example.org",
    subject: "Revisión de su solicitud ".repeat(6),
  });
  await runQueuedJobs();
  expect(sent).toHaveLength(1);
  for (const path of ["INBOX", "Enviados"]) await server.append(path, sent[0]);
  await fetchNow(ana);
  expect([(await sorted()).length, (await sorted("sent")).length]).toEqual([1, 1]);
});

test("nothing is fetched while the app is off, nor for someone who has left", async () => {
  await arrive("Uno");
  await connectAccount(ana, account);
  await db.update(firm).set({ appsOff: ["mailbox"] });
  await fetchDueAccounts.run(ana);
  await db.update(firm).set({ appsOff: [] });
  await db.update(users).set({ deactivatedAt: ana.now() });
  await fetchDueAccounts.run(ana);
  expect(await db.$count(mailboxMails)).toBe(0);
});
