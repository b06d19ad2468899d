import { eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { instalments } from "~db/schema/contracts";
import { today, type Context } from "~/access/operation.server";
import { formatMoney, splitEvenly, sum } from "~/platform/money";
import { conflict } from "~/platform/refusal";
import { readInstalments, readLines, updateContract, type ContractRow } from "../records.server";
import { spreadOver, type Due } from "../schedule";
import { computeTotals } from "../totals";

/** Well inside what a `bigint` column holds, even once it is taxed. */
const largestSubtotal = 10n ** 17n;

export async function replaceInstalments(tx: Transaction, contractId: string, dues: Due[]): Promise<void> {
  await tx.delete(instalments).where(eq(instalments.contractId, contractId));
  if (dues.length > 0)
    await tx
      .insert(instalments)
      .values(dues.map((due, index) => ({ ...due, contractId, number: index + 1 })));
}

/**
 * Equal instalments are split again over their days. Those that staff set one by one are left, and the draft
 * cannot be sent until they add up.
 */
async function followTotal(tx: Transaction, context: Context, draft: ContractRow, total: bigint) {
  const { id: contractId, currency } = draft;
  const planned = await readInstalments(tx, contractId);
  const amounts = planned.map(({ amount }) => amount);
  const days = planned.length > 0 ? planned.map(({ dueOn }) => dueOn) : [today(context)];
  const equalParts = splitEvenly(sum(amounts), days.length, currency);
  if (amounts.some((amount, index) => amount !== equalParts?.[index])) return;

  const dues = spreadOver(days, total, currency) ?? spreadOver(days.slice(0, 1), total, currency);
  await replaceInstalments(tx, contractId, dues ?? []);
}

/**
 * Follows a change of a draft's lines or discount. A total of zero leaves the instalments alone, since it is
 * often a passing one, between removing a service and adding another.
 */
export async function reprice(
  tx: Transaction,
  context: Context,
  draft: ContractRow,
  discount = draft.discount,
) {
  const { id: contractId, currency } = draft;
  const totals = computeTotals(await readLines(tx, contractId), discount, currency);
  if (totals.subtotal > largestSubtotal) throw conflict("contracts.tooLarge");
  if (discount > totals.subtotal) {
    const money = (amount: bigint): string => formatMoney(amount, currency, context.firm.locale);
    throw conflict("contracts.discountTooLarge", {
      values: { discount: money(discount), subtotal: money(totals.subtotal) },
    });
  }

  if (totals.total > 0n) await followTotal(tx, context, draft, totals.total);
  return updateContract(tx, contractId, totals, context.now());
}
