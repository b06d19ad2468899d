import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { importOutcomes } from "~db/vocabulary";
import { useCount } from "~/components/amount";
import { Instant } from "~/components/time";
import { Table, TableCell, TableHead, TableRow } from "~/components/ui/table";
import type { ImportView } from "../views.server";
import { ImportStatus } from "./import-status";

export function ImportTable({ imports }: { imports: ImportView[] }) {
  const { t } = useTranslation("imports");
  const inFigures = useCount();
  const head = (
    <>
      <TableHead>{t("upload.file")}</TableHead>
      <TableHead className="w-36">{t("history.status")}</TableHead>
      {importOutcomes.map((outcome) => (
        <TableHead key={outcome} from="md" className="w-28 text-right">
          {t(`totals.${outcome}`)}
        </TableHead>
      ))}
    </>
  );

  return (
    <Table head={head}>
      {imports.map((job) => (
        <TableRow key={job.id}>
          <TableCell>
            <Link to={job.id} className="link-cover block truncate font-medium">
              {job.fileName}
            </Link>
            <Instant at={job.createdAt} className="text-xs text-muted-foreground" />
          </TableCell>
          <TableCell>
            <ImportStatus status={job.status} />
          </TableCell>
          {importOutcomes.map((outcome) => (
            <TableCell key={outcome} from="md" className="text-right tabular-nums">
              {inFigures(job[outcome])}
            </TableCell>
          ))}
        </TableRow>
      ))}
    </Table>
  );
}
