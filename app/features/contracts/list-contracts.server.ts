import { and, desc, eq, isNull, lt, or, type SQL } from "drizzle-orm";
import { z } from "zod";
import { contacts } from "~db/schema/contacts";
import { contracts } from "~db/schema/contracts";
import { allOf } from "~db/sql";
import { contractStatuses } from "~db/vocabulary";
import { defineOperation, noInput, today, type Context } from "~/access/operation.server";
import { findVisibleContact } from "~/features/contacts/records.server";
import { matchContacts } from "~/features/contacts/search/match-contacts.server";
import { assigneeFilter, isAssignedTo } from "~/features/users/assignees.server";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { pagingFields, sortField } from "~/platform/paging/fields.server";
import { mapPage, paginate } from "~/platform/paging/paginate.server";
import { visibleContracts } from "./records.server";
import { nextDueOn, selectContracts, toContractSummary } from "./views.server";

/** What the lists of contracts, instalments and payments can all be narrowed by. */
export const sharedFilters = z.object({
  q: optional(anyText(200)).describe("A contact, or a contract's number"),
  contactId: optional(id),
  assignedTo: assigneeFilter,
});

async function matchText(context: Pick<Context, "db" | "actor">, query: string): Promise<SQL | undefined> {
  const number = /^#?(\d{1,9})$/.exec(query)?.[1];
  const hasNumber = number ? eq(contracts.number, Number(number)) : undefined;
  return hasNumber && query.startsWith("#")
    ? hasNumber
    : or(await matchContacts(context, query, contracts.contactId), hasNumber);
}

/** A condition on `contracts` joined to `contacts`, which includes the visibility rule. */
export async function matchShared(
  { db, actor }: Context,
  { q, contactId, assignedTo }: z.output<typeof sharedFilters>,
) {
  return allOf(
    visibleContracts(actor),
    contactId ? eq(contracts.contactId, contactId) : undefined,
    isAssignedTo(contacts.assignedTo, assignedTo, actor),
    q ? await matchText({ db, actor }, q) : undefined,
  );
}

const contractFilters = sharedFilters.extend({
  status: optional(z.enum([...contractStatuses, "overdue"])).describe(
    "`overdue` is accepted, with a late instalment",
  ),
});

async function matchContracts(context: Context, filters: z.output<typeof contractFilters>): Promise<SQL> {
  const { status, contactId } = filters;
  return allOf(
    await matchShared(context, filters),
    contactId ? undefined : isNull(contacts.archivedAt),
    status === "overdue" ? lt(nextDueOn, today(context)) : undefined,
    status && status !== "overdue" ? eq(contracts.status, status) : undefined,
  );
}

export const listContracts = defineOperation({
  needs: ["staff", "contracts:list"],
  input: contractFilters.extend({ ...pagingFields, sort: sortField(["number"], "number,desc") }),

  async run(context, { sort, ...input }) {
    const { db, actor } = context;
    const where = await matchContracts(context, input);
    const page = await paginate(db, {
      paging: input,
      order: { key: contracts.number, id: contracts.id, descending: sort.descending },
      select: (within) => selectContracts(db, actor, and(where, within)),
      placeOf: ({ row }) => [row.number, row.id],
    });
    return mapPage(page, (selected) => toContractSummary(selected, today(context)));
  },
});

async function listAll(context: Context, where?: SQL) {
  const rows = await selectContracts(context.db, context.actor, where).orderBy(desc(contracts.number));
  return rows.map((selected) => toContractSummary(selected, today(context)));
}

export const listContractsOfContact = defineOperation({
  needs: ["staff", "contracts:list"],
  input: z.object({ contactId: id }),

  async run(context, { contactId }) {
    await findVisibleContact(context.db, context.actor, contactId);
    return listAll(context, eq(contracts.contactId, contactId));
  },
});

export const listOwnContracts = defineOperation({
  needs: "portal",
  input: noInput,
  run: (context) => listAll(context),
});
