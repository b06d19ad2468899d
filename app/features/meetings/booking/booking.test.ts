import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stopBookings } from "~/features/calendar/booking-rules.server";
import { shareContact } from "~/features/contacts/change-access.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { addHoliday } from "~/features/firm/holidays.server";
import { deactivateUser } from "~/features/lifecycle/hand-over.server";
import { addDays, minutesFrom } from "~/platform/days";
import { toMinutes, wallClockIn } from "~/platform/wall-clock";
import { weekdayOf } from "~/platform/weeks";
import { clock } from "../../../../test/support/clock";
import { refusedAt, takeBookings, toldOf } from "../../../../test/support/meetings";
import { aGroup, anAdministrator, aStaffMember, portalUserOf } from "../../../../test/support/people";
import { recordOutcome } from "../close-meeting.server";
import { listMeetings } from "../list-meetings.server";
import { scheduleMeeting, updateMeeting } from "../save-meeting.server";
import { bookSlot, cancelBooking, moveBooking } from "./book.server";
import { getOffer } from "./offer.server";
import { chooseOwnZone, getNextMeeting, listOwnMeetings } from "./own-meetings.server";
import { listSlots } from "./slots";

async function aLeadOf(adviser) {
  const { id } = await createContact(adviser, { firstName: "Lucía", type: "lead" });
  return portalUserOf(adviser, id);
}

async function aBookableAdviser(rules, values) {
  const adviser = await aStaffMember(values);
  await takeBookings(adviser, rules);
  const book = (lead, startsAt) => bookSlot(lead, { hostId: adviser.id, startsAt });
  return { adviser, book, lead: await aLeadOf(adviser) };
}

const timesOn = async (lead, day) => (await getOffer(lead, { day })).slots.map((slot) => slot.slice(11, 16));

const nine = "2026-03-11T14:00:00.000Z";
const ten = "2026-03-11T15:00:00.000Z";

describe("the offer", () => {
  test("leaves out the notice, closed days, holidays and busy times, and says nothing of why", async () => {
    const { adviser, lead } = await aBookableAdviser({ slotMinutes: 120, horizonDays: 7 });
    const admin = await anAdministrator();
    await addHoliday(admin, { day: "2026-03-13", name: "Retiro" });
    const secret = { title: "Secret", day: "2026-03-11", time: "11:45", minutes: 30 };
    await scheduleMeeting(admin, { ...secret, attendeeIds: [adviser.id] });

    const offer = await getOffer(lead, { day: "2026-03-11" });
    expect(offer.days).toEqual(["2026-03-10", "2026-03-11", "2026-03-12", "2026-03-16", "2026-03-17"]);
    expect(await timesOn(lead, "2026-03-10")).toEqual(["19:00", "21:00"]);
    expect(await timesOn(lead, "2026-03-11")).toEqual(["13:00", "19:00", "21:00"]);
    expect(JSON.stringify([offer, await listOwnMeetings(lead)])).not.toContain("Secret");
  });

  test("follows the adviser's clock for their hours, and the lead's for the days", async () => {
    clock.set("2026-03-05T01:00:00Z");
    const hours = { followsFirm: false, weekday1: "9-10", weekday5: "9-10", slotMinutes: 60, horizonDays: 6 };
    const { lead } = await aBookableAdviser(hours, { timeZone: "America/Toronto" });
    expect([await timesOn(lead, "2026-03-06"), await timesOn(lead, "2026-03-09")]).toEqual([
      ["14:00"],
      ["13:00"],
    ]);

    await chooseOwnZone(lead, { timeZone: "Pacific/Auckland" });
    expect((await getOffer(lead)).days).toEqual(["2026-03-07", "2026-03-10"]);
  });

  test("is of the lead's own adviser, or else of those who see them and take bookings", async () => {
    const groupId = await aGroup();
    const { adviser, lead } = await aBookableAdviser();
    const { adviser: groupmate } = await aBookableAdviser({}, { inGroup: groupId });
    const { book: bookStranger } = await aBookableAdviser();
    await shareContact(adviser, { contactId: lead.actor.contactId, groupIds: [groupId] });
    const hostIds = async () => (await getOffer(lead)).hosts.map(({ id }) => id);

    expect(await hostIds()).toEqual([adviser.id]);
    await stopBookings(adviser);
    expect(await hostIds()).toEqual([groupmate.id]);
    await expect(bookStranger(lead, nine)).rejects.toMatchObject({ code: "meetings.notBookable" });
  });

  test("cannot be set so that nothing is ever free", async () => {
    const adviser = await aStaffMember();
    await expect(takeBookings(adviser, { followsFirm: false, weekday1: "9:00-9:20" })).rejects.toMatchObject(
      refusedAt("slotMinutes", "calendar.noSlotFits"),
    );
    await expect(takeBookings(adviser, { noticeHours: 48, horizonDays: 2 })).rejects.toMatchObject(
      refusedAt("noticeHours", "calendar.noticeBeyondHorizon"),
    );
  });

  test("has slots that lie within the hours, apart from each other and from what is busy, across clock changes", () => {
    const timeZone = "America/Toronto";
    const hours = [1, 2, 3, 4, 5, 7].map((weekday) => ({ weekday, from: "08:15", until: "12:00" }));
    const takenMinutes = fc.array(fc.nat(7 * 1440), { maxLength: 10 });

    fc.assert(
      fc.property(
        fc.nat(365),
        fc.integer({ min: 20, max: 120 }),
        takenMinutes,
        (offset, slotMinutes, taken) => {
          const startsAt = new Date(addDays("2026-01-01", offset));
          const busy = taken.map((minutes) => ({
            startsAt: minutesFrom(startsAt, minutes),
            endsAt: minutesFrom(startsAt, minutes + 15),
          }));
          const window = { startsAt, endsAt: minutesFrom(startsAt, 7 * 1440) };
          const slots = listSlots({ hours, timeZone, slotMinutes, busy, isHoliday: () => false }, window);

          const isSound = (slot, index) => {
            const { day, time } = wallClockIn(timeZone, slot);
            const end = minutesFrom(slot, slotMinutes);
            const isInHours = weekdayOf(day) !== 6 && time >= "08:15" && toMinutes(time) + slotMinutes <= 720;
            return (
              isInHours &&
              end <= (slots[index + 1] ?? end) &&
              busy.every((span) => span.endsAt <= slot || span.startsAt >= end)
            );
          };
          return (
            slots.every(isSound) && (taken.length > 0 || slots.length === 6 * Math.floor(225 / slotMinutes))
          );
        },
      ),
    );
  });
});

