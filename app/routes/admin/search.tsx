import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import { Search, SearchX } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { Filters, SearchFilter } from "~/components/list/filters";
import { PageHeader } from "~/components/page-header";
import { ButtonLink } from "~/components/ui/button";
import { Card, CardHeader } from "~/components/ui/card";
import { hitRow, HitSummary } from "~/features/search/components/hit";
import { groupsWithHits, type SearchGroup } from "~/features/search/results";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";
import { search } from "~/wiring/search.server";

export const handle: Handle = { title: "search" };

export const loader = loadPage("staff", { results: (visit, input) => search(visit, { ...input, size: 10 }) });

const fullLists: Partial<Record<SearchGroup, string>> = {
  contacts: "/admin/customers?q=",
  proceedings: "/admin/proceedings?q=",
  tasks: "/admin/tasks?show=all&q=",
};

export default function SearchPage() {
  const { t } = useTranslation(["search", "common"]);
  const { results } = useLoaderData<typeof loader>();
  const query = useSearchParams()[0].get("query")?.trim() ?? "";
  const groups = groupsWithHits(results);

  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <PageHeader title={t("common:titles.search")} />
      <Filters>
        <SearchFilter name="query" label={t("field")} />
      </Filters>
      {groups.length === 0 && (
        <Card>
          <EmptyState
            icon={query ? SearchX : Search}
            title={t(query ? "common:noResults" : "prompt")}
            help={t("help")}
          />
        </Card>
      )}
      {groups.map((group) => (
        <Card key={group} aria-label={t(`groups.${group}`)} className="overflow-hidden">
          <CardHeader title={t(`groups.${group}`)}>
            {fullLists[group] && (
              <ButtonLink to={fullLists[group] + encodeURIComponent(query)} variant="ghost" size="sm">
                {t("seeAll")}
              </ButtonLink>
            )}
          </CardHeader>
          <ul className="divide-y">
            {results[group].map((hit) => (
              <li key={hit.id}>
                <Link to={hit.link} className={`${hitRow} -outline-offset-2`}>
                  <HitSummary group={group} hit={hit} />
                </Link>
              </li>
            ))}
          </ul>
        </Card>
      ))}
    </div>
  );
}
