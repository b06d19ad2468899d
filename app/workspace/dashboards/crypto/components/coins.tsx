import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { usePercent } from "~/components/amount";
import { CalendarDay } from "~/components/time";
import { useSearchLink } from "~/components/use-search-link";
import { formatDay } from "~/platform/days";
import { Panel } from "../../components/panel";
import { useWords } from "../../components/use-words";
import type { Coin } from "../get-crypto.server";

/** The page with that coin's prices, from the newest. */
export function useCoinLink(): (coinId: string) => string {
  const linkTo = useSearchLink();
  return (coin) => linkTo({ coin, from: null, until: null, page: null, after: null, before: null });
}

export function Coins({ title, coins, chosenId }: { title: string; coins: Coin[]; chosenId: string }) {
  const { t } = useTranslation("crypto");
  const words = useWords();
  const percent = usePercent();
  const linkTo = useCoinLink();
  if (coins.length === 0) return null;

  return (
    <Panel title={title}>
      <ul className="divide-y">
        {coins.map(({ id, name, symbol, latest, change }) => (
          <li
            key={id}
            className="relative flex items-center justify-between gap-3 px-4 py-2 last:rounded-b-xl hover:bg-muted/50 has-aria-[current]:bg-primary-soft/50"
          >
            <div className="grid min-w-0 grid-cols-1">
              <Link
                to={`${linkTo(id)}#coin`}
                aria-current={id === chosenId || undefined}
                className="link-cover truncate font-medium"
              >
                {name} <span className="text-xs text-muted-foreground">{symbol}</span>
              </Link>
              {change && (
                <span
                  className={`text-xs ${change.percent.startsWith("-") ? "text-destructive" : "text-success"}`}
                >
                  {t("change", {
                    percent: (Number(change.percent) > 0 ? "+" : "") + percent(change.percent),
                    day: formatDay(change.since),
                  })}
                </span>
              )}
            </div>
            {latest ? (
              <div className="grid max-w-3/5 shrink-0 justify-items-end text-right wrap-anywhere tabular-nums">
                <span className="font-medium">
                  {words.figure({ value: latest.price, currency: latest.currency })}
                </span>
                <span className="text-xs text-muted-foreground">
                  <CalendarDay day={latest.date} />
                </span>
              </div>
            ) : (
              <span className="shrink-0 text-muted-foreground">{t("noPrice")}</span>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
