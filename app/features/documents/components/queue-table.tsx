import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { DayOf, Instant } from "~/components/time";
import { Table, TableCell, TableHead, TableRow } from "~/components/ui/table";
import type { DocumentView } from "../views.server";

export function QueueTable({ documents }: { documents: DocumentView[] }) {
  const { t } = useTranslation("documents");
  const head = (
    <>
      <TableHead>{t("queue.document")}</TableHead>
      <TableHead from="sm">{t("queue.proceeding")}</TableHead>
      <TableHead from="lg">{t("queue.files")}</TableHead>
      <TableHead className="w-28 sm:w-60">{t("queue.received")}</TableHead>
    </>
  );

  return (
    <Table head={head}>
      {documents.map(({ id, name, about, contact, proceeding, version, files, changedAt }) => (
        <TableRow key={id}>
          <TableCell>
            <Link to={`/admin/documents/${id}`} className="link-cover line-clamp-2 font-medium">
              {name}
            </Link>
            <p className="truncate text-xs text-muted-foreground">{about.name}</p>
          </TableCell>
          <TableCell from="sm">
            <p className="truncate">{proceeding && `${proceeding.name} #${proceeding.number}`}</p>
            <p className="truncate text-xs text-muted-foreground">{contact.name}</p>
          </TableCell>
          <TableCell from="lg" className="text-muted-foreground">
            {`${t("version", { number: version })} · ${t("fileCount", { count: files.length })}`}
          </TableCell>
          <TableCell className="text-muted-foreground">
            <span className="sm:hidden">
              <DayOf at={changedAt} />
            </span>
            <Instant at={changedAt} className="max-sm:hidden" />
          </TableCell>
        </TableRow>
      ))}
    </Table>
  );
}
