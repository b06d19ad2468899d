import { Check, Minus } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { StepStatus } from "~db/vocabulary";
import { CalendarDay } from "~/components/time";
import { Badge, type Tone } from "~/components/ui/badge";
import { cn } from "~/components/ui/cn";
import type { ProceedingSummary } from "../views.server";

export type ShownStatus = StepStatus | "unfinished";

/** A step that was still open when its proceeding ended is not waiting for anything. */
export function shownStatus(
  { status }: { status: StepStatus },
  { outcome }: Pick<ProceedingSummary, "outcome">,
): ShownStatus {
  return outcome && (status === "active" || status === "pending") ? "unfinished" : status;
}

const markLooks: Record<ShownStatus, string> = {
  unfinished: "bg-muted text-muted-foreground",
  pending: "bg-card text-muted-foreground border",
  active: "bg-primary text-primary-foreground",
  done: "bg-success-soft text-success",
  skipped: "bg-muted text-muted-foreground",
};

/** A step's number, or what became of it. The status is always in words beside it too. */
export function StepMark({ status, position }: { status: ShownStatus; position: number }) {
  return (
    <span
      aria-hidden
      className={cn(
        "grid size-7 shrink-0 place-items-center rounded-full text-xs font-semibold",
        markLooks[status],
      )}
    >
      {status === "done" ? <Check /> : status === "skipped" ? <Minus /> : position}
    </span>
  );
}

const outcomeTones: Record<string, Tone> = { approved: "success", refused: "danger" };

export function OutcomeBadge({ outcome }: Pick<ProceedingSummary, "outcome">) {
  const { t } = useTranslation();
  return (
    <Badge tone={outcome ? outcomeTones[outcome] : "accent"}>
      {t(outcome ? `outcomes.${outcome}` : "underWay")}
    </Badge>
  );
}

export function DueDay({ dueOn, isLate }: { dueOn: string | null; isLate: boolean }) {
  const { t } = useTranslation();
  if (!dueOn) return null;
  return (
    <Badge tone={isLate ? "danger" : "neutral"}>
      {isLate && <span>{t("late")}</span>}
      <CalendarDay day={dueOn} />
    </Badge>
  );
}
