import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createContact } from "~/features/contacts/create-contact.server";
import { getToday } from "~/features/today/get-today.server";
import { clock } from "../../../test/support/clock";
import { call } from "../../../test/support/http";
import { refusedAt } from "../../../test/support/meetings";
import { anAdministrator, aStaffMember } from "../../../test/support/people";
import { cancelMeeting, recordOutcome } from "./close-meeting.server";
import { getCalendar } from "./get-calendar.server";
import { assignLanes, foldCrowds } from "./lanes";
import { listMeetings } from "./list-meetings.server";
import { scheduleMeeting, updateMeeting } from "./save-meeting.server";

const review = { title: "Review", day: "12/03/2026", time: "09:00", minutes: 60 };

const post = (user, body) => call(user, "POST", "/api/v1/admin/meetings", { ...review, ...body });

describe("a clash", () => {
  test("is named and refused until it is accepted, and then not raised again", async () => {
    const ana = await aStaffMember({ language: "en" });
    await scheduleMeeting(ana, { ...review, title: "Committee" });

    const { status, json } = await post(ana, { time: "09:30" });
    expect(status).toBe(409);
    expect(json.fields.despiteClash).toMatch(/^Ana has “Committee” \(9:00\sAM – 10:00\sAM\)\.$/);
    const { id: meetingId } = await scheduleMeeting(ana, { ...review, time: "09:30", despiteClash: true });
    expect((await updateMeeting(ana, { meetingId, ...review, time: "09:30", place: "Room 2" })).place).toBe(
      "Room 2",
    );
    await expect(updateMeeting(ana, { meetingId, time: "09:15" })).rejects.toMatchObject({
      code: "meetings.clash",
    });
  });

  test("is none with a meeting that only touches it, is cancelled, or is other people's", async () => {
    const [ana, sara] = [await aStaffMember(), await aStaffMember()];
    await scheduleMeeting(ana, { ...review, time: "08:00" });
    await cancelMeeting(ana, { meetingId: (await scheduleMeeting(ana, review)).id });
    await scheduleMeeting(sara, review);
    expect((await post(ana)).status).toBe(200);
  });

  test("with a meeting that the reader cannot see says only that the colleague is not free", async () => {
    const [ana, sara] = [await aStaffMember({ language: "en" }), await aStaffMember({ firstName: "Sara" })];
    const { id: contactId } = await createContact(sara, { firstName: "Lucía" });
    await scheduleMeeting(sara, { ...review, title: "Refusal appeal", time: "08:45", contactId });

    expect((await post(ana, { attendeeIds: [sara.id] })).json.fields).toEqual({
      despiteClash: "Sara is not free then.",
    });
    expect((await listMeetings(ana, { attendee: sara.id })).totalElements).toBe(0);
    expect((await getCalendar(ana)).days.map(({ total }) => total)).toEqual([0, 0, 0, 0, 0, 0, 0]);
  });

  test("is seen by the second of two who schedule at once", async () => {
    const ana = await aStaffMember();
    const answers = await Promise.all([post(ana), post(ana)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });
});

describe("scheduling", () => {
  test("reads the time on the clock that is named, by any of its names, or else on the caller's", async () => {
    const tom = await aStaffMember({ timeZone: "America/Toronto" });
    expect((await scheduleMeeting(tom, review)).startsAt).toBe("2026-03-12T13:00:00.000Z");
    expect((await scheduleMeeting(tom, { ...review, timeZone: "Asia/Kolkata" })).startsAt).toBe(
      "2026-03-12T03:30:00.000Z",
    );
  });

  test.each([
    [{ day: "31/02/2026" }, "day", "input.day"],
    [{ time: "24:00" }, "time", "calendar.time"],
    [{ day: "14/03/2027", time: "02:30", timeZone: "America/Toronto" }, "time", "calendar.skippedTime"],
    [{ timeZone: "Mars/Olympus" }, "timeZone", "input.timeZone"],
    [{ minutes: "0" }, "minutes", "input.tooSmall"],
    [{ videoUrl: "javascript:alert(1)" }, "videoUrl", "meetings.videoUrl"],
    [{ videoUrl: "https://example.com/a\nb" }, "videoUrl", "meetings.videoUrl"],
    [{ hostId: "nobody" }, "hostId", "auth.unknownColleague"],
  ])("refuses %j", async (fields, field, code) => {
    await expect(scheduleMeeting(await aStaffMember(), { ...review, ...fields })).rejects.toMatchObject(
      refusedAt(field, code),
    );
  });

  test("invites no colleague who could not open the meeting", async () => {
    const [ana, sara, clerk] = [
      await aStaffMember(),
      await aStaffMember(),
      await aStaffMember({ holding: [] }),
    ];
    const { id: contactId } = await createContact(ana, { firstName: "Lucía" });
    const { id: meetingId } = await scheduleMeeting(ana, { ...review, contactId });
    await expect(updateMeeting(ana, { meetingId, hostId: sara.id })).rejects.toMatchObject(
      refusedAt("hostId", "meetings.cannotSeeContact"),
    );
    await expect(scheduleMeeting(ana, { ...review, attendeeIds: [clerk.id] })).rejects.toMatchObject(
      refusedAt("attendeeIds", "meetings.cannotSeeMeetings"),
    );
  });

  test("keeps what a change leaves out", async () => {
    const [admin, sara] = [await anAdministrator(), await aStaffMember()];
    const meeting = await scheduleMeeting(admin, {
      ...review,
      attendeeIds: [sara.id],
      place: "Room 2",
      reminderMinutes: 5,
    });
    expect(await updateMeeting(admin, { meetingId: meeting.id, title: "Appeal" })).toEqual({
      ...meeting,
      title: "Appeal",
    });
  });
});

test("an outcome is asked for once a meeting is over, and then keeps it from being put off or cancelled", async () => {
  const ana = await aStaffMember();
  const { id: contactId } = await createContact(ana, { firstName: "Lucía" });
  const { id: meetingId } = await scheduleMeeting(ana, { ...review, contactId });
  const unrecorded = async () => (await listMeetings(ana, { show: "unrecorded" })).totalElements;
  await expect(recordOutcome(ana, { meetingId, outcome: "held" })).rejects.toMatchObject({
    code: "meetings.notBegun",
  });

  clock.set("2026-03-12T16:00:00Z");
  expect(await unrecorded()).toBe(1);
  expect(await recordOutcome(ana, { meetingId, outcome: "no_show", outcomeNote: "Ill" })).toMatchObject({
    status: "no_show",
    outcomeNote: "Ill",
  });
  expect(await unrecorded()).toBe(0);
  await expect(cancelMeeting(ana, { meetingId })).rejects.toMatchObject({ code: "meetings.hasOutcome" });
  await expect(updateMeeting(ana, { meetingId, day: "20/03/2026" })).rejects.toMatchObject(
    refusedAt("day", "meetings.hasOutcome"),
  );
});

describe("the calendar", () => {
  test("and Today put a meeting on the reader's days, in two pieces if it crosses their midnight", async () => {
    const [ana, marta] = [await aStaffMember(), await aStaffMember({ timeZone: "Europe/Madrid" })];
    await scheduleMeeting(ana, { ...review, day: "10/03/2026", time: "17:30" });
    await scheduleMeeting(ana, { ...review, day: "10/03/2026", time: "20:00" });
    const piecesOf = async (user) =>
      (await getCalendar(user)).days.flatMap(({ day, entries }) =>
        entries.map(({ from, until }) => [day, from / 60, until / 60]),
      );

    expect(await piecesOf(ana)).toEqual([
      ["2026-03-10", 17.5, 18.5],
      ["2026-03-10", 20, 21],
    ]);
    expect(await piecesOf(marta)).toEqual([
      ["2026-03-10", 23.5, 24],
      ["2026-03-11", 0, 0.5],
      ["2026-03-11", 2, 3],
    ]);
    expect((await getCalendar(ana)).hours).toEqual({ from: 8, until: 21 });
    expect([
      (await getToday(ana)).meetings.totalElements,
      (await getToday(marta)).meetings.totalElements,
    ]).toEqual([2, 1]);
  });

  test("shows a month in whole weeks, with its holidays", async () => {
    const { days, previous, next } = await getCalendar(await aStaffMember(), {
      layout: "month",
      day: "2026-03-31",
    });
    expect([days[0].day, days.at(-1).day, previous, next]).toEqual([
      "2026-02-23",
      "2026-04-05",
      "2026-02-01",
      "2026-04-01",
    ]);
    expect(days.find(({ day }) => day === "2026-03-23")).toMatchObject({
      isOpen: false,
      holiday: expect.any(String),
    });
  });

  test("counts the meetings that a crowded hour has no room for", () => {
    const atNine = Array.from({ length: 6 }, (_each, place) => ({ from: 540, until: 570 + place }));
    const { shown, crowds } = foldCrowds(assignLanes([...atNine, { from: 700, until: 760 }]), 4);
    expect(shown.map(({ lane, lanes }) => `${lane}/${lanes}`)).toEqual(["0/4", "1/4", "2/4", "0/1"]);
    expect(crowds).toEqual([{ from: 540, until: 572, lane: 3, lanes: 4, count: 3 }]);
  });

  test("never draws one meeting over another, nor narrows one that is alone", () => {
    const stretch = fc
      .tuple(fc.nat(600), fc.integer({ min: 1, max: 120 }))
      .map(([from, length]) => ({ from, until: from + length }));
    fc.assert(
      fc.property(fc.array(stretch, { maxLength: 12 }), (stretches) => {
        const placed = assignLanes(stretches);
        expect(placed).toHaveLength(stretches.length);
        for (const one of placed) {
          const beside = placed.filter(
            (other) => other !== one && other.from < one.until && one.from < other.until,
          );
          expect(beside.filter(({ lane, lanes }) => lane === one.lane || lanes !== one.lanes)).toEqual([]);
          expect(one.lane).toBeLessThan(beside.length > 0 ? one.lanes : 1);
          expect(one.lanes > 1).toBe(beside.length > 0);
        }
      }),
    );
  });
});

test("a video link that was copied with no scheme is taken as https", async () => {
  const meeting = {
    title: "Asesoría",
    day: "2026-03-12",
    time: "09:00",
    minutes: 30,
    videoUrl: "meet.example.com/abc-defg",
  };
  expect((await scheduleMeeting(await aStaffMember(), meeting)).videoUrl).toBe(
    "https://meet.example.com/abc-defg",
  );
});

test("a title is found whatever its case and accents, and a % finds only itself", async () => {
  const ana = await aStaffMember();
  await scheduleMeeting(ana, { ...review, title: "Reunión con Muñoz" });
  const count = async (q) => (await listMeetings(ana, { show: "standing", q })).content.length;

  expect([await count("REUNION"), await count("munóz"), await count("%")]).toEqual([1, 1, 0]);
});
