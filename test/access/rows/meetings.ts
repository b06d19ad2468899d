import { bookSlot } from "~/features/meetings/booking/book.server";
import { scheduleMeeting } from "~/features/meetings/save-meeting.server";
import { takeBookings } from "../../support/meetings";
import { advisers, answers, itsCustomer, itsStaff, portal, staff } from "../answers";

export async function prepare({ actors: { owner, customer }, ids: { contactId } }) {
  await takeBookings(owner);
  const held = { title: "Lucía's review", contactId, day: "2026-03-10", time: "08:00", minutes: 30 };
  return {
    meetingId: (await scheduleMeeting(owner, held)).id,
    bookingId: (await bookSlot(customer, { hostId: owner.id, startsAt: "2026-03-11T14:00:00Z" })).id,
  };
}

export const pages = {
  "/admin/meetings": advisers,
  "/admin/meetings?layout=month": advisers,
  "/admin/meetings?layout=agenda&show=today": advisers,
  "/admin/meetings/new?find=luc": advisers,
  "/admin/meetings/new?contactId=:contactId": itsStaff,
  "/admin/meetings/:meetingId": itsStaff,
  "/admin/meetings/:meetingId/edit": itsStaff,
  "/admin/calendar": staff,
  "/admin/documents/expiring": advisers,
  "/admin/customers/:contactId?tab=agenda": itsStaff,
  "/calendar.ics?token=unknown": answers(404, { guest: 404 }),
  "/app/meetings": portal,
  "/app/meetings/book?dialog=zone": portal,
  "/app/meetings/book?meetingId=:bookingId": itsCustomer,
};

const meeting = { title: "Review", day: "12/03/2026", time: "09:00", minutes: "30" };
const slot = { hostId: ":ownerId", startsAt: "2026-03-12T14:00:00Z" };
// The lead is another adviser's, and so cannot book this one.
const itsBooker = { ...portal, lead: 409 };
const chooseZone = [portal, { timeZone: "America/Toronto" }];

export const forms = {
  "/admin/meetings/new": { save: [advisers, meeting] },
  "/admin/meetings/:meetingId/edit": { save: [itsStaff, meeting] },
  "/admin/meetings/:meetingId": { cancel: [itsStaff], recordOutcome: [itsStaff, { outcome: "held" }] },
  "/admin/calendar": {
    createFeed: [staff],
    revokeFeed: [staff],
    saveBooking: [advisers, { slotMinutes: "30", noticeHours: "2", horizonDays: "7", followsFirm: "on" }],
    stopBooking: [advisers],
  },
  "/app/meetings": { cancel: [itsCustomer, { meetingId: ":bookingId" }], chooseZone },
  "/app/meetings/book": {
    book: [itsBooker, slot],
    move: [itsCustomer, { ...slot, meetingId: ":bookingId" }],
    chooseZone,
  },
};

export const calls = {
  "GET /api/v1/admin/meetings": [advisers],
  "POST /api/v1/admin/meetings": [itsStaff, { ...meeting, contactId: ":contactId" }],
  "GET /api/v1/admin/meetings/:meetingId": [itsStaff],
  "PATCH /api/v1/admin/meetings/:meetingId": [itsStaff, { place: "Room 2" }],
  "POST /api/v1/admin/meetings/:meetingId/cancel": [itsStaff],
  "POST /api/v1/admin/meetings/:meetingId/outcome": [itsStaff, { outcome: "no_show" }],
  "GET /api/v1/meetings": [portal],
  "GET /api/v1/meetings/slots": [portal],
  "POST /api/v1/meetings": [itsBooker, slot],
  "PATCH /api/v1/meetings/:bookingId": [itsCustomer, slot],
  "POST /api/v1/meetings/:bookingId/cancel": [itsCustomer],
};
