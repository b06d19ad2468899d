import { desc, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import { only, type Database, type Transaction } from "~db/client.server";
import { contractLines, contracts, contractTemplates } from "~db/schema/contracts";
import { products } from "~db/schema/products";
import { users } from "~db/schema/users";
import { announceChange } from "~/access/announce.server";
import { defineOperation, today, type Context } from "~/access/operation.server";
import { lockVisibleContact, requireNotArchived, type ContactRow } from "~/features/contacts/records.server";
import { lockProductOnSale } from "~/features/products/products.server";
import { isLanguage, languages, localize, type Language } from "~/i18n/languages";
import { recordEvent } from "~/platform/events/record.server";
import { day, id, optional } from "~/platform/input/fields.server";
import { currency, readAmount, readPercent, typedNumber } from "~/platform/input/money.server";
import { coinOf, divideToCoin, least } from "~/platform/money";
import { invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { instalmentCount, planMonthly } from "../instalments.server";
import {
  aboutContract,
  changeDraft,
  notationOf,
  oneContract,
  updateContract,
  type ContractRow,
} from "../records.server";
import { computeTotals } from "../totals";
import { insertLine } from "./lines.server";
import { reprice } from "./reprice.server";

async function chooseLanguage(
  db: Database,
  { firm, language }: Context,
  contact: ContactRow,
): Promise<Language> {
  const [account] = await db
    .select({ language: users.language })
    .from(users)
    .where(eq(users.contactId, contact.id));
  return [contact.language, account?.language, firm.locale.split("-")[0]].find(isLanguage) ?? language;
}

/** The firm's newest text in that language. With none, a contract has the standard one. */
async function chooseText(db: Database, language: Language): Promise<string | undefined> {
  const texts = await db
    .select()
    .from(contractTemplates)
    .where(isNull(contractTemplates.archivedAt))
    .orderBy(desc(contractTemplates.id));
  return texts.find(({ bodies }) => bodies[language])?.id;
}

export const draftContract = defineOperation({
  needs: ["contracts:update", "contracts:list"],
  input: z.object({
    contactId: id,
    productId: optional(id).describe("Its first line"),
    currency: optional(currency).describe("With no product. By default, the firm's"),
    count: optional(instalmentCount).describe("Of equal monthly instalments"),
    firstDueOn: optional(day),
  }),

  run: (context, { contactId, productId, count, firstDueOn, ...input }) =>
    transact(context.db, async (tx) => {
      const contact = await lockVisibleContact(tx, context.actor, contactId);
      requireNotArchived(contact);
      const product = productId ? await lockProductOnSale(tx, productId) : undefined;
      // Before the insert, whose number is spent even when it is rolled back.
      if (!product && (count ?? 1) > 1) throw invalidField("count", "contracts.nothingToSplit");
      if (!product && firstDueOn && firstDueOn !== today(context))
        throw invalidField("firstDueOn", "contracts.nothingToDate");
      const currency = product?.currency ?? input.currency ?? context.firm.currency;
      const language = await chooseLanguage(tx, context, contact);
      const createdAt = context.now();

      const empty = only(
        await tx
          .insert(contracts)
          .values({
            ...computeTotals([], 0n, currency),
            contactId,
            status: "draft",
            language,
            contractTemplateId: await chooseText(tx, language),
            currency,
            createdBy: context.actor.userId,
            createdAt,
            updatedAt: createdAt,
          })
          .returning(),
      );
      const draft = product ? await insertLine(tx, context, empty, { productId }) : empty;
      if (draft.total > 0n || (count ?? 1) > 1)
        await planMonthly(tx, draft, count ?? 1, firstDueOn ?? today(context));

      await recordEvent(tx, context, { type: "contract.drafted", ...aboutContract(draft) });
      await announceChange(tx, { contactId, part: "contracts" });
      return { contractId: draft.id };
    }),
});

/** Changes only what it is given. */
export const updateDraft = defineOperation({
  needs: "contracts:update",
  input: oneContract.extend({
    language: z.enum(languages).optional(),
    contractTemplateId: optional(id).describe("Null for the standard text"),
    discount: optional(typedNumber).describe(
      "An amount, or a share of the subtotal such as `10%`, taken off before tax",
    ),
  }),

  run: (context, { contractId, language, contractTemplateId, discount }) =>
    changeDraft(context, contractId, async (tx, draft) => {
      if (
        contractTemplateId &&
        (await tx.$count(contractTemplates, eq(contractTemplates.id, contractTemplateId))) === 0
      )
        throw invalidField("contractTemplateId", "input.notFound");

      if (language) await translateLines(tx, draft, language);
      if (discount !== undefined)
        await reprice(tx, context, draft, readDiscount(context, draft, discount ?? 0));
      await updateContract(tx, contractId, { language, contractTemplateId }, context.now());
    }),
});

/** A percentage becomes an amount here, and does not follow later changes of the lines. */
function readDiscount(context: Context, draft: ContractRow, typed: string | number): bigint {
  if (!String(typed).endsWith("%")) return readAmount("discount", typed, notationOf(context, draft));
  const rate = BigInt(readPercent("discount", typed, context.firm.locale));
  return least(divideToCoin(draft.subtotal * rate, 10_000n, coinOf(draft.currency)), draft.subtotal);
}

/** A name that staff reworded is left as it is. */
async function translateLines(tx: Transaction, draft: ContractRow, language: Language): Promise<void> {
  const lines = await tx
    .select({ id: contractLines.id, name: contractLines.name, names: products.names })
    .from(contractLines)
    .innerJoin(products, eq(products.id, contractLines.productId))
    .where(eq(contractLines.contractId, draft.id));

  for (const { id: lineId, name, names } of lines) {
    if (name === localize(names, draft.language))
      await tx
        .update(contractLines)
        .set({ name: localize(names, language) })
        .where(eq(contractLines.id, lineId));
  }
}

export const discardDraft = defineOperation({
  needs: "contracts:update",
  input: oneContract,

  run: (context, { contractId }) =>
    changeDraft(context, contractId, async (tx, draft) => {
      await tx.delete(contracts).where(eq(contracts.id, contractId));
      await recordEvent(tx, context, { type: "contract.discarded", ...aboutContract(draft) });
      return true as const;
    }),
});
