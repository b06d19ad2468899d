import type { Context } from "~/access/operation.server";
import { timeZoneOf } from "~/access/time-zone.server";
import { findOpening } from "~/features/firm/business-days.server";
import { addDays, daysFrom, minutesFrom, type Day } from "~/platform/days";
import { requireInstant } from "~/platform/input/moments.server";
import { invalidField } from "~/platform/refusal";
import { instantIn, wallClockIn, type Time } from "~/platform/wall-clock";
import { weekdayOf } from "~/platform/weeks";

export const laterChoices = ["hour", "nextDay", "nextWeek"] as const;

interface When {
  until?: (typeof laterChoices)[number] | null;
  day?: Day | null;
  time?: Time | null;
}

/** A moment ahead: typed on the user's own clock, or one of the ready choices. */
export async function readLaterMoment(context: Context, { until, day, time }: When): Promise<Date> {
  const now = context.now();
  if (until === "hour") return minutesFrom(now, 60);
  if (until) {
    const { timeZone } = context.firm;
    const today = wallClockIn(timeZone, now).day;
    const from = instantIn(timeZone, addDays(today, until === "nextDay" ? 1 : 8 - weekdayOf(today)));
    return (await findOpening(context, from)) ?? from;
  }

  if (!time) throw invalidField("time", "input.required");
  const zone = timeZoneOf(context);
  const today = wallClockIn(zone, now).day;
  if (day && day < today) throw invalidField("day", "chats.dayPassed");
  const moment = requireInstant(zone, day ?? today, time, "time");
  if (moment <= now) throw invalidField("time", "chats.notAhead");
  if (moment > daysFrom(now, 366)) throw invalidField("day", "chats.tooFarAhead");
  return moment;
}
