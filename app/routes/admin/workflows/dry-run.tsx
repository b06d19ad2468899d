import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import { FlaskConical } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { Pager } from "~/components/list/pager";
import { CalendarDay } from "~/components/time";
import { Card } from "~/components/ui/card";
import { Table, TableCell, TableHead, TableRow } from "~/components/ui/table";
import { Tab, Tabs } from "~/components/ui/tabs";
import { WorkflowHeader } from "~/features/workflows/components/workflow-header";
import { dryRun } from "~/features/workflows/dry-run.server";
import { getWorkflow } from "~/features/workflows/get-workflows.server";
import { headerIntents } from "~/features/workflows/intents.server";
import { submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "workflows", i18n: ["workflows"] };

export const loader = loadPage("staff", { workflow: getWorkflow, trial: dryRun });

export const action = submitForm("staff", headerIntents);

export default function DryRun() {
  const { t } = useTranslation("workflows");
  const { workflow, trial } = useLoaderData<typeof loader>();
  const showsLeftOut = useSearchParams()[0].has("leftOut");
  const { kind, days, affected, leftOut, page } = trial;
  return (
    <>
      <WorkflowHeader workflow={workflow} tab="dryRun" />
      <p className="text-muted-foreground">{t(`dryRun.${kind}`, { days })}</p>
      <Card className="overflow-hidden [&>nav:first-child]:px-4">
        <Tabs label={t("dryRun.label")}>
          <Tab to="." isCurrent={!showsLeftOut}>
            {t("dryRun.affected", { total: affected })}
          </Tab>
          <Tab to="?leftOut=true" isCurrent={showsLeftOut}>
            {t("dryRun.leftOut", { total: leftOut })}
          </Tab>
        </Tabs>
        {page.content.length === 0 ? (
          <EmptyState
            icon={FlaskConical}
            title={t(showsLeftOut ? "dryRun.noneLeftOut" : "dryRun.noneAffected")}
          />
        ) : (
          <>
            <Table
              head={
                <>
                  <TableHead>{t("dryRun.contact")}</TableHead>
                  <TableHead className="w-32">{t("dryRun.day")}</TableHead>
                </>
              }
            >
              {page.content.map(({ key, id, name, day, remarks }) => (
                <TableRow key={key}>
                  <TableCell>
                    <Link to={`/admin/customers/${id}`} className="font-medium after:absolute after:inset-0">
                      {name}
                    </Link>
                    <p className="text-xs whitespace-normal text-muted-foreground">{remarks.join(" ")}</p>
                  </TableCell>
                  <TableCell>
                    <CalendarDay day={day} />
                  </TableCell>
                </TableRow>
              ))}
            </Table>
            <Pager page={page} />
          </>
        )}
      </Card>
    </>
  );
}
