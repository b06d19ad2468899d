import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { mails } from "~db/schema/mails";
import { archiveContact } from "~/features/contacts/archive-contact.server";
import { assignContact } from "~/features/contacts/change-access.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { deactivateUser } from "~/features/lifecycle/hand-over.server";
import { saveChoices } from "~/features/notifications/choices.server";
import { getRuntime } from "~/platform/runtime.server";
import { clock } from "../../../test/support/clock";
import { serveSmtp } from "../../../test/support/mail";
import { readCalendar, toldOf } from "../../../test/support/meetings";
import { anAdministrator, aStaffMember, db, portalUserOf } from "../../../test/support/people";
import { drainPendingEvents, runQueuedJobs } from "../../../test/support/worker";
import { cancelMeeting } from "./close-meeting.server";
import { getMeeting } from "./list-meetings.server";
import { remindOfMeetings } from "./remind.server";
import { scheduleMeeting, updateMeeting } from "./save-meeting.server";

const review = { title: "Review", day: "12/03/2026", time: "14:00", minutes: 30 };

const mailsTo = (address) => db.select().from(mails).where(eq(mails.toAddress, address)).orderBy(mails.id);

const methodsTo = async (address) => (await mailsTo(address)).map(({ calendar }) => calendar?.method);

const aLead = async (adviser) =>
  (await createContact(adviser, { firstName: "Lucía", emails: ["lucia@example.com"], language: "es" })).id;

test("a meeting at 09:00 in Bogotá, moved across Toronto's clock change and cancelled, is one entry throughout", async () => {
  clock.set("2026-03-02T15:00:00Z");
  const smtp = await serveSmtp();
  const ana = await aStaffMember();
  const tom = await aStaffMember({ email: "tom@example.com", language: "en", timeZone: "America/Toronto" });

  const { id: meetingId } = await scheduleMeeting(ana, {
    ...review,
    day: "06/03/2026",
    time: "09:00",
    attendeeIds: [tom.id],
  });
  await runQueuedJobs();
  await updateMeeting(ana, { meetingId, day: "09/03/2026" });
  await runQueuedJobs();
  await cancelMeeting(ana, { meetingId });
  await cancelMeeting(ana, { meetingId });
  await runQueuedJobs();

  const received = smtp.mailsTo("tom@example.com");
  const parts = received.map(({ attachments }) =>
    attachments.find(({ mimeType }) => mimeType === "text/calendar"),
  );
  const same = {
    uid: meetingId,
    organizer: "mailto:firma@example.com",
    attendees: ["mailto:tom@example.com"],
  };
  expect(parts.map(({ method }) => method)).toEqual(["REQUEST", "REQUEST", "CANCEL"]);
  expect(parts.flatMap(({ content }) => readCalendar(Buffer.from(content).toString()))).toMatchObject([
    { ...same, sequence: 0, method: "REQUEST", status: "CONFIRMED", start: "2026-03-06T14:00:00Z" },
    { ...same, sequence: 1, method: "REQUEST", status: "CONFIRMED", start: "2026-03-09T14:00:00Z" },
    { ...same, sequence: 2, method: "CANCEL", status: "CANCELLED", start: "2026-03-09T14:00:00Z" },
  ]);
  expect(received[0].text).toMatch(/Friday, March 6, 2026, 9:00\sAM – 9:30\sAM \(Eastern Time, GMT-5\)/);
  expect(received[1].text).toMatch(/Monday, March 9, 2026, 10:00\sAM – 10:30\sAM \(Eastern Time, GMT-4\)/);
});

test("a contact is written to in their language and on their clock, and can reply to the host", async () => {
  const ana = await aStaffMember({ email: "ana@example.com" });
  await scheduleMeeting(ana, {
    ...review,
    title: "Asesoría",
    contactId: await aLead(ana),
    contactTimeZone: "Europe/Madrid",
  });
  const [{ subject, text, replyTo }] = await mailsTo("lucia@example.com");
  expect({ subject, replyTo }).toEqual({ subject: "Invitación: Asesoría", replyTo: "ana@example.com" });
  expect(text).toMatch(/jueves, 12 de marzo de 2026, 8:00\sp\.\sm\..*hora de Europa central, GMT\+1/);
});

test("what people type stays text in the entry, in lines of at most 75 bytes", async () => {
  const ana = await aStaffMember({ email: "ana@example.com", firstName: 'Ana "La Jefa"; Ruiz:' });
  const typed = {
    title: "Visa; fase 1, C:\\x\nEND:VEVENT",
    place: "Cra. 7, #12; piso 3",
    agenda: "ñ🙂".repeat(80),
  };
  await scheduleMeeting(ana, { ...review, ...typed });

  const [{ calendar }] = await mailsTo("ana@example.com");
  expect(readCalendar(calendar.content)).toMatchObject([
    {
      summary: typed.title,
      location: typed.place,
      description: typed.agenda,
      attendees: ["mailto:ana@example.com"],
    },
  ]);
  expect(
    calendar.content.split("\r\n").filter((line) => Buffer.byteLength(line) > 75 || !line.isWellFormed()),
  ).toEqual([]);
});

