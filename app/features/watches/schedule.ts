/** How often a watch may be checked, in minutes. */
export const intervals = { quarterHour: 15, hour: 60, sixHours: 360, day: 1440, week: 10_080 } as const;

export const intervalNames = Object.keys(intervals) as (keyof typeof intervals)[];

/** One failure is often a site's bad minute, which is not worth telling anyone. */
export const failuresToBreak = 3;

/** The wait doubles with each failure. It starts from an hour at most, so that a weekly watch does not take a month to break. */
export function minutesToNextCheck(everyMinutes: number, failures: number): number {
  if (failures === 0) return everyMinutes;
  return Math.min(
    Math.min(everyMinutes, intervals.hour) * 2 ** failures,
    Math.max(everyMinutes, intervals.day),
  );
}
