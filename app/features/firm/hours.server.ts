import { z } from "zod";
import type { OpeningHours } from "~db/schema/firm";
import { defineOperation } from "~/access/operation.server";
import { anyText, failWith } from "~/platform/input/fields.server";
import { changeFirm } from "./change-firm.server";
import { parseDayHours, weekdays } from "./opening-hours";

const dayHours = anyText(200)
  .refine((typed) => parseDayHours(typed) !== null, failWith("firm.hours"))
  .default("");

type WeekField = `weekday${(typeof weekdays)[number]}`;

/** `weekday1` for Monday to `weekday7` for Sunday. A blank one is a closed day. */
export const weekFields = Object.fromEntries(
  weekdays.map((weekday) => [`weekday${weekday}`, dayHours]),
) as Record<WeekField, typeof dayHours>;

export const toOpeningHours = (typed: Record<WeekField, string>): OpeningHours[] =>
  weekdays.flatMap((weekday) =>
    (parseDayHours(typed[`weekday${weekday}`]) ?? []).map((stretch) => ({ weekday, ...stretch })),
  );

export const saveBusinessHours = defineOperation({
  needs: "settings:manage",
  input: z.object(weekFields),
  run: (context, typed) => changeFirm(context, () => ({ businessHours: toOpeningHours(typed) })),
});
