import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { meetings } from "~db/schema/meetings";
import { ownContactId } from "~/access/actor";
import { defineOperation, type Context } from "~/access/operation.server";
import { lockVisibleContact, requireNotArchived } from "~/features/contacts/records.server";
import { translators } from "~/i18n/translate.server";
import { id, optional, text } from "~/platform/input/fields.server";
import { conflict } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import {
  changeMeeting,
  lockCalendars,
  oneMeeting,
  spanOf,
  stands,
  type Meeting,
  type Span,
} from "../records.server";
import { callOff, insertMeeting, reviseMeeting } from "../write-meeting.server";
import { listFreeSlots, listHosts, type Host } from "./hosts.server";
import { bookingLimit, countBookings, findOwnZone, getOwnView } from "./own-meetings.server";

const reminderMinutes = 60;

const slot = z.iso.datetime({ offset: true }).describe("One of the free slots");

export const bookSlot = defineOperation({
  needs: "portal",
  input: z.object({ hostId: id, startsAt: slot, agenda: optional(text(1000)) }),

  run: (request, { hostId, startsAt, agenda = null }) =>
    transact(request.db, async (tx) => {
      const context = { ...request, db: tx };
      const contactId = ownContactId(context.actor);
      requireNotArchived(await lockVisibleContact(tx, context.actor, contactId));
      await lockCalendars(tx);

      const isSame = and(eq(meetings.hostId, hostId), eq(meetings.startsAt, new Date(startsAt)));
      const [repeated] = await tx
        .select()
        .from(meetings)
        .where(and(isSame, eq(meetings.contactId, contactId), stands));
      if (repeated) return getOwnView(context, repeated.id);

      const host = (await listHosts(context)).find((each) => each.id === hostId);
      if (!host) throw conflict("meetings.notBookable");
      if ((await countBookings(context)) >= bookingLimit)
        throw conflict("meetings.tooManyBookings", { values: { limit: bookingLimit } });

      const meeting = await insertMeeting(tx, context, {
        ...(await claimSlot(context, host, startsAt)),
        title: translators[context.language].t("meetings:booking.title"),
        hostId,
        attendeeIds: [],
        contactId,
        contactTimeZone: await findOwnZone(context),
        place: host.rules.place,
        videoUrl: host.rules.videoUrl,
        agenda,
        reminderMinutes,
        isSelfBooked: true,
      });
      return getOwnView(context, meeting.id);
    }),
});

export const moveBooking = defineOperation({
  needs: "portal",
  input: oneMeeting.extend({ startsAt: slot }),

  run: (request, { meetingId, startsAt }) =>
    changeMeeting(request, meetingId, async (tx, meeting, contact) => {
      const context = { ...request, db: tx };
      if (contact) requireNotArchived(contact);
      if (meeting.cancelledAt) throw conflict("meetings.cancelled");
      requireNotBegun(context, meeting);
      const [host] = meeting.isSelfBooked ? await listHosts(context, meeting.hostId) : [];
      if (!host) throw conflict("meetings.notMovable");

      if (Date.parse(startsAt) !== meeting.startsAt.getTime()) {
        const span = await claimSlot(context, host, startsAt, meetingId);
        await reviseMeeting(tx, context, meeting, { ...span, contactTimeZone: await findOwnZone(context) });
      }
      return getOwnView(context, meetingId);
    }),
});

/** Whoever made the meeting: it is better to know than to wait for someone who will not come. */
export const cancelBooking = defineOperation({
  needs: "portal",
  input: oneMeeting,

  run: (context, { meetingId }) =>
    changeMeeting(context, meetingId, async (tx, meeting) => {
      if (!meeting.cancelledAt) {
        requireNotBegun(context, meeting);
        await callOff(tx, context, meeting);
      }
      return getOwnView({ ...context, db: tx }, meetingId);
    }),
});

function requireNotBegun({ now }: Context, { startsAt }: Meeting): void {
  if (startsAt <= now()) throw conflict("meetings.begun");
}

async function claimSlot(context: Context, host: Host, startsAt: string, exceptId?: string): Promise<Span> {
  const free = await listFreeSlots(context, host, exceptId);
  const claimed = free.find((start) => start.getTime() === Date.parse(startsAt));
  if (!claimed) throw conflict("meetings.slotTaken");
  return spanOf(claimed, host.rules.slotMinutes);
}
