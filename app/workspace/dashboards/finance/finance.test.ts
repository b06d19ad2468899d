import { expect, test } from "vitest";
import { recordPayment, refundPayment } from "~/features/payments/record-payment.server";
import { clock } from "../../../../test/support/clock";
import {
  dashboard,
  expectListsToAgree,
  figuresIn,
  listBehind,
  valuesOf,
} from "../../../../test/support/dashboards";
import { anAcceptedContract, refusalOf } from "../../../../test/support/money";
import { anAdministrator, aStaffMember } from "../../../../test/support/people";
import { copyBudgets, listBudgets, removeBudget, setBudget } from "./budgets.server";
import { deleteExpense, listExpenses, payExpense, saveExpense } from "./expenses.server";

const rent = {
  description: "Rent",
  category: "Office",
  amount: "100.000",
  currency: "COP",
  day: "10/03/2026",
  isPaid: true,
};

const amountsOf = (totals) =>
  Object.fromEntries(Object.entries(totals).map(([key, figure]) => [key, figure?.value]));

/** Of three instalments of 300.000, the first is paid, and 50.000 of it is given back. */
async function aMonthOfMoney() {
  const deal = await anAcceptedContract();
  const { admin, contractId } = deal;
  await recordPayment(admin, { contractId, amount: 300_000, method: "cash" });
  const [{ id: paymentId }] = (await dashboard(admin, "finance")).recentTransactions;
  await refundPayment(admin, { paymentId, amount: 50_000, reason: "Agreed" });
  await saveExpense(admin, { ...rent, day: "05/02/2026" });
  await saveExpense(admin, { ...rent, amount: "20.000", day: "25/03/2026", isPaid: false });
  await saveExpense(admin, { ...rent, description: "Licence", amount: "19,99", currency: "USD" });
  await setBudget(admin, { month: "2026-03-31", category: "office", amount: "80.000", currency: "COP" });
  clock.advanceDays(6);
  return deal;
}

test("an empty installation has every key and no figure", async () => {
  const finance = await dashboard(await anAdministrator(), "finance");
  expect(finance).toMatchObject({
    accountBalance: null,
    previousStatement: null,
    currentStatement: null,
    recentTransactions: [],
    budget: [],
  });
  expect(figuresIn(finance)).toEqual([]);
});

test("it adds up one currency at a time, and each figure equals its list", async () => {
  const { admin } = await aMonthOfMoney();
  const finance = await dashboard(admin, "finance");
  expect(amountsOf(finance.accountBalance)).toEqual({
    received: "250000",
    spent: "100000",
    balance: "150000",
    receivable: "650000",
    payable: "20000",
  });
  expect([finance.previousStatement.status, finance.currentStatement.status]).toEqual(["paid", "pending"]);
  expect(valuesOf(finance.statements)).toEqual({
    "2026-02-28": ["0", "100000"],
    "2026-03-31": ["250000", "0"],
  });
  expect(finance.due).toMatchObject({ overdue: { value: "50000" }, upcoming: { value: "300000" } });
  expect(finance.recentTransactions[0]).toMatchObject({
    date: "2026-03-15",
    status: "pending",
    amount: "50000",
  });
  expect(finance.recentTransactions.at(-1)).toMatchObject({ status: "completed", amount: "-100000" });
  expect(finance.budget).toMatchObject([
    { category: "Office", currency: "COP", remaining: "80000" },
    { category: "Office", currency: "USD", budget: null, spent: { value: "19.99" } },
  ]);
  await expectListsToAgree(admin, finance);

  expect(finance.currencies).toEqual(["COP", "USD"]);
  expect((await dashboard(admin, "finance?currency=usd")).accountBalance.balance.value).toBe("-19.99");
  expect((await listBehind(admin, "/dashboards/finance/list?of=balance")).totals).toEqual([
    { value: "150000", currency: "COP" },
    { value: "-19.99", currency: "USD" },
  ]);
});

