import { sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { contacts } from "~db/schema/contacts";
import { contracts } from "~db/schema/contracts";
import { inquiries } from "~db/schema/inquiries";
import { pageViews } from "~db/schema/page-views";
import { visits } from "~db/schema/visits";
import { can, type Need } from "~/access/actor";
import { today, type Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { inquiryVisibleTo } from "~/features/leads/inquiry-reach.server";
import { publicPages } from "~/features/page-views/pages";
import { listsOf } from "../figures/lists.server";
import { dayOf, ofContact, selectEntries, type Source } from "../figures/sources.server";

export const ageBands = { under25: 25, under35: 35, under45: 45, under55: 55, older: 1000 };

function sourceFor(
  needs: Need,
  select: (context: Context) => SQL,
  measure: Source["measure"] = "count",
): Source {
  return { measure, select: (context) => (can(context.actor, needs) ? select(context) : null) };
}

/** A stranger's row has no contact, so the rule shows it only to those who see everyone. */
const visibleViews = ({ actor }: Context): SQL => sql`${pageViews}
  left join ${contacts} on ${contacts.id} = ${pageViews.contactId}
  where ${visibleTo(actor, pageViews.contactId)}`;

const isKnown = sql`${contacts.id} is not null`;

/** One row for each visitor on each day. */
const visitorsBy = (
  facet: (context: Context) => SQL,
  where = sql`true`,
  needs: Need = "customers:list",
): Source =>
  sourceFor(needs, (context) =>
    selectEntries(
      {
        ...ofContact,
        id: sql`${pageViews.day} || ${pageViews.visitorKey}`,
        kind: "visitor",
        day: pageViews.day,
        facet: facet(context),
      },
      sql`${visibleViews(context)} and ${where} group by ${pageViews.day}, ${pageViews.visitorKey}, ${contacts.id}`,
    ),
  );

const language = (): SQL => sql`min(${pageViews.language})`;

function ageBand(context: Context): SQL {
  const age = sql`extract(year from age(${today(context)}::date, ${contacts.birthDate}))`;
  const bands = Object.entries(ageBands).map(([band, below]) => sql`when ${age} < ${below} then ${band}`);
  return sql`case ${sql.join(bands, sql` `)} else 'unknown' end`;
}

/** Contacts by the day on which they were added, so that each stage of the funnel is a part of the one before. */
function newContacts(reached?: SQLWrapper): Source {
  const hasReached = reached
    ? sql`exists (select from ${contracts} where ${contracts.contactId} = ${contacts.id} and ${reached} is not null)`
    : sql`true`;
  return sourceFor(reached ? ["customers:list", "contracts:list"] : "customers:list", (context) =>
    selectEntries(
      { ...ofContact, id: contacts.id, kind: "contact", day: dayOf(context, contacts.createdAt) },
      sql`${contacts} where ${contacts.archivedAt} is null and ${visibleTo(context.actor, contacts.id)} and ${hasReached}`,
    ),
  );
}

export const analyticsLists = listsOf("analytics", {
  visitors: visitorsBy(language),
  publicVisitors: visitorsBy(
    language,
    sql`not ${isKnown} and ${pageViews.page} in ${publicPages}`,
    "customers:all",
  ),
  returns: visitorsBy(
    () => sql`case when bool_or(${pageViews.isReturning}) then 'returning' else 'new' end`,
    isKnown,
  ),
  genders: visitorsBy(() => sql`coalesce(${contacts.gender}, 'unknown')`, isKnown),
  ages: visitorsBy(ageBand, isKnown),

  pageViews: sourceFor(
    "customers:list",
    (context) => {
      const { day, page, visitorKey, views } = pageViews;
      const id = sql`${day} || ${visitorKey} || ${page}`;
      return selectEntries(
        { ...ofContact, id, kind: "view", day, facet: page, quantity: views },
        visibleViews(context),
      );
    },
    "sum",
  ),

  signIns: sourceFor("customers:list", (context) =>
    selectEntries(
      { ...ofContact, id: visits.id, kind: "signIn", day: dayOf(context, visits.at), at: visits.at },
      sql`${visits} left join ${contacts} on ${contacts.id} = ${visits.contactId}
        where ${visibleTo(context.actor, visits.contactId)}`,
    ),
  ),

  inquiries: sourceFor("inquiries:list", (context) =>
    selectEntries(
      {
        id: inquiries.id,
        kind: "inquiry",
        day: dayOf(context, inquiries.createdAt),
        contact: sql`concat_ws(' ', ${inquiries.firstName}, ${inquiries.lastName})`,
        link: sql`'/admin/lead-inquiries/' || ${inquiries.id}`,
      },
      sql`${inquiries} where ${inquiries.status} <> 'spam' and ${inquiryVisibleTo(context.actor)}`,
    ),
  ),

  newContacts: newContacts(),
  offered: newContacts(sql`coalesce(${contracts.sentAt}, ${contracts.acceptedAt})`),
  signed: newContacts(contracts.acceptedAt),

  conversions: sourceFor("contracts:list", (context) =>
    selectEntries(
      {
        id: contracts.id,
        kind: "contract",
        day: dayOf(context, contracts.acceptedAt),
        title: contracts.number,
        contact: contacts.name,
        link: sql`'/admin/contracts/' || ${contracts.id}`,
      },
      sql`${contracts} left join ${contacts} on ${contacts.id} = ${contracts.contactId}
        where ${contracts.acceptedAt} is not null and ${visibleTo(context.actor, contracts.contactId)}`,
    ),
  ),
});
