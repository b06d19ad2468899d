import { useTranslation } from "react-i18next";
import type { DocumentStatus } from "~db/vocabulary";
import { Badge, type Tone } from "~/components/ui/badge";
import type { DocumentView } from "../views.server";

const tones: Record<DocumentStatus, Tone> = {
  requested: "warning",
  uploaded: "accent",
  approved: "success",
  rejected: "danger",
  waived: "neutral",
};

export function DocumentStatusBadge({
  status,
  isExpired,
}: Pick<DocumentView, "status"> & { isExpired?: boolean }) {
  const { t } = useTranslation();
  return (
    <Badge tone={isExpired ? "danger" : tones[status]}>
      {t(`documentStatuses.${isExpired ? "expired" : status}`)}
    </Badge>
  );
}
