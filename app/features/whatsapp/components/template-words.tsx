import { useTranslation } from "react-i18next";
import type { Slot } from "../templates/slots";

/** Meta allows only lower case and underscores in a name. */
export const readable = (name: string): string =>
  name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

function nameLanguage(code: string, readerLanguage: string): string {
  const isWellFormed = /^[a-z]{2,3}(_[A-Z]{2})?$/.test(code);
  const names = new Intl.DisplayNames(readerLanguage, { type: "language" });
  return (isWellFormed && names.of(code.replace("_", "-"))) || code;
}

export function TemplateName({ name, language }: { name: string; language: string }) {
  const { i18n } = useTranslation();
  return (
    <span className="min-w-0">
      <span className="font-medium">{readable(name)}</span>
      <span className="text-xs text-muted-foreground" suppressHydrationWarning>
        {` · ${nameLanguage(language, i18n.language)}`}
      </span>
    </span>
  );
}

export function useSlotName(): (slot: Slot) => string {
  const { t } = useTranslation("whatsapp");
  return ({ part, name }) => {
    const own = /^\d+$/.test(name) ? t("templates.numbered", { number: name }) : readable(name);
    return part === "body" ? own : `${t(`templates.parts.${part}`)} · ${own}`;
  };
}
