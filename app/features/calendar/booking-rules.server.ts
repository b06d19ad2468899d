import { eq } from "drizzle-orm";
import { z } from "zod";
import { bookingRules } from "~db/schema/meetings";
import { defineOperation, noInput } from "~/access/operation.server";
import { toOpeningHours, weekFields } from "~/features/firm/hours.server";
import { venueFields } from "~/features/meetings/save-meeting.server";
import { recordEvent } from "~/platform/events/record.server";
import { flag, wholeNumber } from "~/platform/input/fields.server";
import { invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { toMinutes } from "~/platform/wall-clock";

export const getBookingRules = defineOperation({
  needs: ["meetings:list", "meetings:update"],
  input: noInput,

  async run({ db, actor, firm }) {
    const [rules] = await db.select().from(bookingRules).where(eq(bookingRules.userId, actor.userId));
    return { rules: rules ?? null, firmHours: firm.businessHours };
  },
});

export const saveBookingRules = defineOperation({
  needs: ["meetings:list", "meetings:update"],
  input: z.object({
    slotMinutes: wholeNumber(10, 240),
    noticeHours: wholeNumber(0, 30 * 24),
    horizonDays: wholeNumber(1, 120),
    ...venueFields,
    followsFirm: flag,
    ...weekFields,
  }),

  run: (context, input) =>
    transact(context.db, async (tx) => {
      const { slotMinutes, noticeHours, horizonDays, place = null, videoUrl = null } = input;
      const hours = input.followsFirm ? null : toOpeningHours(input);
      if (noticeHours >= horizonDays * 24) throw invalidField("noticeHours", "calendar.noticeBeyondHorizon");
      if (
        !(hours ?? context.firm.businessHours).some(
          ({ from, until }) => toMinutes(until) - toMinutes(from) >= slotMinutes,
        )
      )
        throw invalidField("slotMinutes", "calendar.noSlotFits");

      const { userId } = context.actor;
      const rules = { slotMinutes, noticeHours, horizonDays, place, videoUrl, hours };
      await tx
        .insert(bookingRules)
        .values({ userId, ...rules })
        .onConflictDoUpdate({ target: bookingRules.userId, set: rules });
      await recordEvent(tx, context, { type: "user.bookingChanged", userId });
    }),
});

/** What has been booked stays. */
export const stopBookings = defineOperation({
  needs: ["meetings:list", "meetings:update"],
  input: noInput,

  run: (context) =>
    transact(context.db, async (tx) => {
      const { userId } = context.actor;
      const { count } = await tx.delete(bookingRules).where(eq(bookingRules.userId, userId));
      if (count > 0) await recordEvent(tx, context, { type: "user.bookingChanged", userId });
    }),
});
