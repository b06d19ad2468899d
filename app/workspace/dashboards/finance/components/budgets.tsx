import { ChevronLeft, ChevronRight, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ActionButton, Actions } from "~/components/form/actions";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { EditButton } from "~/components/form/edit-button";
import { RemoveButton } from "~/components/form/remove-button";
import { ButtonLink } from "~/components/ui/button";
import { firstOfMonth } from "~/platform/weeks";
import { Nothing, Panel } from "../../components/panel";
import { useWords } from "../../components/use-words";
import type { BudgetLine } from "../../spending/budget.server";
import { BudgetList } from "../../spending/components/budget-list";
import type { Budgets } from "../budgets.server";
import type { SpendingForm } from "../expenses.server";
import { AmountFields, CategoryField } from "./spending-fields";

export function MonthBudgets({
  budgets: { month, lines, canCopy },
  form,
}: {
  budgets: Budgets;
  form: SpendingForm;
}) {
  const { t } = useTranslation(["finance", "dashboards"]);
  const words = useWords();
  const title = t("dashboards:budget.title", { month: words.month(month) });

  const turns = [-1, 1].map((monthsAway) => {
    const other = firstOfMonth(month, monthsAway);
    return (
      <ButtonLink
        key={monthsAway}
        to={`?tab=budgets&month=${other}`}
        variant="ghost"
        size="icon"
        aria-label={words.month(other)}
      >
        {monthsAway < 0 ? <ChevronLeft /> : <ChevronRight />}
      </ButtonLink>
    );
  });

  function actionsOf({ categoryId, category, currency, budget }: BudgetLine) {
    const dialog = `budget.${categoryId}.${currency}`;
    // A category has one budget a month, which this line would replace with one in its own currency.
    if (!budget && lines.some((line) => line.budget && line.categoryId === categoryId)) return null;
    return (
      <>
        <EditButton dialog={dialog} name={category} />
        <FormDialog
          name={dialog}
          intent="setBudget"
          about={{ month, category }}
          title={category}
          description={title}
        >
          <AmountFields form={form} amount={budget?.value.toString()} currency={currency} />
        </FormDialog>
        {budget && (
          <RemoveButton
            intent="removeBudget"
            about={{ month, categoryId }}
            title={t("removeBudget", { category })}
            description={t("removeBudgetHelp")}
          />
        )}
      </>
    );
  }

  return (
    <Panel title={title} aside={<div className="flex shrink-0">{turns}</div>}>
      {lines.length > 0 ? (
        <BudgetList lines={lines} actions={actionsOf} />
      ) : (
        <Nothing>{t("noBudgets")}</Nothing>
      )}
      <div className="flex flex-wrap gap-2 border-t px-4 py-3">
        <DialogButton dialog="budget" size="sm">
          <Plus />
          {t("newBudget")}
        </DialogButton>
        {canCopy && (
          <Actions about={{ month }}>
            <ActionButton intent="copyBudgets">{t("copyBudgets")}</ActionButton>
          </Actions>
        )}
      </div>
      <FormDialog
        name="budget"
        intent="setBudget"
        about={{ month }}
        title={t("newBudget")}
        description={t("newBudgetHelp", { month: words.month(month) })}
      >
        <CategoryField form={form} />
        <AmountFields form={form} />
      </FormDialog>
    </Panel>
  );
}
