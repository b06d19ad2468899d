import { useTranslation } from "react-i18next";
import { Alert } from "~/components/ui/alert";
import type { ImportInFull } from "../queries.server";

/** Where the import stands, and whatever in it deserves a look. */
export function ImportSummary({ job }: { job: ImportInFull }) {
  const { t } = useTranslation("imports");
  const { status, problem, plan, proceedings, ignoredColumns, ignoredSheets } = job;
  const inLines = (...lines: (string | false)[]): string => lines.filter(Boolean).join("\n");

  if (problem) {
    const stage = status === "ready" ? "summary.previewStopped" : "summary.stopped";
    return <Alert tone="danger">{inLines(t(stage), problem)}</Alert>;
  }
  if (status === "undone") return <Alert tone="info">{t("summary.undone", job.undone)}</Alert>;
  if (status === "done") {
    return (
      <Alert tone="success">
        {inLines(
          t("summary.done"),
          proceedings > 0 && t("summary.opened", { total: proceedings }),
          job.canUndo && t("summary.undoable", { days: job.daysKept }),
          !job.hasRows && t("summary.pruned", { days: job.daysKept }),
        )}
      </Alert>
    );
  }

  const warnings = inLines(
    !plan.columns.some(({ field }) => field?.endsWith("Name")) && t("summary.noName"),
    job.mayBeInOtherEncoding && t("summary.otherEncoding"),
    job.hasDaysInOtherOrder && t("summary.otherDayOrder"),
    ignoredColumns.length > 0 && t("summary.ignoredColumns", { names: ignoredColumns.join(", ") }),
    ignoredSheets.length > 0 && t("summary.ignoredSheets", { names: ignoredSheets.join(", ") }),
  );
  return (
    <>
      <Alert tone="info">
        {inLines(
          t(job.created + job.updated > 0 ? "summary.ready" : "summary.nothingNew"),
          proceedings > 0 && t("summary.toOpen", { total: proceedings }),
        )}
      </Alert>
      {warnings && <Alert tone="warning">{warnings}</Alert>}
    </>
  );
}
