import { Link } from "@remix-run/react";
import { CircleCheck } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { Results } from "~/components/list/results";
import { CalendarDay } from "~/components/time";
import { Badge } from "~/components/ui/badge";
import { Card } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import { Table, TableCell, TableHead, TableRow } from "~/components/ui/table";
import { DocumentsHeader } from "~/features/documents/components/documents-header";
import { listExpiries } from "~/features/reminders/due-days.server";
import { loadPage } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "documents", i18n: ["documents", "reminders"] };

export const loader = loadPage("staff", { expiries: listExpiries });

export default function Expiring() {
  const { t } = useTranslation(["reminders", "documents", "common"]);
  const page = useLiveData<typeof loader>();
  const { expiries } = page.data;
  useLiveFiles(page, { expiries: ["documents", "proceedings"] });

  const head = (
    <>
      <TableHead>{t("columns.document")}</TableHead>
      <TableHead from="md">{t("columns.proceeding")}</TableHead>
      <TableHead className="w-32 sm:w-72">{t("columns.expiresOn")}</TableHead>
    </>
  );

  return (
    <>
      <DocumentsHeader />
      <Filters>
        <SearchFilter label={t("documents:queue.search")} />
        <SelectFilter
          name="days"
          label={t("ahead")}
          blank={t("within", { days: 30 })}
          options={optionsOf(["90", "180", "365"], (days) => t("within", { days }))}
        />
      </Filters>
      <Card>
        <Results
          page={expiries}
          empty={<EmptyState icon={CircleCheck} title={t("empty")} help={t("emptyHelp")} />}
        >
          <Table head={head}>
            {expiries.content.map(({ id, name, about, proceeding, expiresOn, daysLeft, isAskedAgain }) => (
              <TableRow key={id}>
                <TableCell>
                  <Link to={`/admin/documents/${id}`} className="link-cover block font-medium">
                    {about.name}
                  </Link>
                  <p className="truncate text-xs text-muted-foreground">{name}</p>
                </TableCell>
                <TableCell from="md" className="truncate text-muted-foreground">
                  {proceeding && `${proceeding.name} #${proceeding.number}`}
                </TableCell>
                <TableCell>
                  <div className="flex flex-wrap items-center gap-x-3 gap-y-0.5 tabular-nums">
                    <CalendarDay day={expiresOn} />
                    {daysLeft < 0 ? (
                      <Badge tone="danger">
                        {t(isAskedAgain ? "askedAgain" : "common:documentStatuses.expired")}
                      </Badge>
                    ) : (
                      <Badge tone={daysLeft <= 7 ? "warning" : "neutral"}>
                        {daysLeft === 0 ? t("lastDay") : t("daysLeft", { count: daysLeft })}
                      </Badge>
                    )}
                  </div>
                </TableCell>
              </TableRow>
            ))}
          </Table>
        </Results>
      </Card>
    </>
  );
}
