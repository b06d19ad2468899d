import { useTranslation } from "react-i18next";
import { Badge, type Tone } from "~/components/ui/badge";
import type { CampaignView, Fate } from "../figures";

const statusTones: Record<CampaignView["status"], Tone> = {
  draft: "neutral",
  scheduled: "accent",
  sending: "accent",
  paused: "warning",
  done: "success",
  cancelled: "neutral",
};

export function CampaignStatus({ status }: Pick<CampaignView, "status">) {
  const { t } = useTranslation("campaigns");
  return <Badge tone={statusTones[status]}>{t(`statuses.${status}`)}</Badge>;
}

const fateTones: Record<Fate, Tone> = {
  sent: "success",
  waiting: "accent",
  failed: "danger",
  unknown: "warning",
  skipped: "neutral",
};

export function FateBadge({ fate, hasStarted }: { fate: Fate; hasStarted: boolean }) {
  const { t } = useTranslation("campaigns");
  return (
    <Badge tone={fateTones[fate]}>
      {t(`fates.${fate === "waiting" && !hasStarted ? "reachable" : fate}`)}
    </Badge>
  );
}
