import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { colombianHours } from "~db/schema/outreach";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import { toOpeningHours, weekFields } from "~/features/firm/hours.server";
import { recordEvent } from "~/platform/events/record.server";
import { flag, wholeNumber } from "~/platform/input/fields.server";
import { invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { readRules, storeRules } from "./timing.server";

/** Ley 2300 de 2023. */
const colombianRules = { hours: colombianHours, skipsHolidays: true, mostPerDay: 1, oneChannelDays: 7 };

export const getRules = defineOperation({
  needs: "campaigns:manage",
  input: noInput,

  async run({ db, firm, language }) {
    const { hours, skipsHolidays, mostPerDay, oneChannelDays } = await readRules(db);
    const rules = { hours, skipsHolidays, mostPerDay, oneChannelDays };
    const countries = new Intl.DisplayNames(language, { type: "region" });
    return {
      ...rules,
      isColombian: isDeepStrictEqual(rules, colombianRules),
      holidayCountry: firm.holidayCountry && countries.of(firm.holidayCountry),
    };
  },
});

const changeRules = (context: Context, rules: typeof colombianRules): Promise<void> =>
  transact(context.db, async (tx) => {
    await storeRules(tx, rules);
    await recordEvent(tx, context, { type: "outreach.rulesChanged" });
  });

export const saveRules = defineOperation({
  needs: "campaigns:manage",
  input: z.object({
    ...weekFields,
    skipsHolidays: flag,
    mostPerDay: wholeNumber(1, 20),
    oneChannelDays: wholeNumber(0, 60),
  }),

  async run(context, { skipsHolidays, mostPerDay, oneChannelDays, ...week }) {
    const hours = toOpeningHours(week);
    if (hours.length === 0) throw invalidField("weekday1", "outreach.noHours");
    await changeRules(context, { hours, skipsHolidays, mostPerDay, oneChannelDays });
  },
});

export const restoreRules = defineOperation({
  needs: "campaigns:manage",
  input: noInput,
  run: (context) => changeRules(context, colombianRules),
});