test("only those whom a change concerns are mailed, and nobody of a meeting that is over", async () => {
  const ana = await aStaffMember({ email: "ana@example.com" });
  const tom = await aStaffMember({ email: "tom@example.com" });
  await scheduleMeeting(ana, { ...review, day: "09/03/2026" });
  const { id: meetingId } = await scheduleMeeting(ana, review);
  await updateMeeting(ana, { meetingId, ...review });
  await updateMeeting(ana, { meetingId, attendeeIds: [tom.id, ana.id], reminderMinutes: 5 });
  await updateMeeting(ana, { meetingId, place: "Room 2" });
  await updateMeeting(ana, { meetingId, attendeeIds: "" });

  expect(await methodsTo("ana@example.com")).toEqual(["REQUEST", "REQUEST"]);
  expect(await methodsTo("tom@example.com")).toEqual(["REQUEST", "REQUEST", "CANCEL"]);
  expect(await toldOf(tom, "meetingScheduled")).toHaveLength(1);
});

describe("a reminder", () => {
  async function remindAt(instant) {
    clock.set(instant);
    await remindOfMeetings.run(getRuntime());
  }

  test("15 minutes before 14:00 in Bogotá is sent at 13:45 in Bogotá, once, and again if the meeting moves", async () => {
    const ana = await aStaffMember();
    const contactId = await aLead(ana);
    const { id: meetingId } = await scheduleMeeting(ana, { ...review, contactId, reminderMinutes: 15 });
    const reminders = async () => (await mailsTo("lucia@example.com")).filter(({ calendar }) => !calendar);

    await remindAt("2026-03-12T13:44:00-05:00");
    expect([await toldOf(ana, "meetingNear"), await reminders()]).toEqual([[], []]);
    await Promise.all([remindAt("2026-03-12T13:45:00-05:00"), remindAt("2026-03-12T13:45:00-05:00")]);
    await remindAt("2026-03-12T13:46:00-05:00");
    expect(await toldOf(ana, "meetingNear")).toEqual([
      expect.stringMatching(/^Review · Mar 12, 2026, 2:00\sPM$/),
    ]);
    expect((await reminders()).map(({ createdAt }) => createdAt.toISOString().slice(0, 16))).toEqual([
      "2026-03-12T18:45",
    ]);

    await updateMeeting(ana, { meetingId, time: "16:00" });
    await remindAt("2026-03-12T15:45:00-05:00");
    expect(await reminders()).toHaveLength(2);
  });

  test("reaches the portal, and not the mail, of a customer who switched that off", async () => {
    const ana = await aStaffMember();
    const contactId = await aLead(ana);
    const lucia = await portalUserOf(ana, contactId);
    await saveChoices(lucia, { mail: [] });
    await scheduleMeeting(ana, { ...review, contactId, reminderMinutes: 15 });
    const mailsBefore = await db.$count(mails);

    await remindAt("2026-03-12T13:45:00-05:00");
    expect(await toldOf(lucia, "meetingNear")).toHaveLength(1);
    expect(await db.$count(mails)).toBe(mailsBefore);
  });

  test("is not sent for a meeting that is cancelled, has begun, or is an archived contact's", async () => {
    const ana = await aStaffMember();
    const contactId = await aLead(ana);
    const lucia = await portalUserOf(ana, contactId);
    const schedule = (values) =>
      scheduleMeeting(ana, { ...review, reminderMinutes: 15, despiteClash: true, ...values });
    await cancelMeeting(ana, { meetingId: (await schedule()).id });
    await schedule({ time: "13:30" });
    await schedule({ contactId });
    await archiveContact(ana, { contactId });

    await remindAt("2026-03-12T13:50:00-05:00");
    expect([await toldOf(ana, "meetingNear"), await toldOf(lucia, "meetingNear")]).toEqual([[], []]);
  });
});

describe("coming meetings", () => {
  test("go to the colleague of someone who leaves, in everyone's calendar", async () => {
    const admin = await anAdministrator();
    const ana = await aStaffMember({ email: "ana@example.com" });
    const sara = await aStaffMember({ email: "sara@example.com", firstName: "Sara" });
    const contactId = await aLead(ana);
    const coming = await scheduleMeeting(ana, { ...review, contactId });
    const past = await scheduleMeeting(ana, { ...review, contactId, day: "02/03/2026" });
    const attended = await scheduleMeeting(admin, { ...review, time: "16:00", attendeeIds: [ana.id] });

    await deactivateUser(admin, { userId: ana.id, colleagueId: sara.id });
    const read = ({ id }) => getMeeting(sara, { meetingId: id });
    expect([(await read(coming)).host.id, (await read(past)).host.id]).toEqual([sara.id, ana.id]);
    expect((await read(attended)).attendees).toEqual([{ id: sara.id, name: "Sara" }]);
    expect(await methodsTo("ana@example.com")).toEqual(["REQUEST", "REQUEST", "CANCEL", "CANCEL"]);
    expect(await methodsTo("sara@example.com")).toEqual(["REQUEST", "REQUEST"]);
    expect((await mailsTo("lucia@example.com")).at(-1).text).toContain("Con: Sara");
  });

  test("follow their contact when the host loses sight of it, to an administrator if it is nobody's", async () => {
    const admin = await anAdministrator();
    const [ana, sara] = [await aStaffMember({ email: "ana@example.com" }), await aStaffMember()];
    const contactId = await aLead(ana);
    const { id: meetingId } = await scheduleMeeting(ana, { ...review, contactId });

    async function hostAfterAssigning(assignedTo) {
      await assignContact(admin, { contactId, assignedTo });
      await drainPendingEvents();
      await runQueuedJobs();
      return (await getMeeting(admin, { meetingId })).host.id;
    }
    expect(await hostAfterAssigning(sara.id)).toBe(sara.id);
    expect(await methodsTo("ana@example.com")).toEqual(["REQUEST", "CANCEL"]);
    expect(await hostAfterAssigning(null)).toBe(admin.id);
  });
});
