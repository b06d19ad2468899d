import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Obstacle } from "~/features/outreach/reasons";
import { formatDecimal } from "~/platform/numbers";
import { useRootData } from "~/shell/root-data";
import { figurePath, type CampaignView, type Figure } from "../figures";

export function Count({ value }: { value: number }) {
  return <span className="tabular-nums">{formatDecimal(value, useRootData().firm.locale)}</span>;
}

export function Tiles({ children }: { children: ReactNode }) {
  return <div className="grid grid-cols-[repeat(auto-fit,minmax(6rem,1fr))] gap-2">{children}</div>;
}

export function Tile({ label, to, children }: { label: string; to?: string; children: ReactNode }) {
  const className = "grid content-between gap-0.5 rounded-lg border px-3 py-2";
  const content = (
    <>
      <span className="text-xs text-muted-foreground">{label}</span>{" "}
      <span className="text-lg font-semibold">{children}</span>
    </>
  );
  if (!to) return <p className={className}>{content}</p>;
  return (
    <Link to={to} className={`${className} text-primary hover:bg-muted`}>
      {content}
    </Link>
  );
}

/** Draws nothing for a figure that the viewer may not have. */
export function FigureTile({
  campaignId,
  figure,
  value,
}: {
  campaignId: string;
  figure: Figure;
  value: number | null;
}) {
  const { t } = useTranslation("campaigns");
  if (value === null) return null;
  return (
    <Tile label={t(`figures.${figure}`)} to={figurePath(campaignId, figure)}>
      <Count value={value} />
    </Tile>
  );
}

/** Without a campaign they are of filters that are not kept yet, and so have no list to open. */
export function LeftOut({
  campaignId,
  reasons,
}: {
  campaignId?: string;
  reasons: { reason: Obstacle; count: number }[];
}) {
  const { t } = useTranslation(["campaigns", "outreach"]);
  if (reasons.length === 0) return null;
  return (
    <div className="grid grid-cols-1 gap-1">
      <h3 className="text-xs text-muted-foreground">{t("audience.whyLeftOut")}</h3>
      <ul className="divide-y">
        {reasons.map(({ reason, count }) => (
          <li key={reason} className="relative flex items-center justify-between gap-4 py-2">
            {campaignId ? (
              <Link to={figurePath(campaignId, "skipped", reason)} className="link-cover link">
                {t(`outreach:reasons.${reason}`)}
              </Link>
            ) : (
              t(`outreach:reasons.${reason}`)
            )}
            <Count value={count} />
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Forecast({ campaignId, count }: { campaignId?: string; count: CampaignView["forecast"] }) {
  const { t } = useTranslation("campaigns");
  if (!count) return <p className="text-muted-foreground">{t("audience.notAllowed")}</p>;
  const tiles = [
    ["audience", t("figures.audience"), count.total],
    ["waiting", t("figures.reachable"), count.reachable],
    ["skipped", t("figures.skipped"), count.total - count.reachable],
  ] as const;
  return (
    <>
      <div className="grid grid-cols-3 gap-2">
        {tiles.map(([figure, label, value]) => (
          <Tile key={figure} label={label} to={campaignId && figurePath(campaignId, figure)}>
            <Count value={value} />
          </Tile>
        ))}
      </div>
      <LeftOut campaignId={campaignId} reasons={count.leftOut} />
    </>
  );
}
