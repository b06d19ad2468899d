import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, test } from "vitest";
import { consents } from "~db/schema/consents";
import { contacts } from "~db/schema/contacts";
import { firm } from "~db/schema/firm";
import { inquiries } from "~db/schema/inquiries";
import { notifications } from "~db/schema/notifications";
import { questions } from "~db/schema/questions";
import { users } from "~db/schema/users";
import { readAnswers } from "~/features/answers/records.server";
import { assignContact, shareContact } from "~/features/contacts/change-access.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { getContactProfile } from "~/features/contacts/get-contact.server";
import { handOverWork } from "~/features/lifecycle/hand-over.server";
import { loadQuestions } from "~/features/questions/catalogue.server";
import { saveCategory } from "~/features/questions/categories.server";
import { listTimeline } from "~/features/timeline/list-timeline.server";
import { clock } from "../../../test/support/clock";
import { aMember, anInquiry, aSource } from "../../../test/support/leads";
import { serveSmtp } from "../../../test/support/mail";
import { aQuestion } from "../../../test/support/modules";
import { aGroup, anAdministrator, aStaffMember, db, guest } from "../../../test/support/people";
import { drainPendingEvents, runQueuedJobs } from "../../../test/support/worker";
import { getContactForm } from "./contact-form.server";
import { attachInquiry, makeLead } from "./convert.server";
import { getInquiry } from "./get-inquiry.server";
import { listInquiries } from "./list-inquiries.server";
import { replyToInquiry } from "./reply.server";
import { assignInquiry, listInquiryAssignees, markInquiry } from "./triage.server";

let admin, adviser, groupId, sourceId, categoryId;

beforeEach(async () => {
  admin = await anAdministrator();
  groupId = await aGroup();
  adviser = await aMember(groupId, { email: "adviser@example.com" });
  sourceId = await aSource("contact_form", { groupId });
  ({ categoryId } = await saveCategory(admin, { names: { en: "Study" }, isPublic: true }));
});

const refusedOn = (field, code) => ({ status: 422, details: { fields: { [field]: { code } } } });
const namesSeenBy = async (user, input = {}) =>
  (await listInquiries(user, input)).content.map(({ name }) => name);
const codesAsked = async (input) =>
  (await getContactForm(await guest(), input)).form.questions.map(({ code }) => code);

async function notified() {
  await drainPendingEvents();
  return (await db.select().from(notifications)).map(({ userId }) => userId).sort();
}

describe("the contact form", () => {
  test("asks a public category's questions, but no file, no retired one and no second phone", async () => {
    await aQuestion(admin, "funds", "money", { categoryId });
    await aQuestion(admin, "passport", "file", { categoryId });
    await aQuestion(admin, "mobile", "phone", { categoryId, contactField: "phone", isRequired: true });
    const retiredId = await aQuestion(admin, "old", "text", { categoryId });
    await db.update(questions).set({ archivedAt: clock.now() }).where(eq(questions.id, retiredId));
    const hidden = await saveCategory(admin, { names: { en: "Internal" } });
    await aQuestion(admin, "risk", "text", hidden);

    expect(await codesAsked({})).toEqual(["funds"]);
    expect(await codesAsked({ category: "internal" })).toEqual([]);
    await expect(anInquiry()).rejects.toMatchObject(refusedOn("phone", "input.required"));
    const { answers } = await anInquiry({ phone: "324 555 0142", answers: { risk: "none" } });
    expect(answers).toEqual({});
  });

  test.each([
    [{ email: "" }, "email", "contactForm.unreachable"],
    [{ phone: "12" }, "phone", "contacts.phone"],
    [{ consent: false }, "consent", "consents.needed"],
  ])("refuses %o", async (changes, field, code) => {
    await expect(anInquiry(changes)).rejects.toMatchObject(refusedOn(field, code));
  });

  test("refuses a robot", async () => {
    await expect(anInquiry({ homepage: "x" })).rejects.toMatchObject({ code: "input.captcha" });
  });

  test("makes one inquiry of a repeat, even across midnight, but hears the same question weeks later", async () => {
    clock.set("2026-03-11T04:59:00Z");
    await Promise.all([anInquiry(), anInquiry(), anInquiry()]);
    clock.set("2026-03-11T05:01:00Z");
    await anInquiry({ altcha: "a proof that is spent" });
    expect(await db.$count(inquiries)).toBe(1);
    clock.advanceDays(20);
    await anInquiry();
    expect(await db.$count(inquiries)).toBe(2);
  });

  test("keeps what the link says, and refuses no link", async () => {
    const link = { source: "gone", utm_source: ["meta", "x"], utm_term: "é".repeat(900), utm_medium: "" };
    expect(await anInquiry({ ...link, referrer: "https://example.com/visas?token=1" })).toMatchObject({
      sourceId,
      utm: { source: "meta", term: "é".repeat(200) },
      referrer: "https://example.com/visas",
    });
  });
});

