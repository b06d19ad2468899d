import { z } from "zod";
import { defineOperation } from "~/access/operation.server";
import { anyText, failWith } from "~/platform/input/fields.server";
import { changeFirm } from "./change-firm.server";
import { parseDayHours, weekdays } from "./opening-hours";

const dayHours = anyText(200)
  .refine((typed) => parseDayHours(typed) !== null, failWith("firm.hours"))
  .default("");

/** Its fields are `weekday1` for Monday to `weekday7` for Sunday. A blank one is a closed day. */
export const saveBusinessHours = defineOperation({
  needs: "settings:manage",
  input: z.object(Object.fromEntries(weekdays.map((weekday) => [`weekday${weekday}`, dayHours]))),

  run: (context, typed) =>
    changeFirm(context, () => ({
      businessHours: weekdays.flatMap((weekday) =>
        (parseDayHours(typed[`weekday${weekday}`] ?? "") ?? []).map((stretch) => ({ weekday, ...stretch })),
      ),
    })),
});
