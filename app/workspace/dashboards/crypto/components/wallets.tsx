import { Link } from "@remix-run/react";
import { Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DialogButton } from "~/components/form/dialog";
import { EditButton } from "~/components/form/edit-button";
import { RemoveButton } from "~/components/form/remove-button";
import { formatDay } from "~/platform/days";
import { Nothing, Panel } from "../../components/panel";
import { useWords } from "../../components/use-words";
import type { Crypto } from "../get-crypto.server";
import { useCoinLink } from "./coins";
import { WalletDialog } from "./dialogs";

export function Wallets({
  crypto: { wallets, totals, prices: coins },
  coinId,
}: {
  crypto: Crypto;
  coinId: string;
}) {
  const { t } = useTranslation(["crypto", "common"]);
  const words = useWords();
  const linkTo = useCoinLink();
  const add = (
    <DialogButton dialog="wallet" size="sm">
      <Plus />
      {t("newWallet")}
    </DialogButton>
  );

  return (
    <Panel title={t("wallets")} aside={add}>
      {wallets.length === 0 && <Nothing>{t("noWallets")}</Nothing>}
      {totals.map(({ value, currency, date }) => (
        <p key={currency} className="grid border-b px-4 py-3">
          <span className="text-2xl font-semibold tracking-tight wrap-anywhere tabular-nums">
            {words.figure({ value, currency })}
          </span>
          <span className="text-xs text-muted-foreground">{t("totalNote", { day: formatDay(date) })}</span>
        </p>
      ))}
      <ul className="divide-y">
        {wallets.map((wallet) => {
          const { id, name, symbol, amount, price, value } = wallet;
          return (
            <li key={id} className="flex items-center py-2 pr-2 pl-4">
              <div className="min-w-0 grow">
                <p className="flex flex-wrap justify-between gap-x-3 pr-2 font-medium">
                  <span className="min-w-0">{name}</span>
                  <Link
                    to={`${linkTo(wallet.coinId)}#coin`}
                    className="min-w-0 tabular-nums hover:text-primary hover:underline"
                  >
                    {price && value ? words.figure({ value, currency: price.currency }) : t("noPrice")}
                  </Link>
                </p>
                <p className="flex flex-wrap justify-between gap-x-3 pr-2 text-xs text-muted-foreground">
                  <span className="min-w-0">{`${words.exact(amount)} ${symbol}`}</span>
                  {price && <span>{t("pricedOn", { day: formatDay(price.date) })}</span>}
                </p>
              </div>
              <EditButton dialog={`wallet.${id}`} name={name} />
              <RemoveButton
                intent="deleteWallet"
                about={{ walletId: id }}
                title={t("common:removeNamed", { name })}
              />
              <WalletDialog wallet={wallet} coins={coins} />
            </li>
          );
        })}
      </ul>
      <WalletDialog coins={coins} coinId={coinId} />
    </Panel>
  );
}
