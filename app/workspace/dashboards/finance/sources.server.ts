import { sql, type SQL } from "drizzle-orm";
import { contacts } from "~db/schema/contacts";
import { contracts, instalments } from "~db/schema/contracts";
import { paymentDays, payments } from "~db/schema/payments";
import { can } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { isUnpaid, paidOnInstalment } from "~/features/contracts/records.server";
import { listsOf } from "../figures/lists.server";
import { selectEntries, unionOf, type Source } from "../figures/sources.server";
import { selectExpenses, spendingSources } from "../spending/sources.server";

const ofContract = {
  title: contracts.number,
  contact: contacts.name,
  currency: contracts.currency,
  link: sql`'/admin/contracts/' || ${contracts.id}`,
};

/** Every contract has its contact, but Postgres drops only a left join where nothing reads it. */
const withVisibleContract = ({ actor }: Context): SQL => sql`
  join ${contracts} on ${contracts.id} = ${instalments.contractId}
  left join ${contacts} on ${contacts.id} = ${contracts.contactId}
  where ${visibleTo(actor, contracts.contactId)}`;

function selectPayments(context: Context): SQL | null {
  if (!can(context.actor, "contracts:list")) return null;
  const kind = sql`case when ${payments.reversesId} is null then 'payment' else 'refund' end`;
  return selectEntries(
    {
      ...ofContract,
      id: payments.id,
      kind,
      day: payments.paidOn,
      quantity: payments.amount,
      status: "completed",
    },
    sql`${payments} join ${instalments} on ${instalments.id} = ${payments.instalmentId}
      ${withVisibleContract(context)}`,
  );
}

function selectPaymentDays({ actor }: Context): SQL | null {
  if (!can(actor, ["contracts:list", "customers:all"])) return null;
  const { paidOn: day, currency, amount: quantity, payments: weight, isRefund } = paymentDays;
  const kind = sql`case when ${isRefund} then 'refund' else 'payment' end`;
  return selectEntries({ id: day, kind, day, currency, quantity, weight }, sql`${paymentDays}`);
}

function selectOwed(context: Context): SQL | null {
  if (!can(context.actor, "contracts:list")) return null;
  const quantity = sql`${instalments.amount} - ${paidOnInstalment}`;
  return selectEntries(
    {
      ...ofContract,
      id: instalments.id,
      kind: "instalment",
      day: instalments.dueOn,
      quantity,
      status: "pending",
    },
    sql`${instalments} ${withVisibleContract(context)}
      and ${contracts.status} = 'accepted' and ${contacts.archivedAt} is null and ${isUnpaid}`,
  );
}

const selectPaidOut = (context: Context): SQL | null => selectExpenses(context, "completed", -1);

/** Some of the payments less all of the expenses would be nobody's balance. */
const balanceOf = (selectReceived: Source["select"]) => (context: Context) =>
  can(context.actor, ["contracts:list", "customers:all", "expenses:manage"])
    ? unionOf(selectReceived(context), selectPaidOut(context))
    : null;

const selectDue = (context: Context): SQL | null =>
  unionOf(selectOwed(context), selectExpenses(context, "pending", -1));

export const financeLists = listsOf("finance", {
  received: { measure: "money", select: selectPayments, selectByDay: selectPaymentDays },
  receivable: { measure: "money", isOldestFirst: true, select: selectOwed },
  payable: {
    measure: "money",
    isOldestFirst: true,
    select: (context) => selectExpenses(context, "pending", 1),
  },
  balance: {
    measure: "money",
    select: balanceOf(selectPayments),
    selectByDay: balanceOf(selectPaymentDays),
  },
  due: { measure: "count", isOldestFirst: true, select: selectDue },
  transactions: {
    measure: "count",
    select: (context) => unionOf(selectPayments(context), selectPaidOut(context), selectDue(context)),
  },
  ...spendingSources,
});
