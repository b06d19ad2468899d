import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Amount, useMoney } from "~/components/amount";
import { CalendarDay } from "~/components/time";
import { Table, TableCell, TableHead, TableRow } from "~/components/ui/table";
import { InstalmentState } from "~/features/contracts/components/marks";
import type { Decimal } from "~/platform/numbers";
import type { OwedInstalmentView } from "../list-instalments.server";
import type { PaymentView } from "../views.server";
import { ReceiptLink, useReceiptName } from "./payments-card";

/** What the whole list adds up to, and not only the page that is shown. */
export function ListTotals({
  label,
  totals,
}: {
  label: string;
  totals: { amount: Decimal; currency: string }[];
}) {
  const money = useMoney();
  return (
    <p className="flex flex-wrap items-baseline justify-between gap-x-4 border-b px-4 py-3">
      <span className="text-muted-foreground">{label}</span>
      <span className="text-base font-semibold tabular-nums">
        {totals.map(({ amount, currency }) => money(amount, currency)).join(" + ")}
      </span>
    </p>
  );
}

function WhoseCell({
  contract,
  contact,
  number,
}: Pick<PaymentView, "contract" | "contact"> & { number: number }) {
  const { t } = useTranslation("contracts");
  return (
    <TableCell className="max-sm:pr-1">
      <Link to={`/admin/contracts/${contract.id}`} className="link-cover line-clamp-2 font-medium">
        {contact.name}
      </Link>
      <p className="truncate text-xs text-muted-foreground">{`#${contract.number} · ${t("instalments.numbered", { number })}`}</p>
    </TableCell>
  );
}

export function InstalmentTable({ instalments }: { instalments: OwedInstalmentView[] }) {
  const { t } = useTranslation(["payments", "contracts"]);
  const head = (
    <>
      <TableHead>{t("contracts:customer")}</TableHead>
      <TableHead from="sm" className="w-56">
        {t("contracts:instalments.dueOn")}
      </TableHead>
      <TableHead from="lg" className="w-40 text-right">
        {t("contracts:amount")}
      </TableHead>
      <TableHead className="w-36 pl-0 text-right sm:w-40">{t("owed")}</TableHead>
    </>
  );

  return (
    <Table head={head}>
      {instalments.map(({ id, dueOn, state, amount, owed, currency, ...whose }) => (
        <TableRow key={id}>
          <WhoseCell {...whose} />
          <TableCell from="sm">
            <span className="flex items-center gap-2">
              <CalendarDay day={dueOn} />
              {state === "overdue" && <InstalmentState state={state} />}
            </span>
          </TableCell>
          <TableCell from="lg" className="text-right text-muted-foreground">
            <Amount value={amount} currency={currency} />
          </TableCell>
          <TableCell className="pl-0 text-right">
            <Amount value={owed} currency={currency} />
            <p className="text-xs text-muted-foreground sm:hidden">
              <CalendarDay day={dueOn} />
            </p>
            <div className="sm:hidden">{state === "overdue" && <InstalmentState state={state} />}</div>
          </TableCell>
        </TableRow>
      ))}
    </Table>
  );
}

export function PaymentTable({ payments }: { payments: PaymentView[] }) {
  const { t } = useTranslation(["payments", "contracts"]);
  const nameOf = useReceiptName();
  const head = (
    <>
      <TableHead from="sm" className="w-32">
        {t("paidOn")}
      </TableHead>
      <TableHead>{t("contracts:customer")}</TableHead>
      <TableHead from="lg">{t("receipt.title")}</TableHead>
      <TableHead from="md" className="w-52">
        {t("method")}
      </TableHead>
      <TableHead className="w-30 px-0! text-right sm:w-40">{t("contracts:amount")}</TableHead>
      <TableHead className="w-13">
        <span className="sr-only">PDF</span>
      </TableHead>
    </>
  );

  return (
    <Table head={head}>
      {payments.map((payment) => (
        <TableRow key={payment.id}>
          <TableCell from="sm">
            <CalendarDay day={payment.paidOn} />
          </TableCell>
          <WhoseCell {...payment} number={payment.instalmentNumber} />
          <TableCell from="lg" className="truncate">
            {nameOf(payment)}
          </TableCell>
          <TableCell from="md">
            {t(`methods.${payment.method}`)}
            <p className="truncate text-xs text-muted-foreground">{payment.reference}</p>
          </TableCell>
          <TableCell className="px-0! text-right">
            <Amount value={payment.amount} currency={payment.currency} />
            <p className="text-xs text-muted-foreground sm:hidden">
              <CalendarDay day={payment.paidOn} />
            </p>
          </TableCell>
          <td className="text-center">
            <ReceiptLink payment={payment} />
          </td>
        </TableRow>
      ))}
    </Table>
  );
}
