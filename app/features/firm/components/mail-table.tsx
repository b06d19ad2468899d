import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Instant } from "~/components/time";
import { Badge, type Tone } from "~/components/ui/badge";
import { Table, TableCell, TableHead, TableRow } from "~/components/ui/table";
import type { MailSummary } from "../outbox.server";

const tones: Record<MailSummary["status"], Tone> = {
  queued: "accent",
  sending: "accent",
  sent: "success",
  failed: "danger",
  unknown: "warning",
  unsent: "warning",
  withheld: "neutral",
};

export function MailStatus({ status }: Pick<MailSummary, "status">) {
  const { t } = useTranslation("firm");
  return <Badge tone={tones[status]}>{t(`mailStatuses.${status}`)}</Badge>;
}

export function MailTable({ mails }: { mails: MailSummary[] }) {
  const { t } = useTranslation("firm");
  const head = (
    <>
      <TableHead>{t("outbox.mail")}</TableHead>
      <TableHead from="sm" className="w-48">
        {t("outbox.written")}
      </TableHead>
      <TableHead className="w-30 sm:w-34">{t("outbox.status")}</TableHead>
    </>
  );

  return (
    <Table head={head}>
      {mails.map(({ id, subject, toAddress, status, failure, at }) => (
        <TableRow key={id}>
          <TableCell>
            <Link to={`/admin/settings/mail/${id}`} className="link-cover line-clamp-2 font-medium">
              {subject}
            </Link>
            <p className="truncate text-xs text-muted-foreground">{toAddress}</p>
            {failure && <p className="text-xs text-destructive">{t(`failures.${failure.cause}`)}</p>}
          </TableCell>
          <TableCell from="sm" className="text-muted-foreground">
            <Instant at={at} />
          </TableCell>
          <TableCell>
            <MailStatus status={status} />
          </TableCell>
        </TableRow>
      ))}
    </Table>
  );
}
