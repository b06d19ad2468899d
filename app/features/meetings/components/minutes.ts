import { useTranslation } from "react-i18next";
import type { Option } from "~/components/ui/input";

/** Words a length of time in the largest unit that divides it. */
export function useLengthWords(): (minutes: number) => string {
  const { t } = useTranslation("meetings");
  return (minutes) => {
    if (minutes > 0 && minutes % 1440 === 0) return t("lengths.days", { count: minutes / 1440 });
    if (minutes > 0 && minutes % 60 === 0) return t("lengths.hours", { count: minutes / 60 });
    return t("lengths.minutes", { count: minutes });
  };
}

/** The usual lengths, and the present one if a call set another. */
export function useMinuteOptions(): (usual: number[], present?: number | null) => Option[] {
  const wordLength = useLengthWords();
  return (usual, present) =>
    [...new Set(present ? [...usual, present] : usual)]
      .sort((one, other) => one - other)
      .map((minutes) => ({ id: String(minutes), name: wordLength(minutes) }));
}
