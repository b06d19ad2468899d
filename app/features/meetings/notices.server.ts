import { eq } from "drizzle-orm";
import { meetings } from "~db/schema/meetings";
import { notify } from "~/features/notifications/notify.server";
import { localeFor } from "~/i18n/languages";
import { defineSubscriber } from "~/platform/events/drain.server";
import { getFirm } from "~/platform/firm.server";
import { listGuests, pathFor } from "./guests.server";
import { loadMeetings, staffOf } from "./records.server";
import { getFormat } from "./wording";

const rules = {
  "meeting.scheduled": "meetingScheduled",
  "meeting.joined": "meetingScheduled",
  "meeting.moved": "meetingMoved",
  "meeting.cancelled": "meetingCancelled",
  "meeting.reminded": "meetingNear",
} as const;

export const tellGuests = defineSubscriber({
  on: ["meeting.scheduled", "meeting.joined", "meeting.moved", "meeting.cancelled", "meeting.reminded"],

  async react(tx, event) {
    const [meeting] = await loadMeetings(tx, eq(meetings.id, event.meetingId));
    if (!meeting || meeting.endsAt <= event.at) return;

    const firm = await getFirm(tx);
    const audience =
      event.type === "meeting.joined"
        ? { userIds: [event.userId] }
        : { userIds: staffOf(meeting), contactId: meeting.contactId };

    for (const guest of await listGuests(tx, firm, meeting, audience)) {
      const { userId, timeZone } = guest;
      if (!userId) continue;
      await notify(tx, event, {
        rule: rules[event.type],
        userId,
        link: pathFor(guest, meeting),
        describe(language) {
          const clock = { locale: localeFor(language, firm.locale), timeZone };
          const format = getFormat(clock, { dateStyle: "medium", timeStyle: "short" });
          return `${meeting.title} · ${format.format(meeting.startsAt)}`;
        },
      });
    }
  },
});
