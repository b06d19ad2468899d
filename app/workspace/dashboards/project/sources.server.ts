import { isNull, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { contacts } from "~db/schema/contacts";
import { meetings } from "~db/schema/meetings";
import { deadlines, proceedings, steps } from "~db/schema/proceedings";
import { tasks } from "~db/schema/tasks";
import { users } from "~db/schema/users";
import { idsWhere } from "~db/sql";
import { can } from "~/access/actor";
import { today, type Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { stands } from "~/features/meetings/records.server";
import { responsibleFor } from "~/features/users/assignees.server";
import { workVisibleTo } from "~/features/users/office-work.server";
import { listsOf } from "../figures/lists.server";
import { dayOf, selectEntries, unionOf, type Source } from "../figures/sources.server";
import { spendingSources } from "../spending/sources.server";

/** What a step and a task have in common. */
interface Work {
  openedOn: SQLWrapper;
  closedOn: SQLWrapper;
  dueOn: SQLWrapper;
  isOpen: SQL;
}

/** Which work a source wants, and the day under which it files each. */
type Choice = (work: Work, today: string) => { day: SQLWrapper; where?: SQL };

const isCurrent = isNull(contacts.archivedAt);
/** Every portal account is a user too, and a join need not read those. */
const isOfFirm = sql`${users.kind} in ('administrator', 'staff')`;
const byPerson = { facet: sql`coalesce(${users.id}::text, 'nobody')`, facetName: users.name };
const inProceeding = ({ proceedingId }: { proceedingId: SQLWrapper }) => ({
  contact: contacts.name,
  link: sql`'/admin/proceedings/' || ${proceedingId} || '/steps'`,
});

const visibleSteps = ({ actor }: Context): SQL => sql`${steps}
  join ${contacts} on ${contacts.id} = ${steps.contactId}
  left join ${users} on ${users.id} = ${responsibleFor(steps)} and ${isOfFirm}
  where ${isCurrent} and ${visibleTo(actor, steps.contactId)}`;

const stepAsWork = (context: Context): Work => ({
  openedOn: dayOf(context, steps.startedAt),
  closedOn: dayOf(context, steps.doneAt),
  dueOn: steps.dueOn,
  isOpen: sql`(${steps.status} = 'active' and ${steps.proceedingId} in (${idsWhere(proceedings.id, sql`${proceedings.status} = 'open'`)}))`,
});

function selectSteps(context: Context, choose: Choice): SQL | null {
  if (!can(context.actor, "proceedings:list")) return null;
  const { day, where = sql`${day} is not null` } = choose(stepAsWork(context), today(context));
  return selectEntries(
    { ...byPerson, ...inProceeding(steps), id: steps.id, kind: "step", day, title: steps.name },
    sql`${visibleSteps(context)} and ${where}`,
  );
}

function selectTasks(context: Context, choose: Choice): SQL | null {
  if (!can(context.actor, "tasks:list")) return null;
  const work = {
    openedOn: dayOf(context, tasks.createdAt),
    closedOn: dayOf(context, tasks.doneAt),
    dueOn: tasks.dueOn,
    isOpen: isNull(tasks.doneAt),
  };
  const { day, where = sql`${day} is not null` } = choose(work, today(context));
  const link = sql`'/admin/tasks/' || ${tasks.id}`;
  return selectEntries(
    { ...byPerson, id: tasks.id, kind: "task", day, title: tasks.title, contact: contacts.name, link },
    sql`${tasks} left join ${contacts} on ${contacts.id} = ${tasks.contactId}
      left join ${users} on ${users.id} = ${responsibleFor(tasks)} and ${isOfFirm}
      where ${isCurrent} and ${workVisibleTo(context.actor, tasks.contactId)} and ${where}`,
  );
}

function selectMeetings(context: Context): SQL | null {
  if (!can(context.actor, "meetings:list")) return null;
  const { id, title, startsAt: at } = meetings;
  const link = sql`'/admin/meetings/' || ${id}`;
  return selectEntries(
    { ...byPerson, id, kind: "meeting", day: dayOf(context, at), at, title, contact: contacts.name, link },
    sql`${meetings} join ${users} on ${users.id} = ${meetings.hostId} and ${isOfFirm}
      left join ${contacts} on ${contacts.id} = ${meetings.contactId}
      where ${stands} and ${isCurrent} and ${workVisibleTo(context.actor, meetings.contactId)}`,
  );
}

function selectDeadlines({ actor }: Context): SQL | null {
  if (!can(actor, "proceedings:list")) return null;
  return selectEntries(
    {
      ...inProceeding(deadlines),
      id: deadlines.id,
      kind: "deadline",
      day: deadlines.dueOn,
      title: deadlines.name,
    },
    sql`${deadlines} join ${proceedings} on ${proceedings.id} = ${deadlines.proceedingId}
      join ${contacts} on ${contacts.id} = ${proceedings.contactId}
      where ${deadlines.metAt} is null and ${proceedings.status} = 'open'
        and ${isCurrent} and ${visibleTo(actor, contacts.id)}`,
  );
}

function selectStepDays(context: Context): SQL | null {
  if (!can(context.actor, "proceedings:list")) return null;
  const { openedOn, closedOn: day } = stepAsWork(context);
  const quantity = sql`${day} - ${openedOn}`;
  const { id, name } = steps;
  return selectEntries(
    { ...inProceeding(steps), id, kind: "step", day, title: name, facet: name, facetName: name, quantity },
    sql`${visibleSteps(context)} and ${quantity} is not null`,
  );
}

const selectWork = (context: Context, choose: Choice): SQL | null =>
  unionOf(selectSteps(context, choose), selectTasks(context, choose));

const workWhere = (choose: Choice, isOldestFirst = false): Source => ({
  measure: "count",
  isOldestFirst,
  select: (context) => selectWork(context, choose),
});

export const projectLists = listsOf("project", {
  opened: workWhere(({ openedOn }) => ({ day: openedOn })),
  closed: workWhere(({ closedOn }) => ({ day: closedOn })),
  late: workWhere(({ dueOn, closedOn, isOpen }, day) => ({
    day: dueOn,
    where: sql`${dueOn} < ${day} and (${isOpen} or ${closedOn} > ${dueOn})`,
  })),
  open: workWhere(
    ({ dueOn, openedOn, isOpen }, day) => ({
      day: sql`coalesce(${dueOn}, ${openedOn}, ${day})`,
      where: isOpen,
    }),
    true,
  ),
  overdue: workWhere(
    ({ dueOn, isOpen }, day) => ({ day: dueOn, where: sql`${isOpen} and ${dueOn} < ${day}` }),
    true,
  ),
  schedule: {
    measure: "count",
    isOldestFirst: true,
    select: (context) =>
      unionOf(
        selectWork(context, ({ dueOn, isOpen }) => ({
          day: dueOn,
          where: sql`${isOpen} and ${dueOn} is not null`,
        })),
        selectMeetings(context),
        selectDeadlines(context),
      ),
  },
  stepDays: { measure: "average", select: selectStepDays },
  ...spendingSources,
});
