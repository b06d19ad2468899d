import { useTranslation } from "react-i18next";
import { Badge, type Tone } from "~/components/ui/badge";
import type { ImportView } from "../views.server";

const tones: Record<ImportView["status"], Tone> = {
  checking: "accent",
  ready: "warning",
  running: "accent",
  done: "success",
  failed: "danger",
  undoing: "accent",
  undone: "neutral",
};

export function ImportStatus({ status }: Pick<ImportView, "status">) {
  const { t } = useTranslation("imports");
  return <Badge tone={tones[status]}>{t(`statuses.${status}`)}</Badge>;
}
