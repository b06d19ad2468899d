import type { OpeningHours } from "~db/schema/firm";
import { definePublicOperation, noInput } from "~/access/operation.server";
import { formatPhone } from "~/features/contacts/phones.server";
import { localeFor, localize } from "~/i18n/languages";

interface HoursLine {
  days: string;
  hours: string[];
}

/** A line for each run of consecutive weekdays that keep the same hours. */
export function describeHours(week: OpeningHours[], locale: string): HoursLine[] {
  const dayNames = new Intl.DateTimeFormat(locale, { weekday: "long", timeZone: "UTC" });
  const clock = new Intl.DateTimeFormat(locale, { timeStyle: "short", timeZone: "UTC" });
  // 2024 began on a Monday.
  const nameDay = (weekday: number): string => dayNames.format(Date.UTC(2024, 0, weekday));
  const nameTime = (time: string): string => clock.format(Date.parse(`2024-01-01T${time}Z`));

  const runs: { first: number; last: number; hours: string[] }[] = [];
  for (let weekday = 1; weekday <= 7; weekday++) {
    const hours = week
      .filter((stretch) => stretch.weekday === weekday)
      .sort((one, other) => one.from.localeCompare(other.from))
      .map(({ from, until }) => `${nameTime(from)} – ${nameTime(until)}`);
    const run = runs.at(-1);
    if (run?.hours.join() === hours.join()) run.last = weekday;
    else runs.push({ first: weekday, last: weekday, hours });
  }
  return runs
    .filter(({ hours }) => hours.length > 0)
    .map(({ first, last, hours }) => ({ days: [...new Set([first, last])].map(nameDay).join(" – "), hours }));
}

/** What the firm has chosen to tell the public. */
export const getPublicPage = definePublicOperation({
  input: noInput,

  run({ firm, language }) {
    const { publicEmail: email, publicPhone: phone, publicAddress: address } = firm;
    // An installation starts with office hours, which are no claim of the firm's until it can be reached.
    const week = (email ?? phone ?? address) ? firm.businessHours : [];
    return Promise.resolve({
      introduction: localize(firm.introductions, language),
      email,
      phone: phone && { dialled: phone.replace(/[^\d+]/g, ""), shown: formatPhone(phone) },
      address,
      hours: describeHours(week, localeFor(language, firm.locale)),
    });
  },
});
