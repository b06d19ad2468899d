import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DialogButton } from "~/components/form/dialog";
import { PageHeader } from "~/components/page-header";
import { Tab, Tabs } from "~/components/ui/tabs";
import { intent, submitForm } from "~/http/form.server";
import { ifAllowed, loadPage, unlessTabIn, whenShown } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";
import {
  copyBudgets,
  listBudgets,
  removeBudget,
  setBudget,
} from "~/workspace/dashboards/finance/budgets.server";
import { MonthBudgets } from "~/workspace/dashboards/finance/components/budgets";
import { ExpenseDialog, Expenses } from "~/workspace/dashboards/finance/components/expenses";
import { Overview } from "~/workspace/dashboards/finance/components/overview";
import {
  deleteExpense,
  getSpendingForm,
  listExpenses,
  payExpense,
  saveExpense,
} from "~/workspace/dashboards/finance/expenses.server";
import { getFinance } from "~/workspace/dashboards/finance/get-finance.server";

export const handle: Handle = { title: "finance", i18n: ["dashboards", "finance"] };

export const loader = loadPage("staff", {
  finance: unlessTabIn(["expenses", "budgets"], getFinance),
  expenses: whenShown("tab", "expenses", listExpenses),
  budgets: whenShown("tab", "budgets", listBudgets),
  form: ifAllowed(getSpendingForm),
});

export const action = submitForm("staff", {
  saveExpense: intent(saveExpense, { notice: "common.saved" }),
  payExpense: intent(payExpense, { notice: "common.saved" }),
  deleteExpense: intent(deleteExpense),
  setBudget: intent(setBudget),
  removeBudget: intent(removeBudget),
  copyBudgets: intent(copyBudgets),
});

export default function FinanceDashboard() {
  const { t } = useTranslation(["finance", "common"]);
  const { finance, expenses, budgets, form } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t("common:titles.finance")}>
        {form && (
          <DialogButton dialog="expense" variant="default">
            <Plus />
            {t("newExpense")}
          </DialogButton>
        )}
      </PageHeader>
      {form && (
        <Tabs label={t("common:titles.finance")}>
          <Tab to="." isCurrent={finance !== null}>
            {t("overview")}
          </Tab>
          <Tab to="?tab=expenses" isCurrent={expenses !== null}>
            {t("expenses")}
          </Tab>
          <Tab to="?tab=budgets" isCurrent={budgets !== null}>
            {t("budgets")}
          </Tab>
        </Tabs>
      )}
      {finance && <Overview finance={finance} />}
      {form && expenses && <Expenses page={expenses} form={form} />}
      {form && budgets && <MonthBudgets budgets={budgets} form={form} />}
      {form && <ExpenseDialog key={form.expense?.id} form={form} />}
    </>
  );
}
