import { and, eq, getTableColumns, ne, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { Database, Transaction } from "~db/client.server";
import { contractLines, contracts, governmentFees, instalments } from "~db/schema/contracts";
import { payments } from "~db/schema/payments";
import { allOf, subquery } from "~db/sql";
import { isStaff, type Actor } from "~/access/actor";
import { announceChange } from "~/access/announce.server";
import type { Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { lockVisibleContact, requireNotArchived, type ContactRow } from "~/features/contacts/records.server";
import { id } from "~/platform/input/fields.server";
import type { Notation } from "~/platform/input/money.server";
import { conflict, found } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";

export type ContractRow = typeof contracts.$inferSelect;
export type ContractStatus = ContractRow["status"];

export const oneContract = z.object({ contractId: id });

export const aboutContract = ({ id: contractId, contactId }: ContractRow) => ({ contactId, contractId });

export const notationOf = (
  { firm }: Pick<Context, "firm">,
  { currency }: { currency: string },
): Notation => ({
  currency,
  locale: firm.locale,
});

/** A draft is the firm's own. */
export const visibleContracts = (actor: Actor): SQL =>
  allOf(visibleTo(actor, contracts.contactId), isStaff(actor) ? undefined : ne(contracts.status, "draft"));

const selectVisible = (db: Database, actor: Actor, contractId: string) =>
  db
    .select()
    .from(contracts)
    .where(and(eq(contracts.id, contractId), visibleContracts(actor)));

export const findVisibleContract = async (
  db: Database,
  actor: Actor,
  contractId: string,
): Promise<ContractRow> => found(await selectVisible(db, actor, contractId));

/** The frame of a command on a contract or its money. Such commands take turns, and open pages are told. */
export function changeContract<Result>(
  { db, actor }: Context,
  contractId: string,
  change: (tx: Transaction, contract: ContractRow, contact: ContactRow) => Promise<Result>,
  contactLock: "key share" | "update" = "key share",
): Promise<Result> {
  return transact(db, async (tx) => {
    const { contactId } = await findVisibleContract(tx, actor, contractId);
    const contact = await lockVisibleContact(tx, actor, contactId, contactLock);
    requireNotArchived(contact);

    const contract = found(await selectVisible(tx, actor, contractId).for("no key update"));
    const result = await change(tx, contract, contact);
    await announceChange(tx, { contactId, part: "contracts" });
    return result;
  });
}

export function changeDraft<Result>(
  context: Context,
  contractId: string,
  change: (tx: Transaction, draft: ContractRow) => Promise<Result>,
): Promise<Result> {
  return changeContract(context, contractId, (tx, contract) => {
    if (contract.status !== "draft") throw conflict("contracts.frozen");
    return change(tx, contract);
  });
}

const reasonsByStatus = {
  draft: "contracts.isDraft",
  sent: "contracts.isNotAccepted",
  accepted: "contracts.isAccepted",
  completed: "contracts.isCompleted",
  cancelled: "contracts.isCancelled",
} as const;

export function requireStatus({ status }: ContractRow, ...allowed: ContractStatus[]): void {
  if (!allowed.includes(status)) throw conflict(reasonsByStatus[status]);
}

export async function updateContract(
  tx: Transaction,
  contractId: string,
  values: Partial<ContractRow>,
  at: Date,
) {
  return found(
    await tx
      .update(contracts)
      .set({ ...values, updatedAt: at })
      .where(eq(contracts.id, contractId))
      .returning(),
  );
}

/** Of a row of `instalments`: its payments, less its refunds. */
export const paidOnInstalment = sql`${subquery
  .select({ paid: sql`coalesce(sum(${payments.amount}), 0)` })
  .from(payments)
  .where(eq(payments.instalmentId, instalments.id))}`.mapWith(BigInt);

export const isUnpaid = sql`${paidOnInstalment} < ${instalments.amount}`;

export const readLines = (db: Database, contractId: string) =>
  db
    .select()
    .from(contractLines)
    .where(eq(contractLines.contractId, contractId))
    .orderBy(contractLines.position);

export const readInstalments = (db: Database, contractId: string) =>
  db
    .select({ ...getTableColumns(instalments), paid: paidOnInstalment })
    .from(instalments)
    .where(eq(instalments.contractId, contractId))
    .orderBy(instalments.number);

export type Instalment = Awaited<ReturnType<typeof readInstalments>>[number];

export const owedOn = ({ amount, paid }: Pick<Instalment, "amount" | "paid">): bigint => amount - paid;

export async function readParts(db: Database, { id: contractId, total }: Pick<ContractRow, "id" | "total">) {
  const [lines, fees, schedule] = await Promise.all([
    readLines(db, contractId),
    db
      .select()
      .from(governmentFees)
      .where(eq(governmentFees.contractId, contractId))
      .orderBy(governmentFees.position),
    // A draft with nothing to pay has its instalments set aside, for when it has a total again.
    total > 0n ? readInstalments(db, contractId) : [],
  ]);
  return { lines, fees, instalments: schedule };
}

export type Parts = Awaited<ReturnType<typeof readParts>>;

export const templateIdsOf = (lines: Parts["lines"]): string[] =>
  lines.flatMap(({ templateId }) => templateId ?? []);