describe("an inquiry", () => {
  test("is seen by its group and its assignee, and once converted by those who see its contact", async () => {
    const [mate, outsider] = [await aStaffMember({ inGroup: groupId }), await aStaffMember()];
    const { inquiryId } = await anInquiry();
    expect([await namesSeenBy(mate), await namesSeenBy(outsider)]).toEqual([["Marta"], []]);
    await assignInquiry(mate, { inquiryId, assignedTo: outsider.id });
    expect(await namesSeenBy(outsider)).toEqual(["Marta"]);

    const { contactId } = await makeLead(mate, { inquiryId });
    await shareContact(admin, { contactId, groupIds: [] });
    await assignContact(admin, { contactId, assignedTo: mate.id });
    expect(await namesSeenBy(mate, { status: "converted" })).toEqual(["Marta"]);
    for (const user of [outsider, adviser])
      await expect(getInquiry(user, { inquiryId })).rejects.toMatchObject({ status: 404 });
  });

  test("is news to its assignee alone", async () => {
    await aStaffMember({ inGroup: groupId });
    await anInquiry();
    expect(await notified()).toEqual([adviser.id]);
  });

  test("with no assignee is news to all who could take it", async () => {
    await db.update(users).set({ status: "away" });
    await Promise.all([aStaffMember(), aStaffMember({ inGroup: groupId, holding: [] })]);
    await anInquiry();
    expect(await notified()).toEqual([admin.id, adviser.id].sort());
  });

  test("is found by its words, whatever their accents", async () => {
    await anInquiry({ lastName: "Núñez", message: "Visa de estudio" });
    await anInquiry({ firstName: "Pablo", message: "100% seguro" });
    expect(await namesSeenBy(adviser, { q: "nunez estudio" })).toEqual(["Marta Núñez"]);
    expect(await namesSeenBy(adviser, { q: "%" })).toEqual(["Pablo"]);
  });

  test("is answered once, in the writer's language, with the adviser's address to reply to", async () => {
    const smtp = await serveSmtp();
    const { inquiryId } = await anInquiry({}, { language: "fr" });
    const reply = () => replyToInquiry(adviser, { inquiryId, body: "Bonjour <b>Marta</b>" });
    await Promise.all([reply(), reply()]);
    await runQueuedJobs();

    expect(smtp.received).toMatchObject([
      { subject: "Votre demande à Ci Canadá", replyTo: [{ address: "adviser@example.com" }] },
    ]);
    expect(smtp.received[0].html).toContain("&lt;b&gt;Marta");
    expect(await getInquiry(adviser, { inquiryId })).toMatchObject({
      status: "replied",
      replies: [{ delivery: "sent" }],
    });
  });

  test("leaves the inbox as spam, where it can be neither answered nor made a lead", async () => {
    const { inquiryId } = await anInquiry();
    await markInquiry(adviser, { inquiryId, status: "spam" });
    expect(await namesSeenBy(adviser)).toEqual([]);
    for (const operation of [makeLead, replyToInquiry])
      await expect(operation(adviser, { inquiryId, body: "Hola" })).rejects.toMatchObject({
        code: "inquiries.spam",
      });
    await markInquiry(adviser, { inquiryId, status: "new" });
    expect(await namesSeenBy(adviser)).toEqual(["Marta"]);
  });

  test("goes only to someone who can open it, and is handed over while it is open", async () => {
    const [colleague, clerk] = [await aStaffMember(), await aStaffMember({ holding: [] })];
    const { inquiryId } = await anInquiry();
    const offered = (await listInquiryAssignees(adviser, {})).map(({ id }) => id);
    expect([offered.includes(colleague.id), offered.includes(clerk.id)]).toEqual([true, false]);
    await expect(assignInquiry(adviser, { inquiryId, assignedTo: clerk.id })).rejects.toMatchObject(
      refusedOn("assignedTo", "inquiries.cannotOpen"),
    );
    await markInquiry(adviser, { ...(await anInquiry({ message: "Buy now" })), status: "spam" });
    await handOverWork(admin, { userId: adviser.id, colleagueId: colleague.id });
    expect([await namesSeenBy(colleague), await namesSeenBy(colleague, { status: "spam" })]).toEqual([
      ["Marta"],
      [],
    ]);
  });
});

