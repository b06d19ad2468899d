import { eq } from "drizzle-orm";
import { z } from "zod";
import { meetings } from "~db/schema/meetings";
import { meetingOutcomes } from "~db/vocabulary";
import { defineOperation } from "~/access/operation.server";
import { requireNotArchived } from "~/features/contacts/records.server";
import { recordEvent } from "~/platform/events/record.server";
import { optional, text } from "~/platform/input/fields.server";
import { conflict } from "~/platform/refusal";
import { aboutMeeting, changeMeeting, oneMeeting } from "./records.server";
import { getMeetingView } from "./views.server";
import { announceMeeting, callOff } from "./write-meeting.server";

/** An archived contact's meeting can be cancelled too, since it still fills a calendar. */
export const cancelMeeting = defineOperation({
  needs: ["meetings:list", "meetings:update"],
  input: oneMeeting,

  run: (context, { meetingId }) =>
    changeMeeting(context, meetingId, async (tx, meeting) => {
      if (meeting.outcome) throw conflict("meetings.hasOutcome");
      if (!meeting.cancelledAt) await callOff(tx, context, meeting);
      return getMeetingView({ ...context, db: tx }, meetingId);
    }),
});

export const recordOutcome = defineOperation({
  needs: ["meetings:list", "meetings:update"],
  input: oneMeeting.extend({
    outcome: z.enum(meetingOutcomes),
    outcomeNote: optional(text(5000)).describe("Only staff read this"),
  }),

  run: (context, { meetingId, outcome, outcomeNote }) =>
    changeMeeting(context, meetingId, async (tx, meeting, contact) => {
      if (contact) requireNotArchived(contact);
      if (meeting.cancelledAt) throw conflict("meetings.cancelled");
      if (meeting.startsAt > context.now()) throw conflict("meetings.notBegun");

      await tx.update(meetings).set({ outcome, outcomeNote }).where(eq(meetings.id, meetingId));
      const type = outcome === "held" ? "meeting.held" : "meeting.missed";
      if (outcome !== meeting.outcome) await recordEvent(tx, context, { type, ...aboutMeeting(meeting) });
      else if (outcomeNote !== undefined && outcomeNote !== meeting.outcomeNote)
        await recordEvent(tx, context, { type: "meeting.changed", ...aboutMeeting(meeting) });
      await announceMeeting(tx, meeting);
      return getMeetingView({ ...context, db: tx }, meetingId);
    }),
});
