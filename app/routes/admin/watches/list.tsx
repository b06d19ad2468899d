import { Link, useLoaderData } from "@remix-run/react";
import { Bell, Plus, Radar } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { Filters, SearchFilter } from "~/components/list/filters";
import { Results } from "~/components/list/results";
import { PageHeader } from "~/components/page-header";
import { Instant } from "~/components/time";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { Table, TableCell, TableHead, TableRow } from "~/components/ui/table";
import { StatusBadge } from "~/features/watches/components/marks";
import { listWatches } from "~/features/watches/list-watches.server";
import { loadPage } from "~/http/page.server";
import { useCan, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "watches", i18n: ["watches"] };

export const loader = loadPage("staff", { watches: listWatches });

export default function Watches() {
  const { t } = useTranslation(["watches", "common"]);
  const canManage = useCan()("watches:manage");
  const { watches } = useLoaderData<typeof loader>();
  const empty = <EmptyState icon={Radar} title={t("empty")} help={t(canManage ? "emptyHelp" : "emptyAsk")} />;

  return (
    <>
      <PageHeader title={t("common:titles.watches")} lead={t("lead")}>
        {canManage && (
          <ButtonLink to="/admin/scrapy/new">
            <Plus />
            {t("new")}
          </ButtonLink>
        )}
      </PageHeader>
      <Filters>
        <SearchFilter label={t("search")} />
      </Filters>
      <Card className="overflow-hidden">
        <Results page={watches} empty={empty}>
          <Table
            head={
              <>
                <TableHead>{t("fields.name")}</TableHead>
                <TableHead className="w-28 sm:w-36">{t("status")}</TableHead>
                <TableHead from="sm" className="w-52">
                  {t("lastChange")}
                </TableHead>
                <TableHead from="lg" className="w-52">
                  {t("lastCheck")}
                </TableHead>
              </>
            }
          >
            {watches.content.map(({ id, name, url, status, problem, isFollowed, changedAt, checkedAt }) => (
              <TableRow key={id}>
                <TableCell>
                  <Link to={`/admin/scrapy/${id}`} className="font-medium after:absolute after:inset-0">
                    {name}
                  </Link>
                  {isFollowed && (
                    <Bell
                      role="img"
                      aria-label={t("followed")}
                      className="ml-1.5 inline size-3.5 text-muted-foreground"
                    />
                  )}
                  <p className="truncate text-xs text-muted-foreground">{problem ?? url}</p>
                </TableCell>
                <TableCell>
                  <StatusBadge status={status} />
                </TableCell>
                <TableCell from="sm">{changedAt ? <Instant at={changedAt} /> : t("noChange")}</TableCell>
                <TableCell from="lg" className="text-muted-foreground">
                  {checkedAt && <Instant at={checkedAt} />}
                </TableCell>
              </TableRow>
            ))}
          </Table>
        </Results>
      </Card>
    </>
  );
}
