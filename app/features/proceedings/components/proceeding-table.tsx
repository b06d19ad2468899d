import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { SortableHead } from "~/components/list/sortable-head";
import { Progress } from "~/components/ui/progress";
import { Table, TableCell, TableHead, TableRow } from "~/components/ui/table";
import { formatDay } from "~/platform/days";
import type { ProceedingSummary } from "../views.server";
import { DueDay, OutcomeBadge } from "./marks";

export function ProceedingTable({ proceedings }: { proceedings: ProceedingSummary[] }) {
  const { t } = useTranslation(["proceedings", "common"]);
  const head = (
    <>
      <SortableHead sortBy="number" byDefault="desc" from="sm" className="w-28">
        {t("list.number")}
      </SortableHead>
      <SortableHead sortBy="contact">{t("list.applicant")}</SortableHead>
      <TableHead>{t("list.currentStep")}</TableHead>
      <TableHead from="lg" className="w-56">
        {t("list.dueOn")}
      </TableHead>
      <TableHead from="lg" className="w-44">
        {t("common:assignee")}
      </TableHead>
    </>
  );
  return (
    <Table head={head}>
      {proceedings.map((proceeding) => (
        <ProceedingRow key={proceeding.id} proceeding={proceeding} />
      ))}
    </Table>
  );
}

function ProceedingRow({ proceeding }: { proceeding: ProceedingSummary }) {
  const { t } = useTranslation(["proceedings", "common"]);
  const { id, number, name, contact, currentStep, nextDeadline, responsible } = proceeding;
  return (
    <TableRow>
      <TableCell from="sm" className="text-muted-foreground tabular-nums">{`#${number}`}</TableCell>
      <TableCell>
        <Link to={`/admin/proceedings/${id}/steps`} className="link-cover line-clamp-2 font-medium">
          {contact.name}
        </Link>
        <p className="truncate text-xs text-muted-foreground">{name}</p>
      </TableCell>
      <TableCell>
        <StepProgress proceeding={proceeding} />
        <div className="mt-1.5 empty:hidden lg:hidden">
          {currentStep?.isLate && <DueDay {...currentStep} />}
        </div>
      </TableCell>
      <TableCell from="lg">
        {currentStep && <DueDay {...currentStep} />}
        {nextDeadline && (
          <p className="mt-0.5 truncate text-xs text-warning">{`${formatDay(nextDeadline.dueOn)} · ${nextDeadline.name}`}</p>
        )}
      </TableCell>
      <TableCell from="lg" className="truncate">
        {responsible?.name ?? <span className="text-muted-foreground">{t("common:unassigned")}</span>}
      </TableCell>
    </TableRow>
  );
}

export function StepProgress({ proceeding }: { proceeding: ProceedingSummary }) {
  const { t } = useTranslation(["proceedings", "common"]);
  const { outcome, currentStep, stepsClosed, stepCount } = proceeding;
  if (outcome) return <OutcomeBadge outcome={outcome} />;
  return (
    <div className="grid max-w-64 grid-cols-1 gap-1.5">
      <p className="line-clamp-2">{currentStep?.name ?? t("allStepsClosed")}</p>
      <Progress
        value={stepsClosed}
        total={stepCount}
        label={t("common:progress", { done: stepsClosed, total: stepCount })}
      />
    </div>
  );
}
