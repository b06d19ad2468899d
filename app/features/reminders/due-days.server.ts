import { and, between, eq, isNull, lte, or, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { documents, documentVersions } from "~db/schema/documents";
import { deadlines, proceedings } from "~db/schema/proceedings";
import { allOf, idsWhere, isAmongFew } from "~db/sql";
import { defineOperation, today, type Context } from "~/access/operation.server";
import { matchContacts } from "~/features/contacts/search/match-contacts.server";
import { isReliedOn } from "~/features/documents/expiry.server";
import {
  isStillWanted,
  joinsCurrentVersion,
  nameDocument,
  selectDocuments,
} from "~/features/documents/views.server";
import { addDays, type Day } from "~/platform/days";
import { anyText, optional, wholeNumber } from "~/platform/input/fields.server";
import { pagingFields } from "~/platform/paging/fields.server";
import { mapPage, paginate } from "~/platform/paging/paginate.server";
import { daysBetween } from "~/platform/weeks";

/** The deadlines that are still to be met. It applies no visibility rule. */
export function selectDeadlines(db: Database, where: SQL | undefined) {
  return db
    .select({
      deadline: deadlines,
      contact: { id: contacts.id, name: contacts.name, assignedTo: contacts.assignedTo },
    })
    .from(deadlines)
    .innerJoin(proceedings, eq(proceedings.id, deadlines.proceedingId))
    .innerJoin(contacts, eq(contacts.id, proceedings.contactId))
    .where(and(isNull(deadlines.metAt), eq(proceedings.status, "open"), isNull(contacts.archivedAt), where))
    .orderBy(deadlines.dueOn, deadlines.id);
}

/** How long the worker may be down before an approved document that expired meanwhile leaves the list. */
const graceDays = 14;

/**
 * Passes over years of closed cases by indexes. A document that has expired and is still relied on is asked for
 * again within a day, so only a recent expiry can be of an approved one.
 */
function isCandidate(day: Day, until: Day): SQL {
  const { stepId, contactId, status, version } = documents;
  const withOpenCase = idsWhere(proceedings.contactId, eq(proceedings.status, "open"));
  const isRecent = between(documentVersions.expiresOn, addDays(day, -graceDays), until);
  const mayBeWanted = sql`(select ${stepId} is null or ${contactId} in (${withOpenCase})
    from ${documents} where ${joinsCurrentVersion})`;
  const expiring = idsWhere(documentVersions.documentId, and(isRecent, mayBeWanted));
  const askedAgain = idsWhere(documents.id, sql`${status} = 'requested' and ${version} is not null`);
  return isAmongFew(documents.id, sql`${expiring} union all ${askedAgain}`);
}

const expiryFilters = z.object({
  q: optional(anyText(200)),
  days: optional(wholeNumber(1, 3650)).describe("How far ahead to look. By default, 30"),
});

/** The condition for `selectDocuments`. One that has expired stays until its replacement comes. */
async function matchExpiries(context: Context, { q, days }: z.output<typeof expiryFilters>): Promise<SQL> {
  const day = today(context);
  const awaitsNewOne = and(
    eq(documents.status, "requested"),
    lte(documentVersions.expiresOn, addDays(day, -1)),
    isStillWanted,
    isNull(contacts.archivedAt),
  );
  const until = addDays(day, days ?? 30);
  return allOf(
    isCandidate(day, until),
    lte(documentVersions.expiresOn, until),
    or(isReliedOn, awaitsNewOne),
    q ? await matchContacts(context, q, documents.contactId) : undefined,
  );
}

/** The soonest first. */
export const listExpiries = defineOperation({
  needs: ["staff", "documents:list"],
  input: expiryFilters.extend(pagingFields),

  async run(context, input) {
    const { db, actor, language } = context;
    const where = await matchExpiries(context, input);
    const page = await paginate(db, {
      paging: input,
      order: {
        key: sql<string>`to_char(${documentVersions.expiresOn}, 'YYYY-MM-DD')`,
        id: documents.id,
        descending: false,
      },
      select: (within) => selectDocuments(db, actor, and(where, within)),
      placeOf: ({ document, current }) => [current?.expiresOn ?? null, document.id],
    });

    const day = today(context);
    return mapPage(page, ({ document, type, current, about, proceeding }) => {
      const expiresOn = current?.expiresOn ?? day;
      return {
        id: document.id,
        name: nameDocument({ ...document, names: type.names }, language),
        about,
        proceeding,
        expiresOn,
        daysLeft: daysBetween(day, expiresOn),
        isAskedAgain: document.status === "requested",
      };
    });
  },
});
