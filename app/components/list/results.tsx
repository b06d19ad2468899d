import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import type { Page } from "~/platform/paging/page";
import { ClearFilters, useIsFiltered } from "./filters";
import { Pager } from "./pager";

/** A page of a list with its pager. `empty` is for a list that has nothing even with no filter. */
export function Results({
  page,
  empty,
  children,
}: {
  page: Page<unknown>;
  empty: ReactNode;
  children: ReactNode;
}) {
  const { t } = useTranslation();
  const isFiltered = useIsFiltered();
  if (page.content.length > 0) {
    return (
      <>
        {children}
        <Pager page={page} />
      </>
    );
  }
  if (!isFiltered) return empty;
  return (
    <EmptyState icon={SearchX} title={t("noResults")}>
      <ClearFilters />
    </EmptyState>
  );
}
