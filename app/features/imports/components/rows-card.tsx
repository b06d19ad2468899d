import { Link, useSearchParams } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { importOutcomes } from "~db/vocabulary";
import { useCount } from "~/components/amount";
import { DownloadMenu } from "~/components/list/export-menu";
import { Pager } from "~/components/list/pager";
import { Badge, type Tone } from "~/components/ui/badge";
import { Card, CardHeader } from "~/components/ui/card";
import { Table, TableCell, TableHead, TableRow } from "~/components/ui/table";
import { Tab, Tabs } from "~/components/ui/tabs";
import type { Page } from "~/platform/paging/page";
import type { ImportInFull } from "../queries.server";
import type { RowView } from "../views.server";

const tones: Record<RowView["outcome"], Tone> = {
  created: "success",
  updated: "accent",
  skipped: "neutral",
  failed: "danger",
};

export function RowsCard({ job, rows }: { job: ImportInFull; rows: Page<RowView> }) {
  const { t } = useTranslation("imports");
  const inFigures = useCount();
  const shown = useSearchParams()[0].get("show") ?? "";
  const tabs = [
    { show: "", label: t("totals.all"), total: job.created + job.updated + job.skipped + job.failed },
    ...importOutcomes.map((outcome) => ({
      show: outcome,
      label: t(`totals.${outcome}`),
      total: job[outcome],
    })),
    ...(job.undone.spared > 0
      ? [{ show: "spared", label: t("totals.spared"), total: job.undone.spared }]
      : []),
  ];
  const head = (
    <>
      <TableHead className="w-20">{t("rows.line")}</TableHead>
      <TableHead>{t("rows.contact")}</TableHead>
      <TableHead from="sm" className="w-36">
        {t("rows.outcome")}
      </TableHead>
    </>
  );

  return (
    <Card>
      <CardHeader title={t("rows.title")}>
        {job.failed > 0 && (
          <DownloadMenu label={t("rows.download")} path={`${job.url}/failed-rows`} size="sm" />
        )}
      </CardHeader>
      <div className="*:px-4">
        <Tabs label={t("rows.outcome")}>
          {tabs.map(({ show, label, total }) => (
            <Tab key={show} to={show ? `?show=${show}` : "."} isCurrent={show === shown}>
              {label} <span className="text-xs tabular-nums">{inFigures(total)}</span>
            </Tab>
          ))}
        </Tabs>
      </div>
      {rows.content.length === 0 ? (
        <p className="p-4 text-muted-foreground">{t("rows.none")}</p>
      ) : (
        <>
          <Table head={head}>
            {rows.content.map((row) => (
              <Row key={row.line} {...row} />
            ))}
          </Table>
          <Pager page={rows} />
        </>
      )}
    </Card>
  );
}

function Row({ line, outcome, name, summary, contactId, reason }: RowView) {
  const { t } = useTranslation("imports");
  const badge = <Badge tone={tones[outcome]}>{t(`outcomes.${outcome}`)}</Badge>;
  const shownName = name ?? t("rows.removed");

  return (
    <TableRow>
      <TableCell className="align-top text-muted-foreground tabular-nums">{line}</TableCell>
      <TableCell>
        <div className="flex flex-wrap items-center gap-x-2">
          {contactId ? (
            <Link to={`/admin/customers/${contactId}`} className="link-cover font-medium">
              {shownName}
            </Link>
          ) : (
            <span className={name ? "font-medium" : "text-muted-foreground"}>{shownName}</span>
          )}
          <span className="sm:hidden">{badge}</span>
        </div>
        {summary && <p className="text-xs text-muted-foreground">{summary}</p>}
        {reason && <p className="text-xs">{reason}</p>}
      </TableCell>
      <TableCell from="sm" className="align-top">
        {badge}
      </TableCell>
    </TableRow>
  );
}