describe("making a lead", () => {
  test("twice makes one, with the answers, consent, origin, message and assignee of that day", async () => {
    await aQuestion(admin, "funds", "money", { categoryId });
    await aQuestion(admin, "town", "text", { categoryId, contactField: "city" });
    await aQuestion(admin, "refused", "yes_no", { categoryId });
    await aQuestion(admin, "leaving", "date", { categoryId, when: "future" });
    await db.update(firm).set({ consentTexts: { en: "First words" }, consentVersion: 2 });
    clock.set("2026-03-10T15:00:00Z");
    const answers = { funds: "1.234,5", town: "Cali", refused: "false", leaving: "11/03/2026" };
    const { inquiryId, ...sent } = await anInquiry({ answers, marketing: ["sms"], utm_campaign: "fair" });

    await db.update(firm).set({ consentTexts: { en: "Later words" }, consentVersion: 3 });
    clock.advanceDays(3);
    const later = { ...admin, firm: (await guest()).firm };
    const [{ contactId }] = await Promise.all([
      makeLead(later, { inquiryId }),
      makeLead(later, { inquiryId }),
    ]);

    const [contact, ...others] = await db.select().from(contacts);
    expect(others).toEqual([]);
    expect(contact).toMatchObject({
      type: "lead",
      city: "Cali",
      assignedTo: adviser.id,
      sourceId,
      utm: { campaign: "fair" },
    });
    expect((await readAnswers(db, { contact }, await loadQuestions(db))).held).toEqual(sent.answers);
    const given = { textVersion: 2, at: sent.createdAt, address: sent.consent.address };
    expect(await db.select().from(consents).orderBy(consents.id)).toMatchObject([
      { ...given, text: "First words" },
      { ...given, channel: "sms" },
    ]);
    const [latest] = (await listTimeline(adviser, { contactId })).entries;
    expect(latest).toMatchObject({ details: ["Hola"], link: `/admin/lead-inquiries/${inquiryId}` });
  });

  test("from someone whom another group's adviser has, goes to that adviser unless she is away", async () => {
    const owner = await aMember(await aGroup());
    const { id } = await createContact(owner, { firstName: "Marta", phone: "+573245550142" });
    const { inquiryId } = await anInquiry({ phone: "324 555 0142" });
    expect(await getInquiry(owner, { inquiryId })).toMatchObject({ matches: [{ id }] });
    expect(await namesSeenBy(adviser)).toEqual([]);

    await db.update(users).set({ status: "away" }).where(eq(users.id, owner.actor.userId));
    expect(await anInquiry({ phone: "324 555 0142", message: "Otra vez" })).toMatchObject({ groupId });
  });

  test("offers only the matches that the reader sees, and attaching changes nothing of theirs", async () => {
    await aQuestion(admin, "town", "text", { categoryId, contactField: "city" });
    const hidden = await createContact(admin, { firstName: "Hidden", email: "marta@example.com" });
    const { id: contactId } = await createContact(adviser, {
      firstName: "Marta Luz",
      email: "marta@example.com",
    });
    const before = await getContactProfile(adviser, { contactId });
    const { inquiryId } = await anInquiry({
      phone: "324 555 0142",
      answers: { town: "Cali" },
      marketing: ["sms"],
    });
    expect(await getInquiry(adviser, { inquiryId })).toMatchObject({
      contactId: null,
      matches: [{ id: contactId, inCommon: ["email"] }],
    });

    await expect(attachInquiry(adviser, { inquiryId, contactId: hidden.id })).rejects.toMatchObject({
      status: 404,
    });
    await attachInquiry(adviser, { inquiryId, contactId });
    expect(await getContactProfile(adviser, { contactId })).toEqual(before);
    expect(await db.$count(consents)).toBe(0);
    expect(await getInquiry(adviser, { inquiryId })).toMatchObject({ status: "converted", contactId });
  });
});
