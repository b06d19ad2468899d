import { eq, gte } from "drizzle-orm";
import { z } from "zod";
import { holidays } from "~db/schema/firm";
import { defineOperation, noInput, today } from "~/access/operation.server";
import { addDays } from "~/platform/days";
import { listChanges } from "~/platform/events/changes";
import { recordEvent } from "~/platform/events/record.server";
import { day, optional, text } from "~/platform/input/fields.server";
import { invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { changeFirm } from "./change-firm.server";
import { listCalendarCountries, listPublicHolidays } from "./public-holidays.server";
import { nameCodes } from "./region.server";

export const listComingHolidays = defineOperation({
  needs: "settings:manage",
  input: noInput,

  async run(context) {
    const { db, firm, language } = context;
    const from = today(context);
    const own = await db.select().from(holidays).where(gte(holidays.day, from));
    const national = await listPublicHolidays(firm.holidayCountry, from, addDays(from, 364), language);
    return {
      countries: nameCodes(await listCalendarCountries(), "region", language),
      coming: [
        ...national.map((holiday) => ({ ...holiday, isOwn: false })),
        ...own.map((holiday) => ({ ...holiday, isOwn: true })),
      ].sort((one, other) => one.day.localeCompare(other.day)),
    };
  },
});

export const saveHolidayCountry = defineOperation({
  needs: "settings:manage",
  input: z.object({ holidayCountry: optional(text(10)) }),

  async run(context, { holidayCountry = null }) {
    if (holidayCountry && !(await listCalendarCountries()).includes(holidayCountry))
      throw invalidField("holidayCountry", "firm.notOffered");
    await changeFirm(context, () => ({ holidayCountry }));
  },
});

export const addHoliday = defineOperation({
  needs: "settings:manage",
  input: z.object({ day, name: text(120) }),

  run: (context, holiday) =>
    transact(context.db, async (tx) => {
      if (holiday.day < today(context)) throw invalidField("day", "firm.pastDay");
      const [added] = await tx.insert(holidays).values(holiday).onConflictDoNothing().returning();
      if (!added) throw invalidField("day", "firm.holidayTaken");
      const changes = listChanges({}, { name: added.name });
      await recordEvent(tx, context, { type: "firm.holidayAdded", dueOn: added.day }, changes);
    }),
});

export const removeHoliday = defineOperation({
  needs: "settings:manage",
  input: z.object({ day }),

  run: (context, input) =>
    transact(context.db, async (tx) => {
      const [removed] = await tx.delete(holidays).where(eq(holidays.day, input.day)).returning();
      if (!removed) return;
      const changes = listChanges({ name: removed.name }, {});
      await recordEvent(tx, context, { type: "firm.holidayRemoved", dueOn: removed.day }, changes);
    }),
});
