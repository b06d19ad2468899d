import { formatMoney, formatPercent } from "~/platform/money";
import type { Decimal } from "~/platform/numbers";
import { useRootData } from "~/shell/root-data";

/** Writes money as the firm's fields read it back. */
export function useMoney(): (amount: Decimal, currency: string) => string {
  const { locale } = useRootData().firm;
  return (amount, currency) => formatMoney(amount, currency, locale);
}

export function usePercent(): (percent: Decimal) => string {
  const { locale } = useRootData().firm;
  return (percent) => formatPercent(percent, locale);
}

export function Amount({ value, currency }: { value: Decimal; currency: string }) {
  return <span className="whitespace-nowrap tabular-nums">{useMoney()(value, currency)}</span>;
}

export function useCount(): (count: number) => string {
  const { locale } = useRootData().formats;
  return (count) => count.toLocaleString(locale);
}
