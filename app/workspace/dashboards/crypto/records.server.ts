import { and, eq, inArray, type SQL, type SQLWrapper } from "drizzle-orm";
import { z } from "zod";
import { coins, type coinPrices } from "~db/schema/crypto";
import { subquery } from "~db/sql";
import type { Context } from "~/access/operation.server";
import { found } from "~/platform/refusal";
import { trim } from "./arithmetic";

export const isOwnCoin = ({ actor }: Context, coinId: SQLWrapper): SQL =>
  inArray(coinId, subquery.select({ id: coins.id }).from(coins).where(eq(coins.ownerId, actor.userId)));

export const findCoin = async ({ db, actor }: Context, coinId: string) =>
  found(
    await db
      .select()
      .from(coins)
      .where(and(eq(coins.id, coinId), eq(coins.ownerId, actor.userId))),
  );

export const priceView = z.object({ price: z.string(), currency: z.string(), date: z.string() });
export type Price = z.infer<typeof priceView>;

export const toPrice = ({ price, currency, day }: typeof coinPrices.$inferSelect): Price => ({
  price: trim(price),
  currency,
  date: day,
});
