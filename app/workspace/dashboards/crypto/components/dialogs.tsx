import { useTranslation } from "react-i18next";
import { DayField } from "~/components/form/day-field";
import { FormDialog } from "~/components/form/dialog";
import { FieldRow } from "~/components/form/field";
import { CheckboxField, SelectField, TextField } from "~/components/form/fields";
import type { Option } from "~/components/ui/input";
import type { Day } from "~/platform/days";
import { useWords } from "../../components/use-words";
import type { Coin, Wallet } from "../get-crypto.server";

export function CoinDialog({ coin }: { coin?: Coin }) {
  const { t } = useTranslation("crypto");
  return (
    <FormDialog
      name={coin ? `coin.${coin.id}` : "coin"}
      intent="saveCoin"
      about={coin && { coinId: coin.id }}
      title={coin?.name ?? t("newCoin")}
    >
      <FieldRow>
        <TextField name="name" label={t("name")} initial={coin?.name} maxLength={60} required />
        <TextField name="symbol" label={t("symbol")} initial={coin?.symbol} maxLength={12} required />
      </FieldRow>
      <CheckboxField name="isWatched" label={t("isWatched")} initial={coin?.isWatched ?? true} sendsFalse />
    </FormDialog>
  );
}

export function WalletDialog({ wallet, coins, coinId }: { wallet?: Wallet; coins: Coin[]; coinId?: string }) {
  const { t } = useTranslation("crypto");
  const { exact } = useWords();
  return (
    <FormDialog
      name={wallet ? `wallet.${wallet.id}` : "wallet"}
      intent="saveWallet"
      about={wallet && { walletId: wallet.id }}
      title={wallet?.name ?? t("newWallet")}
      description={t("walletHelp")}
    >
      <TextField name="name" label={t("name")} initial={wallet?.name} maxLength={60} required />
      <FieldRow>
        <SelectField
          name="coinId"
          label={t("coin")}
          options={coins.map(({ id, name }) => ({ id, name }))}
          initial={wallet?.coinId ?? coinId}
        />
        <TextField
          name="amount"
          label={t("amount")}
          hint={t("example", { number: exact("0.025") })}
          inputMode="decimal"
          initial={wallet && exact(wallet.amount)}
          required
        />
      </FieldRow>
    </FormDialog>
  );
}

export function PriceDialog({ coin, currencies, today }: { coin: Coin; currencies: Option[]; today: Day }) {
  const { t } = useTranslation("crypto");
  return (
    <FormDialog
      name="price"
      intent="recordPrice"
      about={{ coinId: coin.id }}
      title={t("priceOf", { symbol: coin.symbol })}
      description={t("priceHelp")}
    >
      <FieldRow>
        <TextField name="price" label={t("price")} inputMode="decimal" required />
        <SelectField
          name="currency"
          label={t("currency")}
          options={currencies}
          initial={coin.latest?.currency}
        />
      </FieldRow>
      <DayField name="day" label={t("day")} initial={today} />
    </FormDialog>
  );
}
