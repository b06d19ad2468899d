import fc from "fast-check";
import { expect, test } from "vitest";
import { filedMails } from "~db/schema/filed-mails";
import { createContact } from "~/features/contacts/create-contact.server";
import { getFiledMail, unfileMail } from "~/features/filed-mails/filed-mails.server";
import { listTimeline } from "~/features/timeline/list-timeline.server";
import { aMail, opened } from "../../../test/support/mailbox";
import { anAdministrator, aStaffMember, db } from "../../../test/support/people";
import { readMessage } from "./account/read-message.server";
import { parseAddresses, writeAddresses } from "./addresses.server";
import { addToTimeline } from "./contacts.server";
import { getMailBody, sanitizeMail } from "./html.server";

const arrivedAt = new Date("2026-03-10T15:00:00Z");
const read = (lines, encoding = "utf8") => readMessage(Buffer.from(lines.join("\r\n"), encoding), arrivedAt);

test.each([
  "<script>alert(1)</script>",
  '<img src="x" onerror="alert(1)">',
  '<a href="javascript:alert(1)">a</a>',
  '<a href="/alert">a</a>',
  '<form action="https://example.org/alert"><input name="alert"></form>',
  '<meta http-equiv="refresh" content="0;url=https://example.org/alert"><base href="/alert">',
  '<iframe srcdoc="alert"></iframe><object data="alert"></object><link rel="stylesheet" href="alert">',
  "<svg><style>&lt;/style&gt;&lt;script&gt;alert(1)&lt;/script&gt;</style></svg>",
])("nothing is left to act in %s", (html) => {
  expect(sanitizeMail(html)).not.toContain("alert");
});

test("a mail keeps its look, and its remote images wait to be asked for", async () => {
  const ana = await aStaffMember();
  const table =
    '<style>td{color:red}</style><table width="600"><tbody><tr><td style="padding:4px">Hola</td></tr></tbody></table>';
  const mailboxMailId = await aMail(ana, {
    html: sanitizeMail(`${table}<img src="https://example.org/a.png">`),
  });
  expect(await opened(ana, mailboxMailId)).toMatchObject({ hasRemoteImages: true });

  const closed = await getMailBody(ana, { mailboxMailId });
  expect(closed.document).toContain(table);
  expect(closed.document).not.toContain("example.org");
  expect(closed.policy).toMatch(
    /^sandbox (?!.*allow-(scripts|same-origin)).*default-src 'none'.*img-src data:;/,
  );
  const asked = await getMailBody(ana, { mailboxMailId, images: true });
  expect(asked.document).toContain('src="https://example.org/a.png"');
  expect(asked.policy).toContain("img-src data: https:;");
});

test("an old encoding, a NUL and a date in the future are all read", async () => {
  const head = ["From: =?ISO-8859-1?Q?Jos=E9?= <JOSE@example.org>", "Date: 1 Jan 2090 10:00 +0000"];
  const { mail } = await read(
    [...head, "Content-Type: text/html; charset=iso-8859-1", "", "<p>Señora\0</p>"],
    "latin1",
  );
  expect(mail).toMatchObject({
    from: { name: "José", address: "jose@example.org" },
    text: "Señora",
    date: arrivedAt,
  });
});

test("a mail that cannot be read is kept whole, under its subject", async () => {
  const { mail, attachments } = await read([
    "Subject: Hondo",
    "Content-Type: text/html",
    "",
    "<b>".repeat(20_000),
  ]);
  expect(mail).toMatchObject({ subject: "Hondo", problem: expect.stringContaining("unreadable") });
  expect(attachments).toMatchObject([{ name: "mail.eml" }]);
});

test("a mail that is too long is shown in part, and kept whole", async () => {
  const { mail, attachments } = await read(["Content-Type: text/html", "", "a<br>".repeat(21_000)]);
  expect(mail).toMatchObject({
    html: `${"a<br>".repeat(19_999)}a`,
    problem: expect.stringContaining("cutShort"),
  });
  expect(attachments).toMatchObject([{ name: "mail.eml" }]);
});

test("addresses are read however they are separated, and back from how they are written", () => {
  const addresses = parseAddresses("a@x.co; B@x.co c@x.co, Eva Ruiz <d@x.co>, pepe").map(
    ({ address }) => address,
  );
  expect(addresses).toEqual(["a@x.co", "b@x.co", "c@x.co", "d@x.co", "pepe"]);

  const name = fc.option(fc.stringMatching(/^[A-Zñ][a-zé,;.:"()]{0,8}( [A-Z][a-z]{1,5})?$/));
  const person = fc.record({ name, address: fc.stringMatching(/^[a-z]{1,8}@[a-z]{1,8}\.co$/) });
  fc.assert(
    fc.property(
      fc.array(person),
      (people) => void expect(parseAddresses(writeAddresses(people))).toEqual(people),
    ),
  );
});

test("a contact's mail links to their file for those who see it, and is on the timeline once", async () => {
  const [ana, stranger, boss] = [await aStaffMember(), await aStaffMember(), await anAdministrator()];
  const { id: contactId } = await createContact(ana, { firstName: "Marta", emails: ["Marta@example.org"] });
  const same = { messageId: "<1@example.org>", date: arrivedAt, subject: "Mi pasaporte" };

  const strangers = await aMail(stranger, same);
  expect((await opened(stranger, strangers)).contacts).toEqual([]);
  await expect(addToTimeline(stranger, { id: strangers, contactId })).rejects.toMatchObject({ status: 404 });

  const id = await aMail(ana, same);
  await Promise.all([
    addToTimeline(ana, { id, contactId }),
    addToTimeline(boss, { id: await aMail(boss, same), contactId }),
  ]);
  const [{ filedMailId }] = (await opened(ana, id)).contacts;
  expect(await db.$count(filedMails)).toBe(1);
  expect((await listTimeline(ana, { contactId })).entries[0]).toMatchObject({
    sentence: "added a mail",
    details: [expect.stringContaining("Mi pasaporte")],
    link: `/admin/customers/${contactId}/filed-mail/${filedMailId}`,
  });
  expect(await getFiledMail(boss, { contactId, filedMailId })).toMatchObject({ text: "Buenos días" });

  await unfileMail(ana, { contactId, filedMailId });
  expect(JSON.stringify(await listTimeline(ana, { contactId }))).not.toContain("pasaporte");
});
