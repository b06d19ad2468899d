import { useLoaderData } from "@remix-run/react";
import {
  HolidaysSection,
  HoursSection,
  RemindersSection,
} from "~/features/firm/components/calendar-sections";
import { SettingsHeader } from "~/features/firm/components/settings-header";
import {
  addHoliday,
  listComingHolidays,
  removeHoliday,
  saveHolidayCountry,
} from "~/features/firm/holidays.server";
import { saveBusinessHours } from "~/features/firm/hours.server";
import { saveReminderDays } from "~/features/firm/reminder-days.server";
import { getSettings } from "~/features/firm/settings.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "settings", i18n: ["firm"] };

export const loader = loadPage("staff", { settings: getSettings, holidays: listComingHolidays });

export const action = submitForm("staff", {
  saveHours: intent(saveBusinessHours, { notice: "common.saved" }),
  saveReminderDays: intent(saveReminderDays, { notice: "common.saved" }),
  saveHolidayCountry: intent(saveHolidayCountry, { notice: "common.saved" }),
  addHoliday: intent(addHoliday, { notice: "common.saved" }),
  removeHoliday: intent(removeHoliday),
});

export default function HoursSettings() {
  const { settings, holidays } = useLoaderData<typeof loader>();
  return (
    <>
      <SettingsHeader />
      <HoursSection settings={settings} />
      <RemindersSection settings={settings} />
      <HolidaysSection country={settings.holidayCountry} {...holidays} />
    </>
  );
}
