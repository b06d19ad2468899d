import { useTranslation } from "react-i18next";
import { Badge, type Tone } from "~/components/ui/badge";
import type { ContractSummary, InstalmentView } from "../views.server";

const statusTones: Record<ContractSummary["status"], Tone> = {
  draft: "neutral",
  sent: "warning",
  accepted: "accent",
  completed: "success",
  cancelled: "neutral",
};

export function ContractStatus({ status, isOverdue }: Pick<ContractSummary, "status" | "isOverdue">) {
  const { t } = useTranslation("contracts");
  return (
    <span className="inline-flex flex-wrap gap-1">
      <Badge tone={statusTones[status]}>{t(`statuses.${status}`)}</Badge>
      {isOverdue && <Badge tone="danger">{t("statuses.overdue")}</Badge>}
    </span>
  );
}

const stateTones = { due: "neutral", overdue: "danger", paid: "success", dropped: "neutral" } as const;

export function InstalmentState({ state }: Pick<InstalmentView, "state">) {
  const { t } = useTranslation("contracts");
  return state !== "planned" && <Badge tone={stateTones[state]}>{t(`instalments.states.${state}`)}</Badge>;
}
