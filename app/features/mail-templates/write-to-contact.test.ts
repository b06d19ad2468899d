import { expect, test } from "vitest";
import { mails } from "~db/schema/mails";
import { archiveContact } from "~/features/contacts/archive-contact.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { inviteCustomer } from "~/features/portal/invite-customer.server";
import { listTimeline } from "~/features/timeline/list-timeline.server";
import { clock } from "../../../test/support/clock";
import { serveSmtp } from "../../../test/support/mail";
import { refusalOf } from "../../../test/support/money";
import { anAdministrator, aStaffMember, db } from "../../../test/support/people";
import { runQueuedJobs } from "../../../test/support/worker";
import { saveMailTemplate } from "./templates.server";
import { getMailDraft, getSentMail, writeToContact } from "./write-to-contact.server";

async function aLetter() {
  const adviser = await aStaffMember({ email: "ana@example.com" });
  const person = { firstName: "Lucía", email: "Lucia@Example.com", language: "es" };
  const { id: contactId } = await createContact(adviser, person);
  const [to] = (await getMailDraft(adviser, { contactId })).addresses;
  const letter = { contactId, to, subject: "Su visa", body: "Hola, {{customer.firstName}}", writtenIn: "es" };
  return { adviser, contactId, letter };
}

test("a mail reaches the contact, is answered to its writer, and is on the timeline", async () => {
  const smtp = await serveSmtp();
  const { adviser, contactId, letter } = await aLetter();
  await writeToContact(adviser, letter);
  await runQueuedJobs();

  expect(smtp.received).toMatchObject([
    {
      to: [{ address: "lucia@example.com" }],
      replyTo: [{ address: "ana@example.com" }],
      subject: "Su visa",
      text: expect.stringContaining("Hola, Lucía"),
    },
  ]);
  expect(smtp.received[0].headers.map(({ key }) => key)).not.toContain("auto-submitted");
  const [{ id: mailId }] = await db.select().from(mails);
  expect(JSON.stringify(await listTimeline(adviser, { contactId }))).toContain(`${contactId}/mail/${mailId}`);
  expect(await getSentMail(adviser, { contactId, mailId })).toMatchObject({
    subject: "Su visa",
    status: "sent",
  });
});

test("a template comes filled in, and is not sent while a variable has no value", async () => {
  const { adviser, contactId, letter } = await aLetter();
  const template = await saveMailTemplate(await anAdministrator(), {
    names: { en: "Reminder" },
    subjects: { en: "Hello", es: "Hola, {{customer.firstName}}" },
    bodies: { en: "Hello", es: "Nos vemos el {{meeting.when}}" },
  });
  const { subject, body, ...draft } = await getMailDraft(adviser, { contactId, ...template });
  expect([subject, body]).toEqual(["Hola, Lucía", "<p>Nos vemos el {{meeting.when}}</p>"]);
  expect(draft).toMatchObject({ writtenIn: "es", missing: ["Meeting’s date and time"] });
  expect(await refusalOf(writeToContact(adviser, { ...letter, subject, body }))).toBe(
    "mailTemplates.unfilled",
  );
});

test("a double click sends one mail, and the same words can be sent again later", async () => {
  const { adviser, letter } = await aLetter();
  await Promise.all([writeToContact(adviser, letter), writeToContact(adviser, letter)]);
  expect(await db.$count(mails)).toBe(1);

  clock.set("2026-03-10T15:03:00Z");
  await writeToContact(adviser, letter);
  expect(await db.$count(mails)).toBe(2);
});

test.each([
  ["mailTemplates.notTheirAddress", { to: "other@example.com" }],
  ["input.required", { body: "<p><br></p>" }],
  ["mailTemplates.tooLong", { body: "a".repeat(100_001) }],
  ["editor.unknownVariable", { subject: "{{cliente}}" }],
])("a mail is refused as %s", async (code, changes) => {
  const { adviser, letter } = await aLetter();
  expect(await refusalOf(writeToContact(adviser, { ...letter, ...changes }))).toBe(code);
});

test("an archived contact is not written to", async () => {
  const { adviser, contactId, letter } = await aLetter();
  await archiveContact(adviser, { contactId });
  expect((await getMailDraft(adviser, { contactId })).addresses).toEqual([]);
  await expect(writeToContact(adviser, letter)).rejects.toMatchObject({ status: 409 });
});

test("a mail that holds a sign-in link cannot be read from the contact's page", async () => {
  const { adviser, contactId, letter } = await aLetter();
  await inviteCustomer(adviser, { contactId, email: letter.to });
  const [{ id: mailId }] = await db.select().from(mails);
  await expect(getSentMail(adviser, { contactId, mailId })).rejects.toMatchObject({ status: 404 });
});
