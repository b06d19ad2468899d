/** Any member of staff opens a dashboard, which holds what they may see. Coins are their owner's. */
import { saveCoin } from "~/workspace/dashboards/crypto/change.server";
import { administrators, advisers, answers, ok, staff } from "../answers";

const itsOwner = answers(404, { owner: ok, customer: 403, lead: 403 });

export async function prepare({ actors: { owner } }) {
  return { ...(await saveCoin(owner, { symbol: "BTC", name: "Bitcoin" })), dashboard: "project" };
}

const names = ["project", "analytics", "finance", "crypto"];

export const pages = {
  ...Object.fromEntries(names.map((name) => [`/dashboards/${name}`, staff])),
  "/dashboards/:dashboard/list?of=open": advisers,
};

const cost = { category: "Office", amount: "100", currency: "COP" };
const month = "2026-03-01";
const price = { coinId: ":coinId", day: "2026-03-01" };

export const forms = {
  "/dashboards/finance": {
    saveExpense: [administrators, { ...cost, description: "Rent", day: month }],
    payExpense: [administrators, { expenseId: "none" }],
    deleteExpense: [administrators, { expenseId: "none" }],
    setBudget: [administrators, { ...cost, month }],
    removeBudget: [administrators, { month, categoryId: "none" }],
    copyBudgets: [administrators, { month }],
  },
  "/dashboards/crypto": {
    saveCoin: [itsOwner, { coinId: ":coinId", symbol: "ETH", name: "Ethereum" }],
    saveWallet: [itsOwner, { coinId: ":coinId", name: "Savings", amount: "1" }],
    recordPrice: [itsOwner, { ...price, price: "1", currency: "USD" }],
    deletePrice: [staff, price],
    deleteWallet: [staff, { walletId: "none" }],
    deleteCoin: [staff, { coinId: ":coinId" }],
  },
};

export const calls = Object.fromEntries(names.map((name) => [`GET /api/dashboards/${name}`, [staff]]));
