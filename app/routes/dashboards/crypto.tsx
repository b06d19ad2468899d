import { useLoaderData } from "@remix-run/react";
import { Bitcoin, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { DialogButton } from "~/components/form/dialog";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { listCurrencies } from "~/features/products/products.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage, whenShown } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";
import { Panels } from "~/workspace/dashboards/components/panel";
import { PeriodTabs } from "~/workspace/dashboards/components/period-tabs";
import {
  deleteCoin,
  deletePrice,
  deleteWallet,
  recordPrice,
  saveCoin,
  saveWallet,
} from "~/workspace/dashboards/crypto/change.server";
import { Coins } from "~/workspace/dashboards/crypto/components/coins";
import { CoinDialog, PriceDialog } from "~/workspace/dashboards/crypto/components/dialogs";
import { PriceHistory } from "~/workspace/dashboards/crypto/components/price-history";
import { Wallets } from "~/workspace/dashboards/crypto/components/wallets";
import { getCrypto, listPrices } from "~/workspace/dashboards/crypto/get-crypto.server";

export const handle: Handle = { title: "crypto", i18n: ["dashboards", "crypto"] };

export const loader = loadPage("staff", {
  crypto: getCrypto,
  prices: listPrices,
  currencies: whenShown("dialog", "price", listCurrencies),
});

export const action = submitForm("staff", {
  saveCoin: intent(saveCoin, { goTo: ({ coinId }) => `/dashboards/crypto?coin=${coinId}` }),
  saveWallet: intent(saveWallet),
  recordPrice: intent(recordPrice, { notice: "common.saved" }),
  deletePrice: intent(deletePrice),
  deleteWallet: intent(deleteWallet),
  deleteCoin: intent(deleteCoin, { goTo: () => "/dashboards/crypto" }),
});

export default function CryptoDashboard() {
  const { t } = useTranslation(["crypto", "common"]);
  const { crypto, prices, currencies } = useLoaderData<typeof loader>();
  const coin = crypto.prices.find(({ id }) => id === prices?.coinId);

  return (
    <>
      <PageHeader title={t("common:titles.crypto")} lead={t("lead")}>
        <DialogButton dialog="coin" variant="default">
          <Plus />
          {t("newCoin")}
        </DialogButton>
      </PageHeader>
      {prices && coin ? (
        <>
          <PeriodTabs />
          <Panels>
            <div className="grid grid-cols-1 content-start gap-4">
              <Wallets crypto={crypto} coinId={coin.id} />
              <Coins title={t("watchlist")} coins={crypto.watchlist} chosenId={coin.id} />
              <Coins
                title={t("otherCoins")}
                coins={crypto.prices.filter(({ isWatched }) => !isWatched)}
                chosenId={coin.id}
              />
            </div>
            <PriceHistory coin={coin} page={prices.page} />
          </Panels>
          <PriceDialog coin={coin} currencies={currencies ?? []} today={prices.today} />
        </>
      ) : (
        <Card>
          <EmptyState icon={Bitcoin} title={t("none")} help={t("noneHelp")} />
        </Card>
      )}
      <CoinDialog />
    </>
  );
}
