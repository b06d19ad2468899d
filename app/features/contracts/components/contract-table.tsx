import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Amount } from "~/components/amount";
import { SortableHead } from "~/components/list/sortable-head";
import { CalendarDay } from "~/components/time";
import { Table, TableCell, TableHead, TableRow } from "~/components/ui/table";
import type { ContractSummary } from "../views.server";
import { ContractStatus } from "./marks";

export function ContractTable({ contracts }: { contracts: ContractSummary[] }) {
  const { t } = useTranslation("contracts");
  const head = (
    <>
      <SortableHead sortBy="number" byDefault="desc" from="sm" className="w-28">
        {t("number")}
      </SortableHead>
      <TableHead>{t("customer")}</TableHead>
      <TableHead from="md" className="w-52">
        {t("status")}
      </TableHead>
      <TableHead from="lg" className="w-36">
        {t("nextDueOn")}
      </TableHead>
      <TableHead className="w-36 pl-0 text-right sm:w-40">{t("total")}</TableHead>
      <TableHead from="lg" className="w-40 text-right">
        {t("balance")}
      </TableHead>
    </>
  );

  return (
    <Table head={head}>
      {contracts.map((contract) => (
        <TableRow key={contract.id}>
          <TableCell
            from="sm"
            className="text-muted-foreground tabular-nums"
          >{`#${contract.number}`}</TableCell>
          <TableCell>
            <Link to={`/admin/contracts/${contract.id}`} className="link-cover line-clamp-2 font-medium">
              {contract.contact.name}
            </Link>
            <p className="truncate text-xs text-muted-foreground">{contract.services.join(", ")}</p>
            <div className="mt-1 md:hidden">
              <ContractStatus {...contract} />
            </div>
          </TableCell>
          <TableCell from="md">
            <ContractStatus {...contract} />
          </TableCell>
          <TableCell from="lg">{contract.nextDueOn && <CalendarDay day={contract.nextDueOn} />}</TableCell>
          <TableCell className="pl-0 text-right">
            <Amount value={contract.total} currency={contract.currency} />
          </TableCell>
          <TableCell from="lg" className="text-right">
            {contract.status === "accepted" && (
              <Amount value={contract.balance} currency={contract.currency} />
            )}
          </TableCell>
        </TableRow>
      ))}
    </Table>
  );
}
