import { and } from "drizzle-orm";
import { z } from "zod";
import { meetings } from "~db/schema/meetings";
import { defineOperation } from "~/access/operation.server";
import { timeZoneOf } from "~/access/time-zone.server";
import { findHolidays } from "~/features/firm/business-days.server";
import { addDays, type Day } from "~/platform/days";
import { day, optional } from "~/platform/input/fields.server";
import { instantIn, toMinutes, wallClockIn } from "~/platform/wall-clock";
import { firstOfMonth, listDays, mondayOf, weekdayOf } from "~/platform/weeks";
import { assignLanes, type Stretch } from "./lanes";
import { matchMeetings, meetingFilters } from "./list-meetings.server";
import { overlaps, type Span } from "./records.server";
import { selectMeetings, toMeetingView } from "./views.server";

const minutesInDay = 24 * 60;
/** A shorter meeting is drawn this long, so that it can be read and tapped. */
const shortestDrawn = 30;
const shownInMonthCell = 4;

function frameOf(layout: "week" | "month", chosen: Day) {
  if (layout === "week") {
    const first = mondayOf(chosen);
    return { first, last: addDays(first, 6), previous: addDays(chosen, -7), next: addDays(chosen, 7) };
  }
  const next = firstOfMonth(chosen, 1);
  const last = addDays(mondayOf(addDays(next, -1)), 6);
  return { first: mondayOf(firstOfMonth(chosen)), last, previous: firstOfMonth(chosen, -1), next };
}

/** Where a meeting stands on one day's column. One that crosses midnight has a piece on each day. */
function pieceOn(column: Day, timeZone: string, { startsAt, endsAt }: Span): Stretch {
  const [start, end] = [wallClockIn(timeZone, startsAt), wallClockIn(timeZone, endsAt)];
  const from = Math.min(start.day < column ? 0 : toMinutes(start.time), minutesInDay - shortestDrawn);
  return {
    from,
    until: Math.max(end.day > column ? minutesInDay : toMinutes(end.time), from + shortestDrawn),
  };
}

/** The week or the month around a day, on the reader's clock. */
export const getCalendar = defineOperation({
  needs: "meetings:list",
  input: meetingFilters
    .pick({ attendee: true })
    .extend({ layout: optional(z.enum(["week", "month"])), day: optional(day) }),

  async run(context, input) {
    const { db, actor, firm } = context;
    const [now, timeZone] = [context.now(), timeZoneOf(context)];
    const present = wallClockIn(timeZone, now);
    const [layout, chosen] = [input.layout ?? "week", input.day ?? present.day];
    const { first, last, previous, next } = frameOf(layout, chosen);
    const spanOfDays = (from: Day, until: Day): Span => ({
      startsAt: instantIn(timeZone, from),
      endsAt: instantIn(timeZone, until, "24:00"),
    });

    const where = await matchMeetings(context, { attendee: input.attendee, show: "standing" });
    const [rows, holidays] = await Promise.all([
      selectMeetings(db, actor, and(where, overlaps(spanOfDays(first, last)))).orderBy(
        meetings.startsAt,
        meetings.id,
      ),
      findHolidays(context, first, last),
    ]);

    const days = listDays(first, last).map((each) => {
      const { startsAt, endsAt } = spanOfDays(each, each);
      const own = rows.filter(({ meeting }) => meeting.startsAt < endsAt && meeting.endsAt > startsAt);
      const shown = layout === "month" && each !== chosen ? own.slice(0, shownInMonthCell) : own;
      const pieces = shown.map((row) => ({
        meeting: toMeetingView(row, now),
        ...pieceOn(each, timeZone, row.meeting),
      }));
      return {
        day: each,
        holiday: holidays.get(each) ?? null,
        isOpen: !holidays.has(each) && firm.businessHours.some(({ weekday }) => weekday === weekdayOf(each)),
        total: own.length,
        entries: assignLanes(pieces),
      };
    });

    const stretches = [
      { from: 8 * 60, until: 18 * 60 },
      ...firm.businessHours.map(({ from, until }) => ({ from: toMinutes(from), until: toMinutes(until) })),
      ...days.flatMap(({ entries }) => entries),
    ];
    const hours = {
      from: Math.floor(Math.min(...stretches.map(({ from }) => from)) / 60),
      until: Math.ceil(Math.max(...stretches.map(({ until }) => until)) / 60),
    };
    return {
      layout,
      chosen,
      previous,
      next,
      days,
      hours,
      today: present.day,
      nowMinutes: toMinutes(present.time),
    };
  },
});
