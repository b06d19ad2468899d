import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Amount } from "~/components/amount";
import { DayOf } from "~/components/time";
import { Table, TableCell, TableHead, TableRow } from "~/components/ui/table";
import { campaignPath, figurePath, type Figure } from "../figures";
import type { listCampaigns } from "../get-campaign.server";
import { CampaignStatus } from "./status";
import { Count } from "./tiles";

type Row = ResultOf<typeof listCampaigns>["content"][number];

const counted = [
  ["sent", "md"],
  ["leads", "md"],
  ["contracts", "sm"],
] as const;

function FigureLink({ campaign, figure, children }: { campaign: Row; figure: Figure; children: ReactNode }) {
  if (!children) return <span className="text-muted-foreground">—</span>;
  return (
    <Link to={figurePath(campaign.id, figure)} className="relative z-10 inline-block min-w-6 py-1 link">
      {children}
    </Link>
  );
}

export function CampaignTable({ campaigns }: { campaigns: Row[] }) {
  const { t } = useTranslation("campaigns");
  const head = (
    <>
      <TableHead>{t("list.campaign")}</TableHead>
      {counted.map(([figure, from]) => (
        <TableHead key={figure} from={from} className="w-28 text-right">
          {t(`figures.${figure}`)}
        </TableHead>
      ))}
      <TableHead from="lg" className="w-40 text-right">
        {t("figures.cost")}
      </TableHead>
      <TableHead className="w-36 text-right lg:w-40">{t("figures.costPerContract")}</TableHead>
    </>
  );

  return (
    <Table head={head}>
      {campaigns.map((campaign) => (
        <TableRow key={campaign.id}>
          <TableCell className="pr-0">
            <Link to={campaignPath(campaign.id)} className="link-cover line-clamp-2 font-medium">
              {campaign.name}
            </Link>
            <div className="mt-1 flex flex-wrap items-center gap-x-2 gap-y-1 text-xs text-muted-foreground">
              <CampaignStatus status={campaign.status} />
              <span>
                {t(`channels.${campaign.channel}`)} · <DayOf at={campaign.at} />
              </span>
            </div>
          </TableCell>
          {counted.map(([figure, from]) => (
            <TableCell key={figure} from={from} className="text-right">
              <FigureLink campaign={campaign} figure={figure}>
                {campaign[figure] !== null && <Count value={campaign[figure]} />}
              </FigureLink>
            </TableCell>
          ))}
          <TableCell from="lg" className="text-right">
            <Amount value={campaign.cost} currency={campaign.currency} />
          </TableCell>
          <TableCell className="text-right font-medium">
            <FigureLink campaign={campaign} figure="contracts">
              {campaign.costPerContract && (
                <Amount value={campaign.costPerContract} currency={campaign.currency} />
              )}
            </FigureLink>
          </TableCell>
        </TableRow>
      ))}
    </Table>
  );
}
