import { useTranslation } from "react-i18next";
import type { OpeningHours } from "~db/schema/firm";
import { FieldRow } from "~/components/form/field";
import { TextField } from "~/components/form/fields";
import { formatDayHours, weekdays } from "../opening-hours";

/** `blank` says what an empty day means. By default, that the firm is closed. */
export function WeekFields({ hours, blank }: { hours: OpeningHours[]; blank?: string }) {
  const { t } = useTranslation("firm");
  return (
    <FieldRow>
      {weekdays.map((weekday) => (
        <TextField
          key={weekday}
          name={`weekday${weekday}`}
          label={t(`fields.weekdays.${weekday}`)}
          placeholder={blank ?? t("hours.closed")}
          initial={formatDayHours(hours, weekday)}
        />
      ))}
    </FieldRow>
  );
}
