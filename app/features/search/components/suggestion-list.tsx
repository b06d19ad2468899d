import { Link } from "@remix-run/react";
import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { cn } from "~/components/ui/cn";
import { groupsWithHits, type Hit, type SearchResults } from "../results";
import { hitRow, HitSummary } from "./hit";

export const suggestionsId = "search-suggestions";
export const activeSuggestionId = "search-suggestion";

/** The focus stays in the field, which points at the active option. */
export function SuggestionList({ results, active }: { results: SearchResults; active: Hit | undefined }) {
  const { t } = useTranslation("search");
  useEffect(
    () => void document.getElementById(activeSuggestionId)?.scrollIntoView({ block: "nearest" }),
    [active],
  );

  return (
    <div
      id={suggestionsId}
      role="listbox"
      aria-label={t("results")}
      className="max-h-[70dvh] overflow-y-auto border-t pb-2"
    >
      {groupsWithHits(results).map((group) => (
        <div key={group} role="group" aria-label={t(`groups.${group}`)}>
          <p aria-hidden className="px-4 pt-3 pb-1 text-xs font-semibold text-muted-foreground">
            {t(`groups.${group}`)}
          </p>
          {results[group].map((hit) => (
            <Link
              key={hit.id}
              id={hit === active ? activeSuggestionId : undefined}
              to={hit.link}
              role="option"
              tabIndex={-1}
              aria-selected={hit === active}
              className={cn(hitRow, "aria-selected:bg-primary-soft")}
            >
              <HitSummary group={group} hit={hit} />
            </Link>
          ))}
        </div>
      ))}
    </div>
  );
}
