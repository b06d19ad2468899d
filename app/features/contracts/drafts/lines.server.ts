import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { nextPosition } from "~db/ordering";
import { contractLines, governmentFees } from "~db/schema/contracts";
import { defineOperation, type Context } from "~/access/operation.server";
import { lockProductOnSale } from "~/features/products/products.server";
import { localize } from "~/i18n/languages";
import { id, optional, text, wholeNumber } from "~/platform/input/fields.server";
import {
  currency,
  readAmount,
  readPercent,
  readPositiveAmount,
  typedNumber,
} from "~/platform/input/money.server";
import { found, invalidField } from "~/platform/refusal";
import { changeDraft, notationOf, oneContract, type ContractRow } from "../records.server";
import { reprice } from "./reprice.server";

const lineFields = z.object({
  name: optional(text(200)),
  quantity: optional(wholeNumber(1, 999)),
  unitPrice: optional(typedNumber),
  taxRate: optional(typedNumber).describe("In percent"),
});
type LineFields = z.output<typeof lineFields>;

type Priced = Pick<typeof contractLines.$inferSelect, "name" | "quantity" | "unitPrice" | "taxRate">;

/** What was typed, over the values that the line has without it. */
function readLine(context: Context, draft: ContractRow, typed: LineFields, base: Partial<Priced>): Priced {
  const notation = notationOf(context, draft);
  const name = typed.name ?? base.name;
  const unitPrice = isGiven(typed.unitPrice)
    ? readAmount("unitPrice", typed.unitPrice, notation)
    : base.unitPrice;
  const taxRate = isGiven(typed.taxRate)
    ? readPercent("taxRate", typed.taxRate, notation.locale)
    : base.taxRate;

  if (name === undefined) throw invalidField("name", "input.required");
  if (unitPrice === undefined)
    throw invalidField("unitPrice", "contracts.priceNeeded", { currency: draft.currency });
  return { name, quantity: typed.quantity ?? base.quantity ?? 1, unitPrice, taxRate: taxRate ?? 0 };
}

const isGiven = <Value>(value: Value | null | undefined): value is Value =>
  value !== null && value !== undefined;

export async function insertLine(
  tx: Transaction,
  context: Context,
  draft: ContractRow,
  { productId, ...typed }: LineFields & { productId?: string | null },
): Promise<ContractRow> {
  const product = productId ? await lockProductOnSale(tx, productId) : undefined;
  const line = readLine(context, draft, typed, {
    name: product && localize(product.names, draft.language),
    unitPrice: product?.currency === draft.currency ? product.price : undefined,
    taxRate: product?.taxRate,
  });

  const within = eq(contractLines.contractId, draft.id);
  const position = nextPosition({ key: contractLines.id, position: contractLines.position, within });
  await tx
    .insert(contractLines)
    .values({ ...line, contractId: draft.id, position, productId, templateId: product?.templateId });
  return reprice(tx, context, draft);
}

/** A product gives whatever is not typed. A line with no product needs a name and a price. */
export const addLine = defineOperation({
  needs: "contracts:update",
  input: oneContract.extend({ productId: optional(id), ...lineFields.shape }),
  run: (context, { contractId, ...line }) =>
    changeDraft(context, contractId, async (tx, draft) => void (await insertLine(tx, context, draft, line))),
});

const oneLine = oneContract.extend({ lineId: id });

const isLine = ({ contractId, lineId }: z.output<typeof oneLine>) =>
  and(eq(contractLines.contractId, contractId), eq(contractLines.id, lineId));

export const updateLine = defineOperation({
  needs: "contracts:update",
  input: oneLine.extend(lineFields.shape),

  run: (context, input) =>
    changeDraft(context, input.contractId, async (tx, draft) => {
      const line = found(await tx.select().from(contractLines).where(isLine(input)));
      await tx
        .update(contractLines)
        .set(readLine(context, draft, input, line))
        .where(isLine(input));
      await reprice(tx, context, draft);
    }),
});

export const removeLine = defineOperation({
  needs: "contracts:update",
  input: oneLine,

  run: (context, input) =>
    changeDraft(context, input.contractId, async (tx, draft) => {
      await tx.delete(contractLines).where(isLine(input));
      await reprice(tx, context, draft);
    }),
});

export const addFee = defineOperation({
  needs: "contracts:update",
  input: oneContract.extend({ name: text(200), amount: typedNumber, currency }),

  run: (context, { contractId, ...fee }) =>
    changeDraft(context, contractId, async (tx) => {
      const amount = readPositiveAmount("amount", fee.amount, notationOf(context, fee));
      const within = eq(governmentFees.contractId, contractId);
      const position = nextPosition({ key: governmentFees.id, position: governmentFees.position, within });
      await tx.insert(governmentFees).values({ ...fee, amount, contractId, position });
    }),
});

export const removeFee = defineOperation({
  needs: "contracts:update",
  input: oneContract.extend({ feeId: id }),

  run: (context, { contractId, feeId }) =>
    changeDraft(context, contractId, async (tx) => {
      await tx
        .delete(governmentFees)
        .where(and(eq(governmentFees.contractId, contractId), eq(governmentFees.id, feeId)));
    }),
});
