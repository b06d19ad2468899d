import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useMoney } from "~/components/amount";
import { Bar } from "../../components/bar-table";
import { FigureLink } from "../../components/figure";
import type { BudgetLine } from "../budget.server";

interface Props {
  lines: BudgetLine[];
  actions?: (line: BudgetLine) => ReactNode;
}

export function BudgetList({ lines, actions }: Props) {
  const { t } = useTranslation("dashboards");
  const money = useMoney();
  return (
    <ul className="divide-y">
      {lines.map((line) => {
        const { categoryId, category, currency, budget, spent, remaining } = line;
        const isOver = remaining?.startsWith("-");
        const left =
          remaining &&
          t(isOver ? "budget.over" : "budget.left", { amount: money(remaining.replace("-", ""), currency) });
        return (
          <li key={categoryId + currency} className="flex items-center gap-2 px-4 py-2">
            <div className="min-w-0 grow">
              <div className="flex flex-wrap items-baseline justify-between gap-x-3">
                <span className="min-w-0 font-medium">{category}</span>
                <span
                  className={`text-xs ${isOver ? "font-medium text-destructive" : "text-muted-foreground"}`}
                >
                  {left ?? t("budget.notSet", { currency })}
                </span>
              </div>
              {budget && (
                <Bar
                  parts={[{ value: Number(spent.value), tone: isOver ? "text-destructive" : "text-primary" }]}
                  whole={Number(budget.value)}
                />
              )}
              <p className="text-xs text-muted-foreground">
                <FigureLink figure={spent} className="text-foreground" />
                {budget && (
                  <>
                    {" "}
                    {t("budget.of")} <FigureLink figure={budget} />
                  </>
                )}
              </p>
            </div>
            {actions && <div className="-mr-2 flex shrink-0">{actions(line)}</div>}
          </li>
        );
      })}
    </ul>
  );
}
