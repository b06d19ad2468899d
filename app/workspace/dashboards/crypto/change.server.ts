import { and, eq, ne } from "drizzle-orm";
import { z } from "zod";
import { only } from "~db/client.server";
import { coinPrices, coins, wallets } from "~db/schema/crypto";
import { today, type Context } from "~/access/operation.server";
import { operationsOf } from "~/access/workspace.server";
import { day, flag, id, optional, text } from "~/platform/input/fields.server";
import { currency, readScaled, typedNumber } from "~/platform/input/money.server";
import { scaleDown } from "~/platform/money";
import type { Decimal } from "~/platform/numbers";
import { found, invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { decimals } from "./arithmetic";
import { findCoin, isOwnCoin } from "./records.server";

const define = operationsOf("crypto");

const readExact = ({ firm }: Context, field: string, typed: string | number): Decimal =>
  scaleDown(readScaled(field, typed, firm.locale, { decimals, maximum: 1e15 }), decimals);

export const saveCoin = define({
  input: z.object({ coinId: optional(id), symbol: text(12).toUpperCase(), name: text(60), isWatched: flag }),

  async run(context, { coinId, ...fields }) {
    const { db, actor } = context;
    if (coinId) await findCoin(context, coinId);
    const isAnother = coinId ? ne(coins.id, coinId) : undefined;
    if (
      await db.$count(coins, and(eq(coins.ownerId, actor.userId), eq(coins.symbol, fields.symbol), isAnother))
    )
      throw invalidField("symbol", "crypto.symbolTaken", { symbol: fields.symbol });

    const saved = await (coinId
      ? db.update(coins).set(fields).where(eq(coins.id, coinId)).returning()
      : db
          .insert(coins)
          .values({ ...fields, ownerId: actor.userId })
          // The same form, sent twice at once.
          .onConflictDoUpdate({ target: [coins.ownerId, coins.symbol], set: fields })
          .returning());
    return { coinId: only(saved).id };
  },
});

/** Its wallets and prices go with it. */
export const deleteCoin = define({
  input: z.object({ coinId: id }),

  async run({ db, actor }, { coinId }) {
    await db.delete(coins).where(and(eq(coins.id, coinId), eq(coins.ownerId, actor.userId)));
  },
});

/** A wallet with the coin, name and amount of another is the same form, sent twice. */
function addWallet(
  { db }: Context,
  values: { coinId: string; name: string; amount: Decimal },
): Promise<string> {
  const { coinId, name, amount } = values;
  return transact(db, async (tx) => {
    found(await tx.select({ id: coins.id }).from(coins).where(eq(coins.id, coinId)).for("no key update"));
    const [same] = await tx
      .select({ id: wallets.id })
      .from(wallets)
      .where(and(eq(wallets.coinId, coinId), eq(wallets.name, name), eq(wallets.amount, amount)));
    return (same ?? only(await tx.insert(wallets).values(values).returning())).id;
  });
}

export const saveWallet = define({
  input: z.object({ walletId: optional(id), coinId: id, name: text(60), amount: typedNumber }),

  async run(context, { walletId, ...fields }) {
    const { db } = context;
    await findCoin(context, fields.coinId);
    const values = { ...fields, amount: readExact(context, "amount", fields.amount) };
    if (!walletId) return { walletId: await addWallet(context, values) };

    const saved = await db
      .update(wallets)
      .set(values)
      .where(and(eq(wallets.id, walletId), isOwnCoin(context, wallets.coinId)))
      .returning();
    return { walletId: found(saved).id };
  },
});

export const deleteWallet = define({
  input: z.object({ walletId: id }),

  async run(context, { walletId }) {
    await context.db.delete(wallets).where(and(eq(wallets.id, walletId), isOwnCoin(context, wallets.coinId)));
  },
});

/** A coin has one price a day, so a second corrects the first. */
export const recordPrice = define({
  input: z.object({ coinId: id, price: typedNumber, currency, day }),

  async run(context, { coinId, day, currency, ...typed }) {
    await findCoin(context, coinId);
    const price = readExact(context, "price", typed.price);
    if (day > today(context)) throw invalidField("day", "crypto.inTheFuture");
    await context.db
      .insert(coinPrices)
      .values({ coinId, day, price, currency })
      .onConflictDoUpdate({ target: [coinPrices.coinId, coinPrices.day], set: { price, currency } });
  },
});

export const deletePrice = define({
  input: z.object({ coinId: id, day }),

  async run(context, { coinId, day }) {
    await context.db
      .delete(coinPrices)
      .where(
        and(eq(coinPrices.coinId, coinId), eq(coinPrices.day, day), isOwnCoin(context, coinPrices.coinId)),
      );
  },
});
