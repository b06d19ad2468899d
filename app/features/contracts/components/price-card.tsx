import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Amount, useMoney, usePercent } from "~/components/amount";
import { Card, CardHeader } from "~/components/ui/card";
import type { ContractView } from "../get-contract.server";
import { Row, Sum, Sums } from "./row";

export interface CardProps<Item> {
  contract: ContractView;
  /** Beside the title. */
  tools?: ReactNode;
  toolsFor?: (item: Item) => ReactNode;
}

export function PriceCard({ contract, tools, toolsFor }: CardProps<ContractView["lines"][number]>) {
  const { t } = useTranslation("contracts");
  const money = useMoney();
  const percent = usePercent();
  const { lines, currency, subtotal, discount, tax, total } = contract;

  return (
    <Card aria-label={t("lines.title")}>
      <CardHeader title={t("lines.title")}>{tools}</CardHeader>
      {lines.length === 0 && <p className="p-4 text-muted-foreground">{t("noServices")}</p>}
      <ul className="divide-y">
        {lines.map((line) => (
          <Row
            key={line.id}
            title={<span>{line.name}</span>}
            detail={`${line.quantity} × ${money(line.unitPrice, currency)} · ${t("tax")}\u00a0${percent(line.taxRate)}`}
            figure={<Amount value={line.amount} currency={currency} />}
          >
            {toolsFor?.(line)}
          </Row>
        ))}
      </ul>
      <Sums>
        <Sum label={t("subtotal")}>
          <Amount value={subtotal} currency={currency} />
        </Sum>
        {discount !== "0" && (
          <Sum label={t("discount")}>
            <Amount value={`-${discount}`} currency={currency} />
          </Sum>
        )}
        <Sum label={t("tax")}>
          <Amount value={tax} currency={currency} />
        </Sum>
        <Sum label={t("total")}>
          <Amount value={total} currency={currency} />
        </Sum>
      </Sums>
    </Card>
  );
}

export function FeesCard({ contract: { fees }, tools, toolsFor }: CardProps<ContractView["fees"][number]>) {
  const { t } = useTranslation("contracts");
  if (fees.length === 0 && !tools) return null;

  return (
    <Card aria-label={t("fees.title")}>
      <CardHeader title={t("fees.title")}>{tools}</CardHeader>
      <ul className="divide-y not-empty:border-b">
        {fees.map((fee) => (
          <Row
            key={fee.id}
            title={<span>{fee.name}</span>}
            figure={<Amount value={fee.amount} currency={fee.currency} />}
          >
            {toolsFor?.(fee)}
          </Row>
        ))}
      </ul>
      <p className="px-4 py-3 text-xs text-muted-foreground">{t("fees.help")}</p>
    </Card>
  );
}
