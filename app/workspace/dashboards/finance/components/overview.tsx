import { Link } from "@remix-run/react";
import { Wallet } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { Badge } from "~/components/ui/badge";
import { Card } from "~/components/ui/card";
import { useCan } from "~/shell/root-data";
import { EntryList } from "../../components/entry-list";
import { FigureLink, Tile, Tiles } from "../../components/figure";
import { Nothing, Panel, Panels } from "../../components/panel";
import { TimeChart } from "../../components/time-chart";
import { useListLink } from "../../components/use-list-link";
import { useWords } from "../../components/use-words";
import { monthOf } from "../../figures/period";
import type { Entry } from "../../figures/views.server";
import { BudgetList } from "../../spending/components/budget-list";
import type { Finance } from "../get-finance.server";

export function Overview({ finance }: { finance: Finance }) {
  const { t } = useTranslation(["finance", "dashboards"]);
  const words = useWords();
  const can = useCan();
  const { today, currency, currencies, accountBalance, statements, due, budget } = finance;

  if (!can("contracts:list") && !can("expenses:manage"))
    return <EmptyState icon={Wallet} title={t("dashboards:notForYou")} help={t("needs")} />;
  if (currencies.length === 0 && !budget?.length)
    return (
      <Card>
        <EmptyState icon={Wallet} title={t("none")} help={t("noneHelp")} />
      </Card>
    );

  const others = currencies.filter((each) => each !== currency);
  return (
    <>
      {others.length > 0 && (
        <p className="flex flex-wrap gap-x-2 text-muted-foreground">
          {t("inCurrency", { currency })}
          {others.map((other) => (
            <Link key={other} to={`?currency=${other}`} className="link">
              {t("seeCurrency", { currency: other })}
            </Link>
          ))}
        </p>
      )}
      <Tiles isWide>
        <Tile
          label={t("dashboards:series.balance")}
          figure={accountBalance?.balance}
          note={t("balanceNote")}
        />
        {!accountBalance?.balance && (
          <Tile
            label={t("dashboards:series.received")}
            figure={accountBalance?.received}
            note={t("receivedNote")}
          />
        )}
        <Tile label={t("overdue")} figure={due.overdue} note={t("overdueNote")} isBadNews />
        <Tile label={t("upcoming")} figure={due.upcoming} note={t("upcomingNote")} />
        <Tile
          label={t("dashboards:series.payable")}
          figure={accountBalance?.payable}
          note={t("payableNote")}
        />
      </Tiles>
      <Panels>
        <Statement month={monthOf(today, -1).from} statement={finance.previousStatement} />
        <Statement month={today} statement={finance.currentStatement} />
        {statements && (
          <Panel title={t("byMonth", { currency })} isWide>
            <TimeChart
              timeline={statements}
              label={t("byMonth", { currency })}
              empty={t("noMonths")}
              isByMonth
            />
          </Panel>
        )}
        <Entries
          title={t("recent")}
          entries={finance.recentTransactions}
          query={`of=transactions&until=${today}`}
          empty={t("noMonths")}
        />
        <Entries
          title={t("dashboards:lists.due")}
          entries={due.entries}
          query="of=due"
          empty={t("nothingDue")}
        />
        {budget && (
          <Panel title={t("dashboards:budget.title", { month: words.month(today) })} isWide>
            {budget.length > 0 ? (
              <BudgetList lines={budget} />
            ) : (
              <Nothing>{t("dashboards:budget.none")}</Nothing>
            )}
          </Panel>
        )}
      </Panels>
    </>
  );
}

const lines = ["received", "spent", "balance", "receivable", "payable"] as const;

function Statement({ month, statement }: { month: string; statement: Finance["currentStatement"] }) {
  const { t } = useTranslation(["finance", "dashboards"]);
  const words = useWords();
  const status = statement && (
    <span className="pr-2">
      <Badge tone={statement.status === "paid" ? "success" : "warning"}>
        {t(`statement.${statement.status}`)}
      </Badge>
    </span>
  );
  return (
    <Panel title={t("statement.title", { month: words.month(month) })} aside={status}>
      {statement ? (
        <dl className="px-4 py-2">
          {lines.map(
            (line) =>
              statement.totals[line] && (
                <div
                  key={line}
                  className={`flex items-center justify-between gap-3 py-1 ${line === "balance" ? "my-1 border-y font-semibold" : ""}`}
                >
                  <dt>{t(`dashboards:series.${line}`)}</dt>
                  <dd>
                    <FigureLink figure={statement.totals[line]} />
                  </dd>
                </div>
              ),
          )}
        </dl>
      ) : (
        <Nothing>{t("statement.none")}</Nothing>
      )}
    </Panel>
  );
}

function Entries({
  title,
  entries,
  query,
  empty,
}: {
  title: string;
  entries: Entry[];
  query: string;
  empty: string;
}) {
  const { t } = useTranslation("finance");
  const toList = useListLink();
  const all = (
    <Link to={toList(`/dashboards/finance/list?${query}`)} className="shrink-0 p-2 link">
      {t("seeAll")}
    </Link>
  );
  return (
    <Panel title={title} aside={entries.length > 0 && all}>
      {entries.length > 0 ? <EntryList entries={entries} /> : <Nothing>{empty}</Nothing>}
    </Panel>
  );
}
