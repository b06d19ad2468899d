import { useTranslation } from "react-i18next";
import { optionsOf, Select } from "~/components/ui/input";
import type { MailLabel } from "../labels.server";
import { labelColors, type LabelColor } from "../vocabulary";

const swatches: Partial<Record<string, string>> = {
  gray: "#8a93a3",
  red: "#ef4444",
  orange: "#f97316",
  amber: "#f59e0b",
  green: "#22c55e",
  teal: "#14b8a6",
  blue: "#3b82f6",
  indigo: "#6366f1",
  purple: "#a855f7",
  pink: "#ec4899",
} satisfies Record<LabelColor, string>;

export function LabelDot({ label }: { label: MailLabel }) {
  return (
    <svg viewBox="0 0 16 16" aria-hidden className="size-4 shrink-0">
      <circle cx="8" cy="8" r="5" fill={swatches[label.color ?? "gray"]} />
    </svg>
  );
}

export function ColorSelect({ label }: { label?: MailLabel }) {
  const { t } = useTranslation("mailbox");
  return (
    <Select
      name="color"
      aria-label={label ? t("colorOf", { title: label.title }) : t("color")}
      defaultValue={label?.color ?? "gray"}
      options={optionsOf(labelColors, (color) => t(`colors.${color}`))}
    />
  );
}
