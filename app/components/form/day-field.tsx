import { CalendarDays } from "lucide-react";
import { useRef } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "~/components/ui/button";
import { Input } from "~/components/ui/input";
import { formatDay, parseDay, type Day } from "~/platform/days";
import { Field, useField, type FieldProps } from "./field";

/** Typed as DD/MM/YYYY. A date input would follow the browser's locale, so only its calendar is borrowed. */
export function DayField({ name, label, hint, initial }: FieldProps & { initial?: Day | null }) {
  const { t } = useTranslation();
  const { id, typed, control, note } = useField({ name, hint });
  const text = useRef<HTMLInputElement>(null);
  const calendar = useRef<HTMLInputElement>(null);

  function openCalendar(): void {
    if (!calendar.current) return;
    calendar.current.value = parseDay(text.current?.value ?? "") ?? "";
    calendar.current.showPicker();
  }

  function takeDay(day: Day): void {
    if (!text.current) return;
    text.current.value = formatDay(day);
    // As if it had been typed, for drafts and conditions to follow.
    text.current.dispatchEvent(new Event("input", { bubbles: true }));
  }

  return (
    <Field id={id} label={label} note={note}>
      <div className="relative">
        <Input
          ref={text}
          id={id}
          inputMode="numeric"
          autoComplete="off"
          placeholder={t("dayFormat")}
          defaultValue={typed?.[0] ?? (initial ? formatDay(initial) : "")}
          {...control}
        />
        <Button
          type="button"
          variant="ghost"
          size="icon"
          aria-label={t("openCalendar")}
          onClick={openCalendar}
          className="absolute top-0 right-0 scale-90 text-muted-foreground noscript:hidden"
        >
          <CalendarDays />
        </Button>
        <input
          ref={calendar}
          type="date"
          onChange={(event) => takeDay(event.target.value)}
          className="invisible absolute bottom-0 left-0 size-0"
        />
      </div>
    </Field>
  );
}
