import { and, desc, eq, gt, type SQL } from "drizzle-orm";
import { z } from "zod";
import { meetings } from "~db/schema/meetings";
import { ownContactId } from "~/access/actor";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import { findVisibleContact } from "~/features/contacts/records.server";
import { setPreferences } from "~/features/users/preferences.server";
import { localeFor } from "~/i18n/languages";
import { timeZoneByAnyName } from "~/platform/input/moments.server";
import { found } from "~/platform/refusal";
import { listTimeZones } from "~/platform/time-zones.server";
import { findContactZone } from "../guests.server";
import { stands } from "../records.server";
import { selectMeetings, sharedView, toSharedView } from "../views.server";
import { wordDate, wordTime, wordZone } from "../wording";
import { listHosts } from "./hosts.server";

/** So that one person cannot hold an adviser's whole week. */
export const bookingLimit = 2;

export const ownMeetingView = sharedView.extend({
  status: z.enum(["coming", "under_way", "over", "cancelled"]),
  canMove: z.boolean(),
});
export type OwnMeetingView = z.infer<typeof ownMeetingView>;

async function listOwnViews(context: Context, where?: SQL): Promise<OwnMeetingView[]> {
  const now = context.now();
  const rows = await selectMeetings(context.db, context.actor, where)
    .orderBy(desc(meetings.startsAt))
    .limit(100);
  const views: OwnMeetingView[] = [];
  for (const selected of rows) {
    const { cancelledAt, startsAt, endsAt, isSelfBooked, hostId } = selected.meeting;
    const status = cancelledAt
      ? "cancelled"
      : endsAt <= now
        ? "over"
        : startsAt <= now
          ? "under_way"
          : "coming";
    const canMove = status === "coming" && isSelfBooked && (await listHosts(context, hostId)).length > 0;
    views.push({ ...toSharedView(selected), status, canMove });
  }
  return views;
}

export const getOwnView = async (context: Context, meetingId: string): Promise<OwnMeetingView> =>
  found(await listOwnViews(context, eq(meetings.id, meetingId)));

export const countBookings = ({ db, actor, now }: Context): Promise<number> =>
  db.$count(
    meetings,
    and(
      eq(meetings.contactId, ownContactId(actor)),
      meetings.isSelfBooked,
      stands,
      gt(meetings.startsAt, now()),
    ),
  );

export const findOwnZone = ({ db, firm, actor }: Context): Promise<string> =>
  findContactZone(db, firm, ownContactId(actor));

/** The latest hundred, latest first. */
export const listOwnMeetings = defineOperation({
  needs: "portal",
  input: noInput,

  async run(context) {
    const { archivedAt } = await findVisibleContact(context.db, context.actor, ownContactId(context.actor));
    const hasHost = !archivedAt && (await listHosts(context)).length > 0;
    const isAtLimit = (await countBookings(context)) >= bookingLimit;
    return {
      meetings: await listOwnViews(context),
      timeZone: await findOwnZone(context),
      booking: !hasHost ? ("closed" as const) : isAtLimit ? ("atLimit" as const) : ("open" as const),
    };
  },
});

/** Worded here, to keep the portal's first page light. */
export const getNextMeeting = defineOperation({
  needs: "portal",
  input: noInput,

  async run(context) {
    const { db, actor, firm, language, now } = context;
    const [next] = await selectMeetings(db, actor, and(stands, gt(meetings.endsAt, now())))
      .orderBy(meetings.startsAt)
      .limit(1);
    if (!next) return null;

    const { title, startsAt } = next.meeting;
    const clock = { locale: localeFor(language, firm.locale), timeZone: await findOwnZone(context) };
    return {
      title,
      when: `${wordDate(clock, startsAt)}, ${wordTime(clock, startsAt)}`,
      zone: wordZone(clock, startsAt),
    };
  },
});

export const listZoneChoices = defineOperation({
  needs: "portal",
  input: noInput,
  run: ({ language }) => Promise.resolve(listTimeZones(language)),
});

/** It is the account's own preference, so the rest of the portal follows it too. */
export const chooseOwnZone = defineOperation({
  needs: "portal",
  input: z.object({ timeZone: timeZoneByAnyName }),
  run: (context, choice) => setPreferences(context, choice),
});
