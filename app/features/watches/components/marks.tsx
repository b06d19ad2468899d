import { useTranslation } from "react-i18next";
import { Badge, type Tone } from "~/components/ui/badge";
import { readPart } from "../parts";
import type { WatchStatus } from "../views.server";

const tones: Record<WatchStatus, Tone> = {
  active: "success",
  retrying: "warning",
  broken: "danger",
  paused: "neutral",
};

export function StatusBadge({ status }: { status: WatchStatus }) {
  const { t } = useTranslation("watches");
  return <Badge tone={tones[status]}>{t(`statuses.${status}`)}</Badge>;
}

/** Names a part in words. A typed selector is its own name. */
export function usePartName(): (part: string | null) => string {
  const { t } = useTranslation("watches");
  return (part) => {
    if (!part) return t("parts.whole");
    const named = readPart(part);
    if (!named) return part;
    const { kind, heading, ordinal } = named;
    const name = t(kind === "table" && !heading ? "parts.firstTable" : `parts.${kind}`, { heading });
    return ordinal > 1 ? `${name} (${ordinal})` : name;
  };
}
