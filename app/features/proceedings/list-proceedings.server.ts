import { and, between, eq, exists, inArray, isNull, like, lt, lte, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { contacts } from "~db/schema/contacts";
import { deadlines, proceedingMembers, proceedings, steps } from "~db/schema/proceedings";
import { idsWhere, startingWith, subquery } from "~db/sql";
import type { Actor } from "~/access/actor";
import { defineOperation, today, type Context } from "~/access/operation.server";
import { checkingByRow, startingFromContacts, visibleTo } from "~/access/visibility.server";
import { findVisibleContact } from "~/features/contacts/records.server";
import { isFoundBy, isFoundByContactOr, planSearch } from "~/features/contacts/search/match-contacts.server";
import { assigneeFilter, isAssignedTo } from "~/features/users/assignees.server";
import { addDays, type Day } from "~/platform/days";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { pagingFields, sortField } from "~/platform/paging/fields.server";
import { fillPage, mapPage, paginate } from "~/platform/paging/paginate.server";
import { currentStep, responsibleId, selectProceedings, toProceedingSummary } from "./views.server";

export const proceedingFilters = z.object({
  q: optional(anyText(200)).describe("A contact, a proceeding's number, or the authority's file number"),
  status: optional(z.enum(["open", "closed"])),
  contactId: optional(id),
  templateId: optional(id),
  step: optional(anyText(120)).describe("The name of the current step"),
  assignedTo: assigneeFilter,
  due: optional(z.enum(["late", "week", "deadline"])).describe(
    "A step past its date, a step due within seven days, or a hard deadline within thirty",
  ),
});
type Filters = z.output<typeof proceedingFilters>;

async function matchText(context: Context, query: string): Promise<SQL | undefined> {
  const number = /^#?(\d{1,9})$/.exec(query)?.[1];
  const hasNumber = number ? eq(proceedings.number, Number(number)) : undefined;
  // With its sign it is no one's phone or document number.
  if (hasNumber && query.startsWith("#")) return hasNumber;

  const { contactId: memberId, proceedingId } = proceedingMembers;
  const search = await planSearch(context, query);
  return isFoundByContactOr(search, proceedings, [
    idsWhere(proceedingId, isFoundBy(search, memberId)),
    idsWhere(proceedings.id, like(sql`lower(${proceedings.fileNumber})`, startingWith(query.toLowerCase()))),
    idsWhere(proceedings.id, hasNumber),
  ]);
}

function isDue(due: NonNullable<Filters["due"]>, day: Day): SQL | undefined {
  const hasActiveStep = (where: SQL) =>
    exists(
      subquery
        .select()
        .from(steps)
        .where(and(eq(steps.proceedingId, proceedings.id), eq(steps.status, "active"), where)),
    );
  const isNear = and(isNull(deadlines.metAt), lte(deadlines.dueOn, addDays(day, 30)));
  const conditions = {
    late: hasActiveStep(lt(steps.dueOn, day)),
    week: hasActiveStep(between(steps.dueOn, day, addDays(day, 7))),
    deadline: inArray(
      proceedings.id,
      subquery.select({ id: deadlines.proceedingId }).from(deadlines).where(isNear),
    ),
  };
  return and(eq(proceedings.status, "open"), conditions[due]);
}

export async function matchProceedings(context: Context, filters: Filters): Promise<SQL | undefined> {
  const { actor } = context;
  const { q, status, contactId, templateId, step, assignedTo, due } = filters;
  return and(
    contactId ? eq(proceedings.contactId, contactId) : isNull(contacts.archivedAt),
    isAssignedTo(responsibleId, assignedTo, actor),
    q ? await matchText(context, q) : undefined,
    status ? eq(proceedings.status, status) : undefined,
    templateId ? eq(proceedings.templateId, templateId) : undefined,
    step ? eq(currentStep.name, step) : undefined,
    due ? isDue(due, today(context)) : undefined,
  );
}

export const listProceedings = defineOperation({
  needs: "proceedings:list",
  input: proceedingFilters.extend({ ...pagingFields, sort: sortField(["number", "contact"], "number,desc") }),

  async run(context, { sort, ...input }) {
    const { db, actor } = context;
    const where = await matchProceedings(context, input);
    const byNumber = sort.name === "number";
    const { actor: pager } = byNumber && !input.q ? checkingByRow(context) : context;

    const key = byNumber ? proceedings.number : contacts.nameKey;

    /** Without the summary's joins, which Postgres would make for every match before it sorts them. */
    function selectPlaces(viewer: Actor, within?: SQL) {
      const places = db
        .select({ id: proceedings.id, key })
        .from(proceedings)
        .innerJoin(contacts, eq(contacts.id, proceedings.contactId))
        .where(and(visibleTo(viewer, proceedings.contactId), where, within))
        .$dynamic();
      if (input.step || input.assignedTo) void places.leftJoinLateral(currentStep, sql`true`);
      return places;
    }

    const page = await paginate(db, {
      paging: input,
      order: { key, id: proceedings.id, descending: sort.descending },
      select: (within) => selectPlaces(pager, within),
      counted: () =>
        selectPlaces(input.q || input.due || input.contactId ? actor : startingFromContacts(context).actor),
      placeOf: (place) => [place.key, place.id],
    });
    const filled = await fillPage(
      page,
      (ids) => selectProceedings(db, actor, inArray(proceedings.id, ids)),
      ({ row }) => row.id,
    );
    return mapPage(filled, (selected) => toProceedingSummary(selected, today(context)));
  },
});

/** A contact's own proceedings, and those that include them as family. */
export const listProceedingsOfContact = defineOperation({
  needs: "proceedings:list",
  input: z.object({ contactId: id }),

  async run(context, { contactId }) {
    const { db, actor } = context;
    await findVisibleContact(db, actor, contactId);
    const involved = subquery
      .select({ id: proceedings.id })
      .from(proceedings)
      .where(eq(proceedings.contactId, contactId))
      .union(
        subquery
          .select({ id: proceedingMembers.proceedingId })
          .from(proceedingMembers)
          .where(eq(proceedingMembers.contactId, contactId)),
      );
    const rows = await selectProceedings(db, actor, inArray(proceedings.id, involved)).orderBy(
      sql`${proceedings.number} desc`,
    );
    return rows.map((selected) => toProceedingSummary(selected, today(context)));
  },
});
