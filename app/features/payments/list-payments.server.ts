import { and, eq, gte, lte, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { contacts } from "~db/schema/contacts";
import { contracts, instalments } from "~db/schema/contracts";
import { payments } from "~db/schema/payments";
import { allOf } from "~db/sql";
import { paymentMethods } from "~db/vocabulary";
import { defineOperation, type Context } from "~/access/operation.server";
import { matchShared, sharedFilters } from "~/features/contracts/list-contracts.server";
import { day, id, optional } from "~/platform/input/fields.server";
import { toDecimal } from "~/platform/money";
import { pagingFields } from "~/platform/paging/fields.server";
import { mapPage, paginate } from "~/platform/paging/paginate.server";
import { selectPayments, toPaymentView } from "./views.server";

const paymentFilters = sharedFilters.extend({
  contractId: optional(id),
  method: optional(z.enum(paymentMethods)),
  // A day that is still being typed is not applied.
  from: optional(day).catch(null),
  until: optional(day).catch(null),
});

/** A condition on `payments`, joined to `instalments`, `contracts` and `contacts`. */
async function matchPayments(context: Context, filters: z.output<typeof paymentFilters>): Promise<SQL> {
  const { contractId, method, from, until } = filters;
  return allOf(
    await matchShared(context, filters),
    contractId ? eq(contracts.id, contractId) : undefined,
    method ? eq(payments.method, method) : undefined,
    from ? gte(payments.paidOn, from) : undefined,
    until ? lte(payments.paidOn, until) : undefined,
  );
}

export const listPayments = defineOperation({
  needs: ["staff", "contracts:list"],
  input: paymentFilters.extend(pagingFields),

  async run(context, input) {
    const { db, actor } = context;
    const where = await matchPayments(context, input);
    const page = await paginate(db, {
      paging: input,
      order: { key: payments.paidOn, id: payments.id, descending: true },
      select: (within) => selectPayments(db, actor, and(where, within)),
      placeOf: ({ payment }) => [payment.paidOn, payment.id],
    });
    return mapPage(page, (selected) => toPaymentView(selected, actor));
  },
});

/** What the whole list adds up to in each currency, less its refunds. */
export const sumPayments = defineOperation({
  needs: ["staff", "contracts:list"],
  input: paymentFilters,

  async run(context, filters) {
    const rows = await context.db
      .select({ currency: contracts.currency, total: sql`sum(${payments.amount})`.mapWith(BigInt) })
      .from(payments)
      .innerJoin(instalments, eq(instalments.id, payments.instalmentId))
      .innerJoin(contracts, eq(contracts.id, instalments.contractId))
      .innerJoin(contacts, eq(contacts.id, contracts.contactId))
      .where(await matchPayments(context, filters))
      .groupBy(contracts.currency)
      .orderBy(contracts.currency);
    return rows.map(({ currency, total }) => ({ currency, amount: toDecimal(total, currency) }));
  },
});
