import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "~/platform/days";
import { listDays, weekdayOf } from "~/platform/weeks";
import { anAdministrator } from "../../../test/support/people";
import { addBusinessDays, findHolidays } from "./business-days.server";
import { addHoliday } from "./holidays.server";

test("business days skip weekends, Colombia's holidays and the firm's own", async () => {
  const admin = await anAdministrator();
  // Monday 23 March is Saint Joseph's, and 2 and 3 April are in Holy Week.
  expect(await addBusinessDays(admin, "2026-03-20", 1)).toBe("2026-03-24");
  expect(await addBusinessDays(admin, "2026-03-31", 2)).toBe("2026-04-06");
  await addHoliday(admin, { day: "2026-04-06", name: "Retiro" });
  expect(await addBusinessDays(admin, "2026-03-31", 2)).toBe("2026-04-07");
  expect(await addBusinessDays(admin, "2026-12-31", 1)).toBe("2027-01-04");
});

test("the count ends on the last of exactly that many open days, whichever weekdays the firm keeps", async () => {
  const admin = await anAdministrator();
  const closed = await findHolidays(admin, "2026-01-01", "2029-12-31");
  const weeks = fc.subarray([1, 2, 3, 4, 5, 6, 7], { minLength: 1 });

  await fc.assert(
    fc.asyncProperty(weeks, fc.nat(365), fc.integer({ min: 1, max: 40 }), async (week, offset, count) => {
      const businessHours = week.map((weekday) => ({ weekday, from: "08:00", until: "12:00" }));
      const start = addDays("2026-01-01", offset);
      const end = await addBusinessDays({ ...admin, firm: { ...admin.firm, businessHours } }, start, count);
      const open = listDays(addDays(start, 1), end).filter(
        (day) => week.includes(weekdayOf(day)) && !closed.has(day),
      );
      expect([open.length, open.at(-1)]).toEqual([count, end]);
    }),
    { numRuns: 60 },
  );
});
