import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { pageOf } from "~/platform/paging/fields.server";
import { bookSlot, cancelBooking, moveBooking } from "./booking/book.server";
import { getOffer, offerView } from "./booking/offer.server";
import { listOwnMeetings, ownMeetingView } from "./booking/own-meetings.server";
import { cancelMeeting, recordOutcome } from "./close-meeting.server";
import { getMeeting, listMeetings } from "./list-meetings.server";
import { scheduleMeeting, updateMeeting } from "./save-meeting.server";
import { meetingView } from "./views.server";

const path = "/api/v1/admin/meetings";
const one = { path: `${path}/{id}`, params: { id: "meetingId" }, output: meetingView };

const ownPath = "/api/v1/meetings";
const ownOne = { path: `${ownPath}/{id}`, params: { id: "meetingId" }, output: ownMeetingView };

export const meetingCalls = [
  defineCall({
    method: "GET",
    path,
    summary: "List and search meetings",
    operation: listMeetings,
    output: pageOf(meetingView),
  }),
  defineCall({
    method: "POST",
    path,
    summary: "Schedule a meeting, and mail its invitations",
    operation: scheduleMeeting,
    output: meetingView,
  }),
  defineCall({ ...one, method: "GET", summary: "One meeting", operation: getMeeting }),
  defineCall({
    ...one,
    method: "PATCH",
    summary: "Change the given fields of a meeting",
    operation: updateMeeting,
  }),
  defineCall({
    ...one,
    method: "POST",
    path: `${one.path}/cancel`,
    summary: "Cancel a meeting",
    operation: cancelMeeting,
  }),
  defineCall({
    ...one,
    method: "POST",
    path: `${one.path}/outcome`,
    summary: "Record how a meeting went",
    operation: recordOutcome,
  }),

  defineCall({
    method: "GET",
    path: ownPath,
    summary: "A lead's or a customer's own meetings",
    operation: listOwnMeetings,
    output: z.object({
      meetings: z.array(ownMeetingView),
      timeZone: z.string(),
      booking: z.enum(["open", "closed", "atLimit"]).describe("Whether another can be booked"),
    }),
  }),
  defineCall({
    method: "GET",
    path: `${ownPath}/slots`,
    summary: "The free slots of one day",
    operation: getOffer,
    output: offerView,
  }),
  defineCall({
    method: "POST",
    path: ownPath,
    summary: "Book a free slot",
    operation: bookSlot,
    output: ownMeetingView,
  }),
  defineCall({
    ...ownOne,
    method: "PATCH",
    summary: "Move a booking to a free slot",
    operation: moveBooking,
  }),
  defineCall({
    ...ownOne,
    method: "POST",
    path: `${ownOne.path}/cancel`,
    summary: "Cancel one's own meeting",
    operation: cancelBooking,
  }),
];
