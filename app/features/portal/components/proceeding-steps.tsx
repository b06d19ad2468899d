import { Link } from "@remix-run/react";
import { ChevronDown, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DayOf } from "~/components/time";
import { Alert } from "~/components/ui/alert";
import { CountBadge } from "~/components/ui/badge";
import { Card } from "~/components/ui/card";
import { Progress } from "~/components/ui/progress";
import {
  OutcomeBadge,
  shownStatus,
  StepMark,
  type ShownStatus,
} from "~/features/proceedings/components/marks";
import type { StepView } from "~/features/proceedings/step-views.server";
import type { ProceedingSummary } from "~/features/proceedings/views.server";
import { formatDay } from "~/platform/days";
import { isOwed } from "../next-needs";

interface Props {
  proceeding: ProceedingSummary & { steps: StepView[] };
  /** What to draw under a step, if it is the open one. */
  detailOf?: (step: StepView) => ReactNode;
}

/** A proceeding as a timeline, each step a link that opens it. */
export function ProceedingSteps({ proceeding, detailOf }: Props) {
  const { t } = useTranslation(["portal", "common"]);
  const { name, number, fileNumber, outcome, nextDeadline, stepsClosed, stepCount } = proceeding;
  const progress = t("common:progress", { done: stepsClosed, total: stepCount });

  return (
    <Card aria-label={`${name} #${number}`} className="overflow-hidden">
      <div className="grid grid-cols-1 gap-2 border-b p-4">
        <div className="flex items-start justify-between gap-3">
          <h2 className="min-w-0 font-semibold">{name}</h2>
          <OutcomeBadge outcome={outcome} />
        </div>
        <Progress value={stepsClosed} total={stepCount} label={progress} />
        <p className="text-sm text-muted-foreground">
          {[`#${number}`, progress, fileNumber && t("fileNumber", { fileNumber })]
            .filter(Boolean)
            .join(" · ")}
        </p>
        {nextDeadline && (
          <Alert tone="warning">
            {t("deadline", { name: nextDeadline.name, day: formatDay(nextDeadline.dueOn) })}
          </Alert>
        )}
      </div>
      <ol>
        {proceeding.steps.map((step) => (
          <StepItem
            key={step.id}
            step={step}
            status={shownStatus(step, proceeding)}
            detail={detailOf?.(step)}
          />
        ))}
      </ol>
    </Card>
  );
}

function StepItem({ step, status, detail }: { step: StepView; status: ShownStatus; detail: ReactNode }) {
  const { t } = useTranslation(["portal", "common"]);
  const { id, name, whoActs, dueOn, doneAt } = step;
  const owed = step.documents.filter(isOwed).length;
  const isActive = status === "active";
  const remarks = [
    isActive ? t(`step.turn.${whoActs}`) : t(`common:stepStatuses.${status}`),
    isActive && dueOn && t(whoActs === "customer" ? "step.by" : "step.expected", { day: formatDay(dueOn) }),
    owed > 0 && t("step.owed", { count: owed }),
    step.papers.length > 0 && t("step.paperCount", { count: step.papers.length }),
  ];

  return (
    <li id={id} className="group">
      <Link
        to={`/app/proceedings?step=${id}#${id}`}
        aria-current={isActive ? "step" : undefined}
        className="relative flex items-center gap-3 px-4 py-3 -outline-offset-2 before:absolute before:inset-y-0 before:left-7.5 before:w-px before:bg-border group-first:before:top-1/2 group-last:before:bottom-1/2 hover:bg-muted/50"
      >
        <span className="relative">
          <StepMark status={status} position={step.position} />
        </span>
        <span className="grid min-w-0 grow grid-cols-1">
          <span className={isActive ? "font-semibold" : undefined}>{name}</span>
          <span className="grid text-sm text-muted-foreground">
            {remarks.map((remark) => remark && <span key={remark}>{remark}</span>)}
            {doneAt && <DayOf at={doneAt} />}
          </span>
        </span>
        <CountBadge count={step.chat?.unreadCount ?? 0} />
        {detail ? (
          <ChevronDown className="text-muted-foreground" />
        ) : (
          <ChevronRight className="text-muted-foreground" />
        )}
      </Link>
      {detail && <div className="border-t group-not-last:border-b">{detail}</div>}
    </li>
  );
}
