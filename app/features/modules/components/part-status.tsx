import { useTranslation } from "react-i18next";
import { Alert } from "~/components/ui/alert";
import { Badge } from "~/components/ui/badge";
import { formatDay } from "~/platform/days";
import type { Gap } from "../gaps";
import type { PartView } from "../parts.server";

export function PartStatus({ part, isRepeating }: { part: PartView; isRepeating: boolean }) {
  const { t } = useTranslation("modules");
  const { missing, gaps, isEmpty, sheets } = part;
  if (missing.length > 0)
    return <Badge tone="warning">{t("status.missing", { count: missing.length })}</Badge>;
  if (gaps.length > 0) return <Badge tone="warning">{t("status.gaps", { count: gaps.length })}</Badge>;
  if (isEmpty) return <Badge>{t(isRepeating ? "status.noEntries" : "status.unanswered")}</Badge>;
  return (
    <Badge tone="success">
      {isRepeating ? t("status.entries", { count: sheets.length }) : t("status.complete")}
    </Badge>
  );
}

export function GapWarning({ gaps }: { gaps: Gap[] }) {
  const { t } = useTranslation("modules");
  if (gaps.length === 0) return null;
  return (
    <Alert tone="warning">
      {gaps.map(({ from, to }) => (
        <p key={from}>{t("gap", { from: formatDay(from), to: formatDay(to) })}</p>
      ))}
    </Alert>
  );
}
