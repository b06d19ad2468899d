import { Link, useLoaderData } from "@remix-run/react";
import { Plus, Workflow } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { PageHeader } from "~/components/page-header";
import { Badge } from "~/components/ui/badge";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { listWorkflows } from "~/features/workflows/get-workflows.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "workflows", i18n: ["workflows"] };

export const loader = loadPage("staff", { workflows: listWorkflows });

const counted = ["done", "waiting", "failed"] as const;

export default function Workflows() {
  const { t } = useTranslation(["workflows", "common"]);
  const { workflows } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t("common:titles.workflows")} lead={t("lead")}>
        <ButtonLink to="/admin/workflows/new">
          <Plus />
          {t("new")}
        </ButtonLink>
      </PageHeader>
      <Card className="overflow-hidden">
        {workflows.length === 0 && <EmptyState icon={Workflow} title={t("empty")} help={t("emptyHelp")} />}
        <ul className="divide-y">
          {workflows.map(({ id, name, sentence, isOn, isBroken, runs }) => (
            <li key={id} className="relative grid grid-cols-1 gap-1 px-4 py-3 hover:bg-muted/50">
              <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
                <Link to={`/admin/workflows/${id}`} className="font-medium after:absolute after:inset-0">
                  {name}
                </Link>
                <Badge tone={isOn ? "success" : "neutral"}>{t(isOn ? "on" : "off")}</Badge>
                {isBroken && <Badge tone="danger">{t("broken")}</Badge>}
                <span className="flex grow flex-wrap gap-x-3 text-xs sm:justify-end">
                  {counted
                    .filter((status) => runs[status] > 0)
                    .map((status) => (
                      <Link
                        key={status}
                        to={`/admin/workflows/${id}/runs?status=${status}`}
                        className="relative py-1 link"
                      >
                        {t(`counts.${status}`, { count: runs[status] })}
                      </Link>
                    ))}
                </span>
              </div>
              <p className="text-muted-foreground">{sentence}</p>
            </li>
          ))}
        </ul>
      </Card>
    </>
  );
}
