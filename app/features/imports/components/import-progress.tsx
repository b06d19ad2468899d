import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Section } from "~/components/section";
import { Progress } from "~/components/ui/progress";
import { usePolling } from "~/components/use-polling";
import type { ImportView } from "../views.server";

export function ImportProgress({ job }: { job: ImportView }) {
  const { t } = useTranslation("imports");
  const total = job.status === "undoing" ? job.created + job.updated : job.rowCount;
  const progress = t("progress.rows", { done: job.rowsDone, total });
  usePolling(true);

  return (
    <Section title={t(`statuses.${job.status}`)} lead={t("progress.help")}>
      <Progress value={job.rowsDone} total={total} label={progress} />
      <p className="tabular-nums">{progress}</p>
      <Link to="." className="hidden w-fit link noscript:block">
        {t("progress.refresh")}
      </Link>
    </Section>
  );
}
