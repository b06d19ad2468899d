/** Whom a workflow would affect. It writes nothing. */
import { and, eq, isNull, sql, type SQL } from "drizzle-orm";
import { contacts } from "~db/schema/contacts";
import { events } from "~db/schema/events";
import type { Trigger } from "~db/workflow-definition";
import { authorize } from "~/access/actor";
import { defineOperation, today, type Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { obstacleFor } from "~/features/outreach/reach-out.server";
import type { Obstacle } from "~/features/outreach/reasons";
import { translators } from "~/i18n/translate.server";
import { addDays, daysFrom, type Day } from "~/platform/days";
import { flag } from "~/platform/input/fields.server";
import { pagingFields } from "~/platform/paging/fields.server";
import { mapPage, paginate } from "~/platform/paging/paginate.server";
import { loadChoices } from "./choices.server";
import { findUnmet, needOf } from "./condition-fields.server";
import { isMessage } from "./kinds";
import { isTimed, selectOccasions } from "./occasions.server";
import { needOfTrigger } from "./problems.server";
import { findWorkflow, needs, oneWorkflow } from "./records.server";
import { wordingWith } from "./sentence.server";

const horizonDays = 30;

/** Dates and silences are looked for in the coming days. An event is tried on those of the last days. */
function selectCases(context: Context, trigger: Trigger): SQL {
  const day = today(context);
  const now = context.now().toISOString();
  if (isTimed(trigger))
    return sql`select contact_id, key, day, occasion, ${now}::timestamptz from (${selectOccasions(context, trigger, day, addDays(day, horizonDays))}) as due`;
  if (trigger.kind === "watch")
    return sql`select ${contacts.id}, ${contacts.id}::text, ${day}::date, '{}'::jsonb, ${now}::timestamptz from ${contacts}`;
  return sql`
    select ${events.contactId}, ${events.id}::text, (${events.at} at time zone ${context.firm.timeZone})::date, ${events.data}, ${events.at}
    from ${events}
    where ${events.type} = ${trigger.event} and ${events.source} <> 'import' and ${events.at} >= ${daysFrom(context.now(), -horizonDays).toISOString()}`;
}

export const dryRun = defineOperation({
  needs: [needs, "customers:list"],
  input: oneWorkflow.extend({ ...pagingFields, leftOut: flag }),

  async run(context, { workflowId, leftOut, ...paging }) {
    const { db, actor, language } = context;
    const { trigger, conditions, actions } = await findWorkflow(db, workflowId);
    authorize(actor, [needOfTrigger(trigger), conditions.map(needOf)]);
    const { wordCondition } = wordingWith(context, await loadChoices(context));

    const cases = sql`(${selectCases(context, trigger)}) as cases (contact_id, key, day, occasion, since)`;
    const unmet = await findUnmet(context, conditions, {
      occasion: sql`cases.occasion`,
      since: sql`cases.since`,
    });
    const isLive =
      trigger.kind === "event" && trigger.event === "contact.archived"
        ? isNull(contacts.restrictedAt)
        : isNull(contacts.archivedAt);
    const isCase = and(eq(contacts.id, sql`cases.contact_id`), visibleTo(actor, contacts.id), isLive);
    const obstacles = actions
      .filter(isMessage)
      .map(({ kind, purpose }) => obstacleFor(kind === "mail" ? "email" : kind, purpose));
    const [day, key] = [sql<Day>`to_char(cases.day, 'YYYY-MM-DD')`, sql<string>`cases.key`];

    const [totals] = await db
      .select({
        affected: sql<number>`count(*) filter (where ${unmet} is null)::int`,
        all: sql<number>`count(*)::int`,
      })
      .from(contacts)
      .innerJoin(cases, isCase);
    const page = await paginate(db, {
      paging,
      order: { key: day, id: key, descending: trigger.kind === "event" },
      select: (within) =>
        db
          .select({
            key,
            day,
            id: contacts.id,
            name: contacts.name,
            unmet,
            obstacles: sql<(Obstacle | null)[]>`array[${sql.join(obstacles, sql`, `)}]::text[]`,
          })
          .from(contacts)
          .innerJoin(cases, isCase)
          .where(and(leftOut ? sql`${unmet} is not null` : sql`${unmet} is null`, within)),
      placeOf: (row) => [row.day, row.key],
    });

    const { t } = translators[language];
    return {
      kind: trigger.kind,
      days: horizonDays,
      affected: totals?.affected ?? 0,
      leftOut: (totals?.all ?? 0) - (totals?.affected ?? 0),
      page: mapPage(page, ({ unmet, obstacles, ...row }) => {
        const condition = unmet === null ? undefined : conditions[unmet];
        const held = [...new Set(obstacles)].flatMap((reason) =>
          reason ? t("workflows:notes.refused", { reason: t(`outreach:reasons.${reason}`) }) : [],
        );
        return {
          ...row,
          remarks: condition ? [t("workflows:notes.unmet", { condition: wordCondition(condition) })] : held,
        };
      }),
    };
  },
});
