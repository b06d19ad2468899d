import { Ban } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { NamedIcon } from "~/components/named-icon";
import { Input } from "~/components/ui/input";
import { FieldGroup, useField, type FieldProps } from "./field";

const suggestions =
  "academic-cap banknotes briefcase building-library calendar-days chart-bar chat-bubble-left-right clipboard-document-list document-text folder globe-americas heart home identification language paper-airplane rocket-launch scale star users"
    .split(" ")
    .map((name) => `heroicons_outline:${name}`);

const typingPause = 300;

/** Several sets have an icon of the same name. */
const nameOf = (icon: string): string => icon.replace(/^(.+):(.+)$/, "$2 ($1)").replace(/[-_]/g, " ");

function useMatches(query: string): string[] {
  const [matches, setMatches] = useState(suggestions);
  useEffect(() => {
    if (!query) return;
    const controller = new AbortController();
    async function search(): Promise<void> {
      const response = await fetch(`/api/ui/icons?q=${encodeURIComponent(query)}`, {
        signal: controller.signal,
      });
      if (response.ok) setMatches((await response.json()) as string[]);
    }
    // With no connection, the choices on screen stay.
    const timer = setTimeout(() => void search().catch(() => undefined), typingPause);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [query]);
  return query ? matches : suggestions;
}

/** `drawOther` is for a saved icon that is not of the catalogue. Its page needs the `icons` texts. */
export function IconField({
  name,
  label,
  initial,
  drawOther,
}: FieldProps & { initial?: string | null; drawOther?: ReactNode }) {
  const { t } = useTranslation("icons");
  const { typed, note } = useField({ name });
  const [chosen, setChosen] = useState(typed?.[0] ?? initial ?? "");
  const [query, setQuery] = useState("");
  const matches = useMatches(query.trim());

  return (
    <FieldGroup label={label} note={note}>
      <Input
        type="search"
        aria-label={t("search")}
        placeholder={t("search")}
        maxLength={60}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        className="noscript:hidden"
      />
      <div className="flex max-h-40 flex-wrap gap-1 overflow-y-auto p-0.5">
        {[...new Set(["", ...(matches.includes(chosen) ? [] : [chosen]), ...matches])].map((icon) => (
          <label
            key={icon}
            title={nameOf(icon) || t("none")}
            className="relative grid size-10 place-items-center rounded-md border has-checked:border-primary has-checked:bg-primary-soft has-checked:text-primary has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={name}
              value={icon}
              aria-label={nameOf(icon) || t("none")}
              checked={icon === chosen}
              onChange={() => setChosen(icon)}
              className="absolute inset-0 size-full opacity-0"
            />
            <NamedIcon
              name={icon}
              className="size-5"
              fallback={icon ? drawOther : <Ban className="text-muted-foreground" />}
            />
          </label>
        ))}
      </div>
      {matches.length === 0 && <p className="text-xs text-muted-foreground">{t("noMatch")}</p>}
    </FieldGroup>
  );
}
