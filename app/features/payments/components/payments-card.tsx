import { Download, Undo2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Amount } from "~/components/amount";
import { DialogButton } from "~/components/form/dialog";
import { buttonVariants } from "~/components/ui/button";
import { Card, CardHeader } from "~/components/ui/card";
import { Row } from "~/features/contracts/components/row";
import { formatDay } from "~/platform/days";
import type { PaymentView } from "../views.server";

export function useReceiptName(): (payment: PaymentView) => string {
  const { t } = useTranslation("payments");
  return ({ refundOf, receiptNumber }) =>
    t(refundOf ? "receipt.refund.title" : "receipt.payment.title", { number: receiptNumber });
}

export function ReceiptLink({ payment }: { payment: PaymentView }) {
  const { t } = useTranslation("payments");
  const label = t("download", { name: useReceiptName()(payment) });
  return (
    <a
      href={`/api/v1/payments/${payment.id}/receipt`}
      aria-label={label}
      title={label}
      className={buttonVariants({
        variant: "ghost",
        size: "icon",
        className: "relative text-muted-foreground",
      })}
    >
      <Download />
    </a>
  );
}

export function PaymentsCard({
  payments,
  canRefund = false,
}: {
  payments: PaymentView[];
  canRefund?: boolean;
}) {
  const { t } = useTranslation(["payments", "contracts", "common"]);
  const nameOf = useReceiptName();
  if (payments.length === 0) return null;

  const describe = ({ paidOn, instalmentNumber: number, method, reference, note }: PaymentView): string =>
    [
      formatDay(paidOn),
      t("contracts:instalments.numbered", { number }),
      t(`methods.${method}`),
      reference,
      note,
    ]
      .filter(Boolean)
      .join(" · ");

  return (
    <Card aria-label={t("common:titles.payments")}>
      <CardHeader title={t("common:titles.payments")} />
      <ul className="divide-y">
        {payments.map((payment) => (
          <Row
            key={payment.id}
            title={nameOf(payment)}
            detail={describe(payment)}
            figure={<Amount value={payment.amount} currency={payment.currency} />}
          >
            <ReceiptLink payment={payment} />
            {canRefund && (
              <DialogButton
                dialog={`refund.${payment.id}`}
                variant="ghost"
                size="icon"
                aria-label={`${t("refund.title")}: ${nameOf(payment)}`}
                title={t("refund.title")}
                className={payment.refundable === "0" ? "invisible" : "text-muted-foreground"}
              >
                <Undo2 />
              </DialogButton>
            )}
          </Row>
        ))}
      </ul>
    </Card>
  );
}
