import { useTranslation } from "react-i18next";
import { Amount, useMoney } from "~/components/amount";
import { Badge } from "~/components/ui/badge";
import { Card, CardHeader } from "~/components/ui/card";
import { formatDay } from "~/platform/days";
import type { InstalmentView } from "../views.server";
import { InstalmentState } from "./marks";
import type { CardProps } from "./price-card";
import { Row, Sum, Sums } from "./row";

interface Props extends CardProps<InstalmentView> {
  /** The instalments whose transfer receipt staff have yet to confirm. */
  idsInReview?: (string | null)[];
}

export function ScheduleCard({ contract, tools, toolsFor, idsInReview = [] }: Props) {
  const { t } = useTranslation("contracts");
  const money = useMoney();
  const { instalments, currency, paid, balance, acceptance } = contract;
  if (instalments.length === 0) return null;

  function describe(instalment: InstalmentView): string {
    const dueOn = `${t("instalments.dueOn")}: ${formatDay(instalment.dueOn)}`;
    const isPartlyPaid = instalment.paid !== "0" && instalment.owed !== "0";
    return isPartlyPaid
      ? `${dueOn} · ${t("instalments.left", { amount: money(instalment.owed, currency) })}`
      : dueOn;
  }

  return (
    <Card aria-label={t("instalments.title")}>
      <CardHeader title={t("instalments.title")}>{tools}</CardHeader>
      <ul className="divide-y">
        {instalments.map((instalment) => (
          <Row
            key={instalment.id}
            title={
              <>
                {t("instalments.numbered", { number: instalment.number })}
                {instalment.owed !== "0" && idsInReview.includes(instalment.id) ? (
                  <Badge tone="warning">{t("instalments.inReview")}</Badge>
                ) : (
                  <InstalmentState state={instalment.state} />
                )}
              </>
            }
            detail={describe(instalment)}
            figure={<Amount value={instalment.amount} currency={currency} />}
          >
            {toolsFor?.(instalment)}
          </Row>
        ))}
      </ul>
      {acceptance && (
        <Sums>
          <Sum label={t("paid")}>
            <Amount value={paid} currency={currency} />
          </Sum>
          <Sum label={t("balance")}>
            <Amount value={balance} currency={currency} />
          </Sum>
        </Sums>
      )}
    </Card>
  );
}
