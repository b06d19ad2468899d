import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Pager } from "~/components/list/pager";
import { PageHeader } from "~/components/page-header";
import { Badge } from "~/components/ui/badge";
import { Card } from "~/components/ui/card";
import { loadPage } from "~/http/page.server";
import { formatDay } from "~/platform/days";
import type { Handle } from "~/shell/root-data";
import { EntryList } from "~/workspace/dashboards/components/entry-list";
import { Nothing } from "~/workspace/dashboards/components/panel";
import { useListLink } from "~/workspace/dashboards/components/use-list-link";
import { useWords } from "~/workspace/dashboards/components/use-words";
import { listBehind } from "~/workspace/dashboards/list-behind.server";

export const handle: Handle = { title: "dashboards", i18n: ["dashboards"] };

export const loader = loadPage("staff", { list: listBehind });

/** Above rows with amounts, a count headed "Total" would read as their sum. */
const headings = { count: "count", sum: "total", money: "total", average: "averageDays" } as const;

export default function ListBehindFigure() {
  const { t } = useTranslation(["dashboards", "common"]);
  const words = useWords();
  const withView = useListLink();
  const { dashboard, of, measure, slice, facet, totals, entries } = useLoaderData<typeof loader>().list;
  const { from, until, kind, currency } = slice;
  const conditions = [
    from && t("from", { day: formatDay(from) }),
    until && t("until", { day: formatDay(until) }),
    kind && t(`kinds.${kind}`),
    facet && words.facet(facet),
    currency,
  ];

  return (
    <>
      <PageHeader
        title={t(`lists.${of}`, { defaultValue: of })}
        back={{ to: withView(`/dashboards/${dashboard}`), label: t(`common:titles.${dashboard}`) }}
        lead={conditions.map((condition) => condition && <Badge key={condition}>{condition}</Badge>)}
      />
      <Card>
        {entries.content.length === 0 ? (
          <Nothing>{t("noEntries")}</Nothing>
        ) : (
          <>
            <p className="flex justify-between gap-3 border-b px-4 py-3 font-semibold">
              <span>{t(headings[measure])}</span>{" "}
              <span className="text-right tabular-nums">{totals.map(words.figure).join(" · ")}</span>
            </p>
            <EntryList entries={entries.content} />
            <Pager page={entries} />
          </>
        )}
      </Card>
    </>
  );
}
