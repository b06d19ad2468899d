import { and, eq, gt, gte, isNotNull } from "drizzle-orm";
import { ICalEventTransparency, type ICalEventData } from "ical-generator";
import { z } from "zod";
import { contacts } from "~db/schema/contacts";
import { documentVersions } from "~db/schema/documents";
import { calendarFeeds, meetings } from "~db/schema/meetings";
import { deadlines } from "~db/schema/proceedings";
import { tasks } from "~db/schema/tasks";
import { users } from "~db/schema/users";
import { can, type Need } from "~/access/actor";
import { listActors } from "~/access/load-actor.server";
import { definePublicOperation, today, type Context } from "~/access/operation.server";
import { hashSecret } from "~/access/sessions.server";
import { visibleTo } from "~/access/visibility.server";
import { isReliedOn } from "~/features/documents/expiry.server";
import { nameDocument, selectDocuments } from "~/features/documents/views.server";
import { asParameter, toCalendarEntry, writeCalendar } from "~/features/meetings/calendar-entry.server";
import { isAttendedBy, stands } from "~/features/meetings/records.server";
import { selectMeetings } from "~/features/meetings/views.server";
import { languageOfAbsent } from "~/features/notifications/readers.server";
import { selectDeadlines } from "~/features/reminders/due-days.server";
import { matchTasks } from "~/features/tasks/list-tasks.server";
import { selectTasks } from "~/features/tasks/views.server";
import { linkToken } from "~/features/users/one-time-tokens.server";
import { getUser } from "~/features/users/records.server";
import { translators } from "~/i18n/translate.server";
import { addDays, daysFrom, type Day } from "~/platform/days";
import { inOneLine } from "~/platform/one-line";
import { found } from "~/platform/refusal";

const daysKept = 90;

interface DueDay {
  kind: "task" | "deadline" | "expiry";
  id: string;
  day: Day;
  name: string;
  path: string;
}

function toAllDayEntry(
  { settings, language, now }: Context,
  { kind, id, day, name, path }: DueDay,
): ICalEventData {
  return {
    id,
    summary: translators[language].t(`calendar:entries.${kind}`, { name }),
    url: settings.appUrl + path,
    allDay: true,
    start: new Date(day),
    end: new Date(addDays(day, 1)),
    stamp: now(),
    transparency: ICalEventTransparency.TRANSPARENT,
  };
}

async function listMeetingEntries({ db, actor, settings, now }: Context): Promise<ICalEventData[]> {
  const isRecent = gt(meetings.startsAt, daysFrom(now(), -daysKept));
  const rows = await selectMeetings(db, actor, and(stands, isRecent, isAttendedBy([actor.userId])));
  return rows.map(({ meeting, contactName }) =>
    toCalendarEntry(
      meeting,
      inOneLine(meeting.title, contactName),
      `${settings.appUrl}/admin/meetings/${meeting.id}`,
    ),
  );
}

async function listTaskEntries(context: Context): Promise<ICalEventData[]> {
  const where = and(await matchTasks(context, { show: "mine" }), isNotNull(tasks.dueOn));
  const rows = await selectTasks(context.db, context.actor, where);
  return rows.flatMap(({ task: { id, title, dueOn: day }, contact }) =>
    day
      ? toAllDayEntry(context, {
          kind: "task",
          id,
          day,
          name: inOneLine(title, contact?.name),
          path: `/admin/tasks/${id}`,
        })
      : [],
  );
}

/** Of every contact that the user sees, as on Today. */
async function listDeadlineEntries(context: Context): Promise<ICalEventData[]> {
  const where = and(
    visibleTo(context.actor, contacts.id),
    gte(deadlines.dueOn, addDays(today(context), -daysKept)),
  );
  return (await selectDeadlines(context.db, where)).map(
    ({ deadline: { id, name, dueOn, proceedingId }, contact }) =>
      toAllDayEntry(context, {
        kind: "deadline",
        id,
        day: dueOn,
        name: inOneLine(name, contact.name),
        path: `/admin/proceedings/${proceedingId}/steps`,
      }),
  );
}

async function listExpiryEntries(context: Context): Promise<ICalEventData[]> {
  const rows = await selectDocuments(
    context.db,
    context.actor,
    and(isReliedOn, isNotNull(documentVersions.expiresOn)),
  );
  return rows.flatMap(({ document, type, current, about }) => {
    if (!current?.expiresOn) return [];
    const { id } = document;
    const name = inOneLine(nameDocument({ ...document, names: type.names }, context.language), about.name);
    return toAllDayEntry(context, {
      kind: "expiry",
      id,
      day: current.expiresOn,
      name,
      path: `/admin/documents/${id}`,
    });
  });
}

const parts: { needs: Need; list: (context: Context) => Promise<ICalEventData[]> }[] = [
  { needs: "meetings:list", list: listMeetingEntries },
  { needs: "tasks:list", list: listTaskEntries },
  { needs: "proceedings:list", list: listDeadlineEntries },
  { needs: "documents:list", list: listExpiryEntries },
];

/** A calendar program has no session. The link stands for its owner, with the rights that they hold now. */
export const readFeed = definePublicOperation({
  input: z.object({ token: linkToken }),

  async run(visit, { token }) {
    const { db, firm } = visit;
    const { userId } = found(
      await db
        .select()
        .from(calendarFeeds)
        .where(eq(calendarFeeds.secretHash, hashSecret(token))),
    );
    const actor = found(await listActors(db, eq(users.id, userId)));
    const language = languageOfAbsent((await getUser(db, userId)).language, firm);
    const context = { ...visit, actor, language };

    const entries = await Promise.all(
      parts.filter(({ needs }) => can(actor, needs)).map(({ list }) => list(context)),
    );
    return writeCalendar(firm, { name: asParameter(firm.companyName), ttl: 3600, events: entries.flat() });
  },
});
