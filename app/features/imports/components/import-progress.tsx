import { Link, useRevalidator } from "@remix-run/react";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { Section } from "~/components/section";
import { Progress } from "~/components/ui/progress";
import type { ImportView } from "../views.server";

const refreshDelay = 1000;

export function ImportProgress({ job }: { job: ImportView }) {
  const { t } = useTranslation("imports");
  const { state, revalidate } = useRevalidator();
  const total = job.status === "undoing" ? job.created + job.updated : job.rowCount;
  const progress = t("progress.rows", { done: job.rowsDone, total });

  useEffect(() => {
    const timer = state === "idle" ? setTimeout(revalidate, refreshDelay) : undefined;
    return () => clearTimeout(timer);
  }, [state, revalidate]);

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
