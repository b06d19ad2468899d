import { Wallet } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Amount } from "~/components/amount";
import { EmptyState } from "~/components/empty-state";
import { ActionButton, Actions } from "~/components/form/actions";
import { DayField } from "~/components/form/day-field";
import { FormDialog } from "~/components/form/dialog";
import { EditButton } from "~/components/form/edit-button";
import { CheckboxField, TextField } from "~/components/form/fields";
import { RemoveButton } from "~/components/form/remove-button";
import { Filters, SelectFilter } from "~/components/list/filters";
import { Pager } from "~/components/list/pager";
import { CalendarDay } from "~/components/time";
import { Badge } from "~/components/ui/badge";
import { Card } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import type { Page } from "~/platform/paging/page";
import type { Expense, SpendingForm } from "../expenses.server";
import { AmountFields, CategoryField } from "./spending-fields";

export function Expenses({ page, form }: { page: Page<Expense>; form: SpendingForm }) {
  const { t } = useTranslation(["finance", "dashboards"]);
  const statuses = optionsOf(["completed", "pending"], (status) => t(`dashboards:statuses.${status}`));
  return (
    <>
      <Filters keeps={["tab"]}>
        <SelectFilter name="categoryId" label={t("category")} options={form.categories} />
        <SelectFilter name="status" label={t("status")} options={statuses} />
      </Filters>
      <Card>
        {page.content.length === 0 ? (
          <EmptyState icon={Wallet} title={t("noExpenses")} help={t("noExpensesHelp")} />
        ) : (
          <>
            <ul className="divide-y">
              {page.content.map((expense) => (
                <ExpenseRow key={expense.id} expense={expense} />
              ))}
            </ul>
            <Pager page={page} />
          </>
        )}
      </Card>
    </>
  );
}

function ExpenseRow({
  expense: { id, description, category, amount, currency, day, isPaid },
}: {
  expense: Expense;
}) {
  const { t } = useTranslation(["finance", "dashboards", "common"]);
  return (
    <li className="flex flex-wrap items-center gap-x-3 py-2 pr-2 pl-4">
      <div className="min-w-0 grow basis-64">
        <p className="font-medium">{description}</p>
        <p className="flex flex-wrap items-center gap-x-2 text-xs text-muted-foreground">
          <CalendarDay day={day} /> {category}
          {!isPaid && <Badge tone="warning">{t("dashboards:statuses.pending")}</Badge>}
        </p>
      </div>
      {!isPaid && (
        <Actions about={{ expenseId: id }}>
          <ActionButton intent="payExpense">{t("markPaid")}</ActionButton>
        </Actions>
      )}
      <div className="flex items-center font-medium max-sm:grow">
        <span className="grow pr-2">
          <Amount value={amount} currency={currency} />
        </span>
        <EditButton dialog={`expense.${id}`} name={description} />
        <RemoveButton
          intent="deleteExpense"
          about={{ expenseId: id }}
          title={t("common:removeNamed", { name: description })}
        />
      </div>
    </li>
  );
}

export function ExpenseDialog({ form }: { form: SpendingForm }) {
  const { t } = useTranslation("finance");
  const { expense } = form;
  return (
    <FormDialog
      name={expense ? `expense.${expense.id}` : "expense"}
      intent="saveExpense"
      about={expense ? { expenseId: expense.id } : undefined}
      title={t(expense ? "editExpense" : "newExpense")}
    >
      <input type="hidden" name="clientKey" value={form.clientKey} />
      <TextField
        name="description"
        label={t("description")}
        initial={expense?.description}
        maxLength={200}
        required
      />
      <CategoryField form={form} initial={expense?.category} />
      <AmountFields form={form} amount={expense?.amount} currency={expense?.currency} />
      <DayField name="day" label={t("day")} hint={t("dayHint")} initial={expense?.day ?? form.today} />
      <CheckboxField name="isPaid" label={t("isPaid")} initial={expense?.isPaid ?? true} sendsFalse />
    </FormDialog>
  );
}
