import fc from "fast-check";
import { expect, test } from "vitest";
import { scaleDown } from "~/platform/money";
import { dashboard, valuesOf } from "../../../../test/support/dashboards";
import { refusalOf } from "../../../../test/support/money";
import { anAdministrator, aStaffMember } from "../../../../test/support/people";
import { worthOf } from "./arithmetic";
import { deleteCoin, deletePrice, deleteWallet, recordPrice, saveCoin, saveWallet } from "./change.server";
import { listPrices } from "./get-crypto.server";

async function aHolding(owner, symbol, amount, prices = [], currency = "USD") {
  const { coinId } = await saveCoin(owner, { symbol, name: symbol, isWatched: symbol === "btc" });
  const { walletId } = await saveWallet(owner, { coinId, name: "Savings", amount });
  for (const [day, price] of prices) await recordPrice(owner, { coinId, day, price, currency });
  return { coinId, walletId };
}

test("wallets are valued at the latest price, with its date, and currencies stay apart", async () => {
  const owner = await aStaffMember();
  expect(await dashboard(owner, "crypto")).toMatchObject({
    prices: [],
    wallets: [],
    watchlist: [],
    totals: [],
  });
  await aHolding(owner, "btc", "0,5", [
    ["2026-03-01", 50_000],
    ["2026-03-09", 1],
    ["2026-03-09", "45.000"],
  ]);
  await aHolding(owner, "shib", "1.000.000", [
    ["2024-01-01", "0.00001"],
    ["2025-01-01", "0.00001234"],
  ]);
  await aHolding(owner, "eth", "2", [["2026-03-10", "12.000.000"]], "COP");
  await aHolding(owner, "new", "0,000000000000000001");

  const { wallets, watchlist, prices, totals } = await dashboard(owner, "crypto");
  expect(wallets).toMatchObject([
    { symbol: "BTC", value: "22500", price: { price: "45000", date: "2026-03-09" } },
    { symbol: "ETH", value: "24000000" },
    { symbol: "NEW", amount: "0.000000000000000001", price: null, value: null },
    { symbol: "SHIB", value: "12.34" },
  ]);
  expect(totals).toEqual([
    { value: "22512.34", currency: "USD", date: "2025-01-01" },
    { value: "24000000", currency: "COP", date: "2026-03-10" },
  ]);
  expect(watchlist).toMatchObject([{ symbol: "BTC", change: { percent: "-10", since: "2026-03-01" } }]);
  expect(valuesOf(watchlist[0].history)).toEqual({ "2026-03-02": ["50000"], "2026-03-10": ["45000"] });
  expect(prices.at(-1).change.percent).toBe("23.4");
});

test("nobody else reaches them, an administrator included", async () => {
  const [owner, other] = [await aStaffMember(), await anAdministrator()];
  const { coinId, walletId } = await aHolding(owner, "btc", 1, [["2026-03-01", 10]]);
  const before = await dashboard(owner, "crypto");
  const own = await aHolding(other, "btc", 2);

  const attempts = [
    saveCoin(other, { coinId, symbol: "X", name: "X" }),
    saveWallet(other, { coinId, name: "X", amount: 1 }),
    saveWallet(other, { coinId: own.coinId, walletId, name: "X", amount: 1 }),
    recordPrice(other, { coinId, day: "2026-03-01", price: 1, currency: "USD" }),
  ];
  expect(await Promise.all(attempts.map(refusalOf))).toEqual(Array(4).fill("input.notFound"));
  await deletePrice(other, { coinId, day: "2026-03-01" });
  await deleteWallet(other, { walletId });
  await deleteCoin(other, { coinId });
  expect(await dashboard(owner, "crypto")).toEqual(before);
  expect((await listPrices(other, { coin: coinId })).page.content).toEqual([]);
  expect((await dashboard(other, "crypto")).wallets).toMatchObject([{ amount: "2" }]);
});

test("a wallet's form that is sent twice adds one wallet", async () => {
  const owner = await aStaffMember();
  const { coinId } = await saveCoin(owner, { symbol: "btc", name: "Bitcoin" });
  const add = (amount) => saveWallet(owner, { coinId, name: "Savings", amount });

  const [first, second] = await Promise.all([add(1), add(1)]);
  expect(second).toEqual(first);
  await add(2);
  expect((await dashboard(owner, "crypto")).wallets).toHaveLength(2);
});

test("bad input is refused by its cause, and a coin takes its wallets along", async () => {
  const owner = await aStaffMember();
  const { coinId } = await aHolding(owner, "btc", 1);
  const price = { coinId, day: "2026-03-10", price: 1, currency: "USD" };
  expect(await refusalOf(saveCoin(owner, { symbol: "Btc", name: "Again" }))).toBe("crypto.symbolTaken");
  expect(await refusalOf(recordPrice(owner, { ...price, day: "2026-03-11" }))).toBe("crypto.inTheFuture");
  expect(await refusalOf(recordPrice(owner, { ...price, price: "-1" }))).toBe("input.tooSmall");
  await deleteCoin(owner, { coinId });
  expect((await dashboard(owner, "crypto")).wallets).toEqual([]);
});

test("a value is within half a cent of the exact product, however large", () => {
  const scaled = fc.bigInt(0n, 10n ** 33n);
  const cent = 10n ** 34n;
  const isClose = (amount, price) => {
    const error = worthOf(scaleDown(amount, 18), scaleDown(price, 18), "USD") * cent - amount * price;
    return 2n * error <= cent && -2n * error < cent;
  };
  fc.assert(fc.property(scaled, scaled, isClose), { seed: 8 });
});
