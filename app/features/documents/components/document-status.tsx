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

type Props = Pick<DocumentView, "status"> &
  Partial<Pick<DocumentView, "isExpired" | "isOutstanding" | "isStillWanted">>;

export function DocumentStatusBadge({ isExpired, isOutstanding, isStillWanted, ...document }: Props) {
  const { t } = useTranslation();
  const status = isOutstanding && !isStillWanted ? "waived" : document.status;
  return (
    <Badge tone={isExpired ? "danger" : tones[status]}>
      {t(`documentStatuses.${isExpired ? "expired" : status}`)}
    </Badge>
  );
}
