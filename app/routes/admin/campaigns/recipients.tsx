import { Link, useLoaderData } from "@remix-run/react";
import { UsersRound } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { Pager } from "~/components/list/pager";
import { PageHeader } from "~/components/page-header";
import { Instant } from "~/components/time";
import { Card } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import { FateBadge } from "~/features/campaigns/components/status";
import { campaignPath, type Figure } from "~/features/campaigns/figures";
import { listBehindFigure } from "~/features/campaigns/list-behind.server";
import { obstacles } from "~/features/outreach/reasons";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "campaigns", i18n: ["campaigns", "outreach"] };

export const loader = loadPage("staff", { list: listBehindFigure });

export default function Recipients() {
  const { t } = useTranslation(["campaigns", "outreach"]);
  const { campaign, figure, figures, page } = useLoaderData<typeof loader>().list;
  const nameFigure = (each: Figure): string =>
    t(`figures.${each === "waiting" && !campaign.hasStarted ? "reachable" : each}`);

  return (
    <>
      <PageHeader title={nameFigure(figure)} back={{ to: campaignPath(campaign.id), label: campaign.name }} />
      <Filters>
        {figure !== "inquiries" && <SearchFilter label={t("behind.search")} />}
        <SelectFilter
          name="figure"
          label={t("behind.show")}
          blank={undefined}
          options={optionsOf(figures, nameFigure)}
        />
        {figure === "skipped" && (
          <SelectFilter
            name="reason"
            label={t("behind.reason")}
            options={optionsOf(obstacles, (reason) => t(`outreach:reasons.${reason}`))}
          />
        )}
      </Filters>
      <Card>
        {page.content.length === 0 ? (
          <EmptyState icon={UsersRound} title={t("behind.empty")} help={t("behind.emptyHelp")} />
        ) : (
          <>
            <ul className="divide-y">
              {page.content.map(({ id, name, link, detail, fate, at }) => (
                <li key={id} className="relative flex items-center gap-3 px-4 py-2 hover:bg-muted/50">
                  <div className="min-w-0 grow">
                    <Link to={link} className="link-cover font-medium">
                      {name}
                    </Link>
                    <p className="flex flex-wrap gap-x-3 text-xs text-muted-foreground">
                      {detail && <span>{detail}</span>}
                      {at && <Instant at={at} />}
                    </p>
                  </div>
                  {fate && <FateBadge fate={fate} hasStarted={campaign.hasStarted} />}
                </li>
              ))}
            </ul>
            <Pager page={page} />
          </>
        )}
      </Card>
    </>
  );
}
