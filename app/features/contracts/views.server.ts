import { eq, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { contractLines, contracts, instalments } from "~db/schema/contracts";
import { payments } from "~db/schema/payments";
import { allOf, arrayOf, scalar, subquery } from "~db/sql";
import { contractStatuses } from "~db/vocabulary";
import type { Actor } from "~/access/actor";
import { namedView } from "~/features/users/views.server";
import type { Day } from "~/platform/days";
import { toDecimal } from "~/platform/money";
import {
  isUnpaid,
  owedOn,
  visibleContracts,
  type ContractRow,
  type ContractStatus,
  type Instalment,
} from "./records.server";

export const amountView = z.string().describe("An exact decimal, such as 1250.5");
export const contractSummary = z.object({
  id: z.string(),
  number: z.int(),
  status: z.enum(contractStatuses),
  contact: namedView,
  services: z.array(z.string()),
  currency: z.string(),
  total: amountView,
  paid: amountView,
  balance: amountView.describe("Nothing once the contract is completed or cancelled"),
  nextDueOn: z.iso.date().nullable(),
  isOverdue: z.boolean(),
  createdAt: z.iso.datetime(),
});
export type ContractSummary = z.infer<typeof contractSummary>;

export const instalmentView = z.object({
  id: z.string(),
  number: z.int(),
  dueOn: z.iso.date(),
  amount: amountView,
  paid: amountView,
  owed: amountView,
  state: z.enum(["planned", "due", "overdue", "paid", "dropped"]),
});
export type InstalmentView = z.infer<typeof instalmentView>;

const isClosed = (status: ContractStatus): boolean => status === "completed" || status === "cancelled";

const ofThisContract = eq(instalments.contractId, contracts.id);

const paidOnContract = sql`${subquery
  .select({ paid: sql`coalesce(sum(${payments.amount}), 0)` })
  .from(payments)
  .innerJoin(instalments, eq(instalments.id, payments.instalmentId))
  .where(ofThisContract)}`.mapWith(BigInt);

/** The day of the earliest instalment that is being collected. */
export const nextDueOn = scalar<Day | null>(
  subquery
    .select({ dueOn: sql`min(${instalments.dueOn})` })
    .from(instalments)
    .where(allOf(ofThisContract, eq(contracts.status, "accepted"), isUnpaid)),
);

export function selectContracts(db: Database, actor: Actor, where?: SQL) {
  const { id, number, status, currency, total, createdAt } = contracts;
  const lineNames = subquery
    .select({ name: contractLines.name })
    .from(contractLines)
    .where(eq(contractLines.contractId, id))
    .orderBy(contractLines.position);

  return db
    .select({
      row: { id, number, status, currency, total, createdAt },
      contact: { id: contacts.id, name: contacts.name },
      services: arrayOf<string>(lineNames),
      paid: paidOnContract,
      nextDueOn,
    })
    .from(contracts)
    .innerJoin(contacts, eq(contacts.id, contracts.contactId))
    .where(allOf(visibleContracts(actor), where));
}

type Selected = Awaited<ReturnType<typeof selectContracts>>[number];

export function toContractSummary({ row, paid, ...selected }: Selected, day: Day): ContractSummary {
  const { status, currency, total } = row;
  return {
    ...row,
    ...selected,
    total: toDecimal(total, currency),
    paid: toDecimal(paid, currency),
    balance: toDecimal(isClosed(status) ? 0n : total - paid, currency),
    isOverdue: selected.nextDueOn !== null && selected.nextDueOn < day,
    createdAt: row.createdAt.toISOString(),
  };
}

function stateOf(instalment: Instalment, status: ContractStatus, day: Day): InstalmentView["state"] {
  if (owedOn(instalment) === 0n) return "paid";
  if (status !== "accepted") return isClosed(status) ? "dropped" : "planned";
  return instalment.dueOn < day ? "overdue" : "due";
}

export function toInstalmentView(
  instalment: Instalment,
  { status, currency }: Pick<ContractRow, "status" | "currency">,
  day: Day,
): InstalmentView {
  const { id, number, dueOn, amount, paid } = instalment;
  return {
    id,
    number,
    dueOn,
    amount: toDecimal(amount, currency),
    paid: toDecimal(paid, currency),
    owed: toDecimal(isClosed(status) ? 0n : owedOn(instalment), currency),
    state: stateOf(instalment, status, day),
  };
}
