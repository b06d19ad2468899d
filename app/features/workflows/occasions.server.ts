/** The dates and silences that set workflows off, each as a query of `contact_id`, `key`, `day` and `occasion`. */
import { sql, type SQL } from "drizzle-orm";
import { chats } from "~db/schema/chats";
import { contracts, instalments } from "~db/schema/contracts";
import { documents, documentVersions } from "~db/schema/documents";
import { events } from "~db/schema/events";
import { meetings } from "~db/schema/meetings";
import { proceedings, steps } from "~db/schema/proceedings";
import { users } from "~db/schema/users";
import type { Occasion, Trigger } from "~db/workflow-definition";
import type { Visit } from "~/access/operation.server";
import { isUnpaid } from "~/features/contracts/records.server";
import { joinsCurrentVersion } from "~/features/documents/views.server";
import { addDays, dayIn, minutesFrom, type Day } from "~/platform/days";
import { instantIn } from "~/platform/wall-clock";

type TimedTrigger = Extract<Trigger, { kind: "date" | "silence" }>;

export const isTimed = (trigger: Trigger): trigger is TimedTrigger =>
  trigger.kind === "date" || trigger.kind === "silence";

/** A day's runs start at this hour on the firm's clock, so that nobody is written to at midnight. */
const startingHour = 8;

export const workingDay = ({ firm, now }: Visit): Day =>
  dayIn(firm.timeZone, minutesFrom(now(), -60 * startingHour));

const dayOf = ({ firm }: Visit, instant: SQL): SQL => sql`(${instant} at time zone ${firm.timeZone})::date`;

/** Each gives the contact, the id of the thing, its date, and the ids that a mail about it needs. */
const dates = {
  // A paper that several proceedings reuse expires once.
  document: () => sql`
    select ${documents.contactId}, coalesce(${documentVersions.reusedFrom}, ${documents.id}), ${documentVersions.expiresOn},
      jsonb_build_object('documentId', ${documents.id}, 'proceedingId', ${proceedings.id})
    from ${documents} join ${documentVersions} on ${joinsCurrentVersion}
    join ${steps} on ${steps.id} = ${documents.stepId} and ${steps.status} <> 'skipped'
    join ${proceedings} on ${proceedings.id} = ${steps.proceedingId} and ${proceedings.status} = 'open'
    where ${documents.status} in ('approved', 'requested')`,

  instalment: () => sql`
    select ${contracts.contactId}, ${contracts.id} || '/' || ${instalments.number}, ${instalments.dueOn},
      jsonb_build_object('contractId', ${contracts.id}, 'instalmentId', ${instalments.id})
    from ${instalments} join ${contracts} on ${contracts.id} = ${instalments.contractId}
    where ${contracts.status} = 'accepted' and ${isUnpaid}`,

  step: () => sql`
    select ${steps.contactId}, ${steps.id}, ${steps.dueOn},
      jsonb_build_object('stepId', ${steps.id}, 'proceedingId', ${proceedings.id})
    from ${steps} join ${proceedings} on ${proceedings.id} = ${steps.proceedingId}
    where ${steps.status} in ('pending', 'active') and ${proceedings.status} = 'open'`,

  meeting: (visit: Visit) => sql`
    select ${meetings.contactId}, ${meetings.id}, ${dayOf(visit, sql`${meetings.startsAt}`)},
      jsonb_build_object('meetingId', ${meetings.id})
    from ${meetings}
    where ${meetings.contactId} is not null and ${meetings.cancelledAt} is null`,
};

/** Each contact's last sign of life, among those who have given one since that day. An import is none. */
function selectLastHeard(visit: Visit, from: Day): SQL {
  const since = instantIn(visit.firm.timeZone, from).toISOString();
  return sql`
    select contact_id, contact_id, ${dayOf(visit, sql`max(at)`)}, '{}'::jsonb
    from (
      select ${chats.contactId}, ${chats.lastInboundAt} from ${chats} where ${chats.lastInboundAt} >= ${since}
      union all
      select ${events.contactId}, ${events.at} from ${events}
      where ${events.at} >= ${since} and ${events.type} in ('contact.created', 'contact.inquired') and ${events.source} <> 'import'
      union all
      select ${users.contactId}, ${events.at} from ${events} join ${users} on ${users.id} = ${events.actorId}
      where ${events.at} >= ${since}
    ) as heard (contact_id, at)
    where contact_id is not null group by contact_id`;
}

/** How many days ahead of its date a trigger acts. */
export const leadOf = (trigger: TimedTrigger): number =>
  trigger.kind === "date" ? trigger.daysBefore : -trigger.days;

/** Those whose day to act falls between two days, both included. Its `occasion` has their own date as `dueOn`. */
export function selectOccasions(visit: Visit, trigger: TimedTrigger, from: Day, until: Day): SQL {
  const lead = leadOf(trigger);
  const [first, last] = [addDays(from, lead), addDays(until, lead)];
  const source = trigger.kind === "date" ? dates[trigger.date](visit) : selectLastHeard(visit, first);
  return sql`
    select distinct on (key) contact_id, subject || '@' || due_on as key, due_on - ${lead}::int as day,
      ids || jsonb_build_object('subject', subject, 'dueOn', due_on) as occasion
    from (${source}) as dated (contact_id, subject, due_on, ids)
    where due_on between ${first} and ${last}`;
}

/** Whether a run's date still stands: the instalment is unpaid and unmoved, the contact still silent. */
export async function stillStands(
  visit: Visit,
  trigger: TimedTrigger,
  contactId: string,
  { subject, dueOn }: Occasion,
): Promise<boolean> {
  const day = addDays(String(dueOn), -leadOf(trigger));
  const rows = await visit.db.execute(sql`
    select 1 from (${selectOccasions(visit, trigger, day, day)}) as due
    where contact_id = ${contactId} and occasion ->> 'subject' = ${subject}`);
  return rows.length > 0;
}
