import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Instant } from "~/components/time";
import { Badge } from "~/components/ui/badge";
import { Table, TableCell, TableHead, TableRow } from "~/components/ui/table";
import type { listInquiries } from "../list-inquiries.server";

type Row = ResultOf<typeof listInquiries>["content"][number];

const tones = { new: "accent", replied: "neutral", converted: "success", spam: "danger" } as const;

export function InquiryStatus({ status }: Pick<Row, "status">) {
  const { t } = useTranslation("inquiries");
  return <Badge tone={tones[status]}>{t(`statuses.${status}`)}</Badge>;
}

export function InquiryTable({ inquiries }: { inquiries: Row[] }) {
  const { t } = useTranslation(["inquiries", "contacts", "common"]);
  const head = (
    <>
      <TableHead>{t("from")}</TableHead>
      <TableHead className="w-28 sm:w-32">{t("status")}</TableHead>
      <TableHead from="lg" className="w-48">
        {t("contacts:pipeline.source")}
      </TableHead>
      <TableHead from="md" className="w-44">
        {t("common:assignee")}
      </TableHead>
      <TableHead from="sm" className="w-48">
        {t("received")}
      </TableHead>
    </>
  );

  return (
    <Table head={head}>
      {inquiries.map(({ id, name, gist, status, source, assignee, createdAt }) => (
        <TableRow key={id}>
          <TableCell>
            <Link to={`/admin/lead-inquiries/${id}`} className="link-cover line-clamp-2 font-medium">
              {name}
            </Link>
            <p className="truncate text-xs text-muted-foreground">{gist}</p>
            <p className="text-xs text-muted-foreground sm:hidden">
              <Instant at={createdAt} /> · {assignee ?? t("common:unassigned")}
            </p>
          </TableCell>
          <TableCell>
            <InquiryStatus status={status} />
          </TableCell>
          <TableCell from="lg" className="truncate text-muted-foreground">
            {source}
          </TableCell>
          <TableCell from="md" className="truncate">
            {assignee ?? <span className="text-muted-foreground">{t("common:unassigned")}</span>}
          </TableCell>
          <TableCell from="sm" className="text-muted-foreground tabular-nums">
            <Instant at={createdAt} />
          </TableCell>
        </TableRow>
      ))}
    </Table>
  );
}
