import { between, eq, getTableColumns, isNull, lt, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { contracts, instalments } from "~db/schema/contracts";
import { allOf } from "~db/sql";
import { defineOperation, today, type Context } from "~/access/operation.server";
import { matchShared, sharedFilters } from "~/features/contracts/list-contracts.server";
import { isUnpaid, paidOnInstalment } from "~/features/contracts/records.server";
import { instalmentView, toInstalmentView } from "~/features/contracts/views.server";
import { namedView } from "~/features/users/views.server";
import { addDays } from "~/platform/days";
import { optional } from "~/platform/input/fields.server";
import { toDecimal } from "~/platform/money";
import { pagingFields } from "~/platform/paging/fields.server";
import { mapPage, paginate } from "~/platform/paging/paginate.server";
import { contractColumns, contractMention } from "./views.server";

export const owedInstalmentView = instalmentView.extend({
  contract: contractMention,
  contact: namedView,
  currency: z.string(),
});
export type OwedInstalmentView = z.infer<typeof owedInstalmentView>;

export const instalmentFilters = sharedFilters.extend({
  due: optional(z.enum(["overdue", "week", "month"])).describe("Past its day, or due within 7 or 30 days"),
});

/** What is being collected: a condition on `instalments`, joined to `contracts` and `contacts`. */
export async function matchInstalments(
  context: Context,
  filters: z.output<typeof instalmentFilters>,
): Promise<SQL> {
  const day = today(context);
  const dueWhen = {
    overdue: lt(instalments.dueOn, day),
    week: between(instalments.dueOn, day, addDays(day, 7)),
    month: between(instalments.dueOn, day, addDays(day, 30)),
  };
  return allOf(
    await matchShared(context, filters),
    eq(contracts.status, "accepted"),
    isNull(contacts.archivedAt),
    isUnpaid,
    filters.due ? dueWhen[filters.due] : undefined,
  );
}

/** `where` comes from `matchInstalments`, which applies the visibility rule. */
export const selectInstalments = (db: Database, where: SQL) =>
  db
    .select({ instalment: getTableColumns(instalments), paid: paidOnInstalment, ...contractColumns })
    .from(instalments)
    .innerJoin(contracts, eq(contracts.id, instalments.contractId))
    .innerJoin(contacts, eq(contacts.id, contracts.contactId))
    .where(where);

/** The oldest debt comes first. */
export const listInstalments = defineOperation({
  needs: ["staff", "contracts:list"],
  input: instalmentFilters.extend(pagingFields),

  async run(context, input) {
    const where = await matchInstalments(context, input);
    const page = await paginate(context.db, {
      paging: input,
      order: { key: instalments.dueOn, id: instalments.id, descending: false },
      select: (within) => selectInstalments(context.db, allOf(where, within)),
      placeOf: ({ instalment }) => [instalment.dueOn, instalment.id],
    });
    return mapPage(page, ({ instalment, paid, ...ofContract }): OwedInstalmentView => ({
      ...toInstalmentView({ ...instalment, paid }, { ...ofContract, status: "accepted" }, today(context)),
      ...ofContract,
    }));
  },
});

/** What the whole list still owes in each currency. */
export const sumInstalments = defineOperation({
  needs: ["staff", "contracts:list"],
  input: instalmentFilters,

  async run(context, filters) {
    const rows = await context.db
      .select({
        currency: contracts.currency,
        total: sql`sum(${instalments.amount} - ${paidOnInstalment})`.mapWith(BigInt),
      })
      .from(instalments)
      .innerJoin(contracts, eq(contracts.id, instalments.contractId))
      .innerJoin(contacts, eq(contacts.id, contracts.contactId))
      .where(await matchInstalments(context, filters))
      .groupBy(contracts.currency)
      .orderBy(contracts.currency);
    return rows.map(({ currency, total }) => ({ currency, amount: toDecimal(total, currency) }));
  },
});
