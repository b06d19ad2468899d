import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseVideoId, videoAddress } from "~/platform/video-id";
import { formatDayHours, parseDayHours } from "./opening-hours";

describe("a day's hours", () => {
  const reread = (typed) =>
    parseDayHours(typed)
      ?.map(({ from, until }) => `${from}-${until}`)
      .join(" ") ?? null;

  test.each([
    ["", ""],
    ["8-18", "08:00-18:00"],
    [" 8:00 – 12:30; 14.00 — 18h, ", "08:00-12:30 14:00-18:00"],
    ["8h30-1730", "08:30-17:30"],
    ["8:00 a. m. - 12 PM, 2pm-6:15 p.m.", "08:00-12:00 14:00-18:15"],
    ["12am-24", "00:00-24:00"],
    ...["8", "8-12, 2-6", "18-8", "8-8", "8-25", "8:75-12", "8-12-14", "13pm-14pm", "abierto"].map(
      (typed) => [typed, null],
    ),
  ])("%j is %j", (typed, expected) => expect(reread(typed)).toBe(expected));

  test("are read back as they are written", () => {
    const clockTime = (minutes) =>
      [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
    fc.assert(
      fc.property(fc.uniqueArray(fc.integer({ min: 0, max: 1440 })), (minutes) => {
        const times = minutes.toSorted((one, other) => one - other).map(clockTime);
        const stretches = times.flatMap((until, index) =>
          index % 2 ? { from: times[index - 1], until } : [],
        );
        const week = stretches.map((stretch) => ({ weekday: 3, ...stretch }));
        expect(parseDayHours(formatDayHours(week, 3))).toEqual(stretches);
      }),
    );
  });

  test("come out in order, or not at all", () => {
    fc.assert(
      fc.property(fc.stringMatching(/^(\d{1,2}(:\d\d)?(pm)?-\d{1,2}(pm)?,?){1,3}$/), (typed) => {
        const times = parseDayHours(typed)?.flatMap(({ from, until }) => [from, until]) ?? [];
        expect(times).toEqual(times.toSorted());
      }),
    );
  });
});

describe("a video's id", () => {
  test("is found in every address that YouTube gives", () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[\w-]{11}$/), (id) => {
        for (const typed of [
          id,
          `${videoAddress(id)}?si=abc&t=4`,
          `https://www.youtube.com/watch?list=PL1&v=${id}#t=3`,
          `m.youtube.com/watch?v=${id}`,
          `HTTP://YouTube.com/shorts/${id}/`,
          `https://www.youtube-nocookie.com/embed/${id}`,
        ])
          expect(parseVideoId(typed)).toBe(id);
      }),
    );
  });

  test.each([
    "https://vimeo.com/12345678901",
    "https://notyoutube.com/watch?v=abcdefghijk",
    "https://www.youtube.com/playlist?list=abcdefghijk",
    "https://youtu.be/short",
    "two words",
  ])("is not in %s", (typed) => expect(parseVideoId(typed)).toBeNull());
});
