import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  date,
  index,
  numeric,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { id } from "../columns";
import { owningUser } from "./users";

export const coins = pgTable(
  "coins",
  {
    id: id(),
    ownerId: owningUser(),
    symbol: text().notNull(),
    name: text().notNull(),
    isWatched: boolean().notNull(),
  },
  (table) => [unique().on(table.ownerId, table.symbol)],
);

const owningCoin = () =>
  uuid()
    .notNull()
    .references(() => coins.id, { onDelete: "cascade" });

const exact = () => numeric({ precision: 38, scale: 18 }).notNull();

export const wallets = pgTable(
  "wallets",
  { id: id(), coinId: owningCoin(), name: text().notNull(), amount: exact() },
  (table) => [index().on(table.coinId), check("wallets_amount", sql`${table.amount} >= 0`)],
);

/** As the owner recorded it, in whole units of the currency: a coin can be worth far less than a cent. */
export const coinPrices = pgTable(
  "coin_prices",
  { coinId: owningCoin(), day: date().notNull(), price: exact(), currency: text().notNull() },
  (table) => [
    primaryKey({ columns: [table.coinId, table.day] }),
    check("coin_prices_price", sql`${table.price} >= 0`),
  ],
);
