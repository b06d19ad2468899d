import { desc, eq, gte, lte, sql } from "drizzle-orm";
import { z } from "zod";
import { coinPrices, coins, wallets } from "~db/schema/crypto";
import { allOf } from "~db/sql";
import { today, type Context, type ResultOf } from "~/access/operation.server";
import { operationsOf } from "~/access/workspace.server";
import { day, id, optional } from "~/platform/input/fields.server";
import { sum, toDecimal } from "~/platform/money";
import { pagingFields } from "~/platform/paging/fields.server";
import { mapPage, paginate } from "~/platform/paging/paginate.server";
import { bucketsOf, type Span } from "../figures/period";
import { periodInput, readPeriod, spanView, timelineView, type Timeline } from "../figures/views.server";
import { changeBetween, trim, worthOf } from "./arithmetic";
import { isOwnCoin, priceView, toPrice, type Price } from "./records.server";

const define = operationsOf("crypto");

const coinView = z.object({
  id: z.string(),
  symbol: z.string(),
  name: z.string(),
  isWatched: z.boolean(),
  latest: priceView.nullable(),
  change: z.object({ percent: z.string(), since: z.string() }).nullable().describe("From the price before"),
  history: timelineView.describe("The last price of each bucket, in the currency of the latest"),
});
export type Coin = z.infer<typeof coinView>;

const walletView = z.object({
  id: z.string(),
  name: z.string(),
  coinId: z.string(),
  symbol: z.string(),
  amount: z.string(),
  price: priceView.nullable(),
  value: z.string().nullable().describe("In the price's currency"),
});
export type Wallet = z.infer<typeof walletView>;

export const cryptoView = z.object({
  period: spanView,
  prices: z.array(coinView).describe("Every coin"),
  watchlist: z.array(coinView),
  wallets: z.array(walletView),
  totals: z.array(
    z.object({
      value: z.string(),
      currency: z.string(),
      date: z.string().describe("Of the oldest price in it"),
    }),
  ),
});
export type Crypto = z.infer<typeof cryptoView>;

/** Newest first: those of the period, and each coin's last two however old. */
function readPrices(context: Context, { from }: Span) {
  const secondNewest = sql`(select min(day) from (select day from ${coinPrices} as newest
    where newest.coin_id = ${coins.id} order by day desc limit 2) as two)`;
  return context.db
    .select({ row: coinPrices })
    .from(coins)
    .innerJoin(
      coinPrices,
      allOf(eq(coinPrices.coinId, coins.id), gte(coinPrices.day, sql`least(${from}, ${secondNewest})`)),
    )
    .where(eq(coins.ownerId, context.actor.userId))
    .orderBy(desc(coinPrices.day));
}

function historyOf(coinId: string, prices: Price[], period: Span): Timeline {
  const rows = bucketsOf(period).map(({ from, until }) => {
    const last = prices.find(({ date }) => date >= from && date <= until);
    const link = `/dashboards/crypto?coin=${coinId}&from=${from}&until=${until}#prices`;
    return { from, until, figures: [last ? { value: last.price, currency: last.currency, link } : null] };
  });
  return { series: ["price"], rows };
}

function toCoin(
  { id, symbol, name, isWatched }: typeof coins.$inferSelect,
  prices: Price[],
  period: Span,
): Coin {
  const comparable = prices.filter(({ currency }) => currency === prices[0]?.currency);
  const [latest = null, before] = comparable;
  const percent = latest && before && changeBetween(before.price, latest.price);
  const change = percent && before ? { percent, since: before.date } : null;
  return { id, symbol, name, isWatched, latest, change, history: historyOf(id, comparable, period) };
}

function totalsOf(held: Wallet[]): Crypto["totals"] {
  const priced = held.flatMap(({ amount, price }) => (price ? { amount, ...price } : []));
  return [...new Set(priced.map(({ currency }) => currency))].map((currency) => {
    const some = priced.filter((wallet) => wallet.currency === currency);
    return {
      value: toDecimal(sum(some.map(({ amount, price }) => worthOf(amount, price, currency))), currency),
      currency,
      date: some.map(({ date }) => date).reduce((oldest, date) => (date < oldest ? date : oldest)),
    };
  });
}

export const getCrypto = define({
  input: periodInput,

  async run(context, input): Promise<Crypto> {
    const { db, actor } = context;
    const period = readPeriod(context, input);
    const [ownCoins, ownWallets, ownPrices] = await Promise.all([
      db.select().from(coins).where(eq(coins.ownerId, actor.userId)).orderBy(coins.symbol),
      db.select().from(wallets).where(isOwnCoin(context, wallets.coinId)).orderBy(wallets.name, wallets.id),
      readPrices(context, period),
    ]);

    const prices = ownCoins.map((coin) => {
      const its = ownPrices.filter(({ row }) => row.coinId === coin.id).map(({ row }) => toPrice(row));
      return toCoin(coin, its, period);
    });
    const held = prices.flatMap(({ id, symbol, latest: price }) =>
      ownWallets
        .filter(({ coinId }) => coinId === id)
        .map(({ amount, ...wallet }): Wallet => {
          const value = price && toDecimal(worthOf(amount, price.price, price.currency), price.currency);
          return { ...wallet, symbol, amount: trim(amount), price, value };
        }),
    );
    const watchlist = prices.filter(({ isWatched }) => isWatched);
    return { period, prices, watchlist, wallets: held, totals: totalsOf(held) };
  },
});

/** The prices of the coin that is asked for, or else of the first that is watched. */
export const listPrices = define({
  input: z.object({ coin: optional(id), from: optional(day), until: optional(day), ...pagingFields }),

  async run(context, { coin, from, until, ...paging }) {
    const { db, actor } = context;
    const [chosen] = await db
      .select({ id: coins.id })
      .from(coins)
      .where(eq(coins.ownerId, actor.userId))
      .orderBy(desc(sql`${coins.id} = ${coin ?? null}`), desc(coins.isWatched), coins.symbol)
      .limit(1);
    if (!chosen) return null;

    const isWanted = allOf(
      eq(coinPrices.coinId, chosen.id),
      from ? gte(coinPrices.day, from) : undefined,
      until ? lte(coinPrices.day, until) : undefined,
    );
    const page = await paginate(db, {
      paging: { ...paging, size: paging.size ?? 8 },
      order: { key: coinPrices.day, id: coinPrices.coinId, descending: true },
      select: (within) => db.select().from(coinPrices).where(allOf(isWanted, within)),
      placeOf: (price) => [price.day, price.coinId],
    });
    return { coinId: chosen.id, page: mapPage(page, toPrice), today: today(context) };
  },
});
export type Prices = NonNullable<ResultOf<typeof listPrices>>;