describe("a slot", () => {
  test("goes to one of several who take it at once, and a double tap books it once", async () => {
    const { adviser, book, lead } = await aBookableAdviser();
    const leads = [lead, await aLeadOf(adviser), await aLeadOf(adviser), await aLeadOf(adviser)];
    const answers = await Promise.allSettled(leads.map((each) => book(each, nine)));
    expect(answers.map(({ reason }) => reason?.code ?? "booked").sort()).toEqual([
      "booked",
      ...Array(3).fill("meetings.slotTaken"),
    ]);

    const [once, twice] = await Promise.all([book(lead, ten), book(lead, ten)]);
    expect(twice.id).toBe(once.id);
    expect((await listMeetings(adviser)).totalElements).toBe(2);
    expect(await toldOf(adviser, "meetingScheduled")).toHaveLength(2);
  });

  test.each(["2026-03-11T14:10:00Z", "2026-03-10T15:30:00Z", "2026-03-14T14:00:00Z", "2026-06-10T14:00:00Z"])(
    "that was never offered, %s, is refused",
    async (startsAt) => {
      const { book, lead } = await aBookableAdviser();
      await expect(book(lead, startsAt)).rejects.toMatchObject({ code: "meetings.slotTaken" });
    },
  );

  test("is free again once its booking moves or is cancelled, and the adviser is told of both", async () => {
    const { adviser, book, lead } = await aBookableAdviser();
    const other = await aLeadOf(adviser);
    const { id: meetingId } = await book(lead, nine);
    await moveBooking(lead, { meetingId, startsAt: ten });
    const others = await book(other, nine);
    await expect(moveBooking(other, { meetingId: others.id, startsAt: ten })).rejects.toMatchObject({
      code: "meetings.slotTaken",
    });
    await cancelBooking(lead, { meetingId });

    expect((await moveBooking(other, { meetingId: others.id, startsAt: ten })).startsAt).toBe(ten);
    expect([
      (await toldOf(adviser, "meetingMoved")).length,
      (await toldOf(adviser, "meetingCancelled")).length,
    ]).toEqual([2, 1]);
  });

  test("can be filled twice by staff on purpose, or by a hand-over", async () => {
    const { adviser, book, lead } = await aBookableAdviser();
    const leaver = await aBookableAdviser();
    await book(lead, nine);
    await leaver.book(leaver.lead, nine);
    const { id: meetingId } = await book(await aLeadOf(adviser), ten);

    await updateMeeting(adviser, { meetingId, time: "09:00", despiteClash: true });
    await deactivateUser(await anAdministrator(), { userId: leaver.adviser.id, colleagueId: adviser.id });
    expect((await listMeetings(adviser, { attendee: "me" })).content.map(({ startsAt }) => startsAt)).toEqual(
      [nine, nine, nine],
    );
  });
});

describe("a lead", () => {
  test("holds two bookings at most", async () => {
    const { book, lead } = await aBookableAdviser();
    await Promise.all([book(lead, nine), book(lead, ten)]);
    expect((await listOwnMeetings(lead)).booking).toBe("atLimit");
    await expect(book(lead, "2026-03-12T14:00:00Z")).rejects.toMatchObject({
      code: "meetings.tooManyBookings",
    });
  });

  test("sees a meeting that staff made on the clock they gave, cannot move it, and never reads its outcome", async () => {
    const { adviser, lead } = await aBookableAdviser();
    const planned = {
      title: "Review",
      day: "2026-03-11",
      time: "09:00",
      minutes: 30,
      contactTimeZone: "Europe/Paris",
    };
    const { id: meetingId } = await scheduleMeeting(adviser, { ...planned, contactId: lead.actor.contactId });
    expect(await listOwnMeetings(lead)).toMatchObject({
      timeZone: "Europe/Paris",
      meetings: [{ canMove: false }],
    });
    await expect(moveBooking(lead, { meetingId, startsAt: ten })).rejects.toMatchObject({
      code: "meetings.notMovable",
    });

    clock.set(ten);
    await recordOutcome(adviser, { meetingId, outcome: "no_show", outcomeNote: "Unreliable" });
    expect(JSON.stringify(await listOwnMeetings(lead))).not.toMatch(/no_show|Unreliable/);
    await expect(cancelBooking(lead, { meetingId })).rejects.toMatchObject({ code: "meetings.begun" });
  });
});

test("the portal's first page has the customer's own next meeting, on their clock", async () => {
  const { adviser, book, lead } = await aBookableAdviser();
  const [first] = [await book(lead, nine), await book(lead, ten)];
  await chooseOwnZone(lead, { timeZone: "Europe/Madrid" });

  expect((await getNextMeeting(lead)).when).toMatch(/11.* 3:00/);
  await cancelBooking(lead, { meetingId: first.id });
  expect((await getNextMeeting(lead)).when).toMatch(/11.* 4:00/);
  expect(await getNextMeeting(await aLeadOf(adviser))).toBeNull();
});
