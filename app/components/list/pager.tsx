import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useCount } from "~/components/amount";
import { Button, ButtonLink } from "~/components/ui/button";
import { useSearchLink, type SearchChanges } from "~/components/use-search-link";
import type { Page } from "~/platform/paging/page";

type AnyPage = Page<unknown>;

export function Total({ page }: { page: Pick<AnyPage, "totalElements" | "totalIsCapped"> }) {
  return `${useCount()(page.totalElements)}${page.totalIsCapped ? "+" : ""}`;
}

/** `drops` names a parameter that belongs to this page of the list alone. */
export function Pager({ page, drops }: { page: AnyPage; drops?: string }) {
  const { t } = useTranslation();
  const inFigures = useCount();
  const linkWith = useSearchLink();
  const linkTo = (changes: SearchChanges): string =>
    linkWith({ ...changes, ...(drops && { [drops]: null }) });
  const { number, size, content, next, previous } = page;
  const turns = [
    {
      label: t("previousPage"),
      Icon: ChevronLeft,
      to:
        previous !== null &&
        linkTo({ page: Math.max(number - 1, 0), before: number > 1 ? previous : null, after: null }),
    },
    {
      label: t("nextPage"),
      Icon: ChevronRight,
      to: next !== null && linkTo({ page: number + 1, after: next, before: null }),
    },
  ];

  return (
    <nav
      aria-label={t("pages")}
      className="flex min-h-11 items-center gap-1 border-t py-1 pr-2 pl-4 text-muted-foreground"
    >
      <p className="grow text-xs tabular-nums">
        {t("range", { first: inFigures(number * size + 1), last: inFigures(number * size + content.length) })}{" "}
        <Total page={page} />
      </p>
      {(next ?? previous) !== null &&
        turns.map(({ label, Icon, to }) =>
          to ? (
            <ButtonLink key={label} to={to} variant="ghost" size="icon" aria-label={label}>
              <Icon />
            </ButtonLink>
          ) : (
            <Button key={label} disabled variant="ghost" size="icon" aria-label={label}>
              <Icon />
            </Button>
          ),
        )}
    </nav>
  );
}
