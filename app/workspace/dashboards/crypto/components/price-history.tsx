import { Link, useSearchParams } from "@remix-run/react";
import { Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DialogButton } from "~/components/form/dialog";
import { EditButton } from "~/components/form/edit-button";
import { RemoveButton } from "~/components/form/remove-button";
import { Pager } from "~/components/list/pager";
import { CalendarDay } from "~/components/time";
import { formatDay } from "~/platform/days";
import { Panel } from "../../components/panel";
import { TimeChart } from "../../components/time-chart";
import { useWords } from "../../components/use-words";
import type { Coin, Prices } from "../get-crypto.server";
import { useCoinLink } from "./coins";
import { CoinDialog } from "./dialogs";

export function PriceHistory({ coin, page }: { coin: Coin; page: Prices["page"] }) {
  const { t } = useTranslation(["crypto", "common"]);
  const words = useWords();
  const linkTo = useCoinLink();
  const isNarrowed = useSearchParams()[0].has("from");
  const { id: coinId, name, symbol } = coin;

  const coinActions = (
    <div className="flex shrink-0">
      <EditButton dialog={`coin.${coinId}`} name={name} />
      <RemoveButton
        intent="deleteCoin"
        about={{ coinId }}
        title={t("common:removeNamed", { name })}
        description={t("deleteCoinHelp")}
      />
    </div>
  );
  const record = (
    <DialogButton dialog="price" size="sm">
      <Plus />
      {t("recordPrice")}
    </DialogButton>
  );

  return (
    <div id="coin" className="grid grid-cols-1 content-start gap-4">
      <Panel
        title={`${name} (${symbol})`}
        lead={coin.latest ? t("chartLead", { currency: coin.latest.currency }) : undefined}
        aside={coinActions}
      >
        <TimeChart
          timeline={coin.history}
          label={t("priceOf", { symbol })}
          empty={t("noPrices")}
          shape="levels"
        />
        <CoinDialog key={coinId} coin={coin} />
      </Panel>
      <div id="prices">
        <Panel title={t("prices")} aside={record}>
          {isNarrowed && (
            <Link to={linkTo(coinId)} preventScrollReset className="border-b px-4 py-2 link">
              {t("allPrices")}
            </Link>
          )}
          <ul className="divide-y">
            {page.content.map(({ date, price, currency }) => (
              <li key={date} className="flex items-center gap-2 pr-2 pl-4 tabular-nums">
                <CalendarDay day={date} />
                <span className="min-w-0 grow text-right font-medium">
                  {words.figure({ value: price, currency })}
                </span>
                <RemoveButton
                  intent="deletePrice"
                  about={{ coinId, day: date }}
                  title={t("deletePrice", { day: formatDay(date) })}
                />
              </li>
            ))}
          </ul>
          {page.content.length > 0 && <Pager page={page} />}
        </Panel>
      </div>
    </div>
  );
}