test("an adviser sees their own contracts' money, and no expense or balance", async () => {
  const { adviser } = await aMonthOfMoney();
  const own = await dashboard(adviser, "finance");
  expect(own.accountBalance).toMatchObject({ received: { value: "250000" }, spent: null, balance: null });
  expect(own).toMatchObject({ budget: null, currencies: ["COP"] });
  expect(own.recentTransactions.map(({ kind }) => kind)).not.toContain("expense");
  expect(await listBehind(adviser, "/dashboards/finance/list?of=spent")).toBe(403);

  const colleagues = await dashboard(await aStaffMember(), "finance");
  expect([...figuresIn(colleagues), ...colleagues.recentTransactions, ...colleagues.due.entries]).toEqual([]);
  const partial = await aStaffMember({ holding: ["contracts:list", "expenses:manage"] });
  expect((await dashboard(partial, "finance")).accountBalance.balance).toBeNull();
});

test("an expense is recorded once, corrected, paid and deleted", async () => {
  const admin = await anAdministrator();
  const bill = { ...rent, day: "20/03/2026", isPaid: false, clientKey: "once" };
  await Promise.all([saveExpense(admin, bill), saveExpense(admin, bill)]);
  const [{ id: expenseId }] = (await listExpenses(admin)).content;
  await saveExpense(admin, { ...bill, expenseId, amount: "1'250.000" });
  await payExpense(admin, { expenseId });
  expect((await listExpenses(admin)).content).toMatchObject([
    { amount: "1250000", day: "2026-03-10", isPaid: true },
  ]);

  await deleteExpense(admin, { expenseId });
  expect(await refusalOf(saveExpense(admin, { ...bill, expenseId }))).toBe("input.notFound");
});

test.each([
  [{ amount: "0" }, "products.notAboveZero"],
  [{ amount: "a lot" }, "input.number"],
  [{ currency: "PESOS" }, "products.currency"],
  [{ day: "11/03/2026" }, "finance.paidInTheFuture"],
])("an expense with %o is refused", async (fields, code) => {
  expect(await refusalOf(saveExpense(await anAdministrator(), { ...rent, ...fields }))).toBe(code);
});

test("a category typed without its accents is the same one, and its only expense can respell it", async () => {
  const admin = await anAdministrator();
  const categories = async () => (await listExpenses(admin)).content.map(({ category }) => category);
  await saveExpense(admin, { ...rent, category: "Mensajeria" });
  const [{ id: expenseId }] = (await listExpenses(admin)).content;
  await saveExpense(admin, { ...rent, expenseId, category: "Mensajería" });
  await saveExpense(admin, { ...rent, category: "mensajeria" });
  expect(await categories()).toEqual(["Mensajería", "Mensajería"]);

  await setBudget(admin, { month: "2026-03-01", category: "MENSAJERIA", amount: 250_000, currency: "COP" });
  expect((await listBudgets(admin)).lines).toMatchObject([{ category: "Mensajería", remaining: "50000" }]);
});

test("copying a month's budgets leaves those that are set", async () => {
  const admin = await anAdministrator();
  const set = (month, category, amount) => setBudget(admin, { month, category, amount, currency: "COP" });
  await set("2026-02-01", "Office", 100);
  await set("2026-02-01", "Travel", 50);
  await set("2026-03-01", "Office", 120);
  expect((await listBudgets(admin)).canCopy).toBe(true);

  await copyBudgets(admin, { month: "2026-03-01" });
  const { lines, canCopy } = await listBudgets(admin);
  expect([canCopy, ...lines.map(({ remaining }) => remaining)]).toEqual([false, "120", "50"]);
  await removeBudget(admin, { month: "2026-03-01", categoryId: lines[0].categoryId });
  expect((await listBudgets(admin)).lines).toMatchObject([{ category: "Travel" }]);
});
