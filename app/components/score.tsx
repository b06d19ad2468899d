import { useTranslation } from "react-i18next";
import type { ScoreVerdict } from "~db/vocabulary";
import { formatDecimal } from "~/platform/numbers";
import { useRootData } from "~/shell/root-data";
import { Badge, type Tone } from "./ui/badge";

/** Writes a number as the firm's fields read it back. Nothing gives an empty field. */
export function useDecimal(): (value: number | null | undefined) => string {
  const { locale } = useRootData().firm;
  return (value) => (value === null || value === undefined ? "" : formatDecimal(value, locale));
}

const tones: Record<ScoreVerdict, Tone> = {
  approved: "success",
  review: "warning",
  rejected: "danger",
  ineligible: "danger",
  incomplete: "neutral",
};

export function VerdictBadge({ verdict, total }: { verdict: ScoreVerdict; total?: number | null }) {
  const { t } = useTranslation();
  const points = useDecimal()(total);
  return (
    <Badge tone={tones[verdict]}>{[points, t(`verdicts.${verdict}`)].filter(Boolean).join(" · ")}</Badge>
  );
}
