import { Link } from "@remix-run/react";
import { ListFilter } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Amount } from "~/components/amount";
import { CopyField } from "~/components/copy-field";
import { DialogButton } from "~/components/form/dialog";
import { Section } from "~/components/section";
import { Badge } from "~/components/ui/badge";
import { ButtonLink } from "~/components/ui/button";
import { Progress } from "~/components/ui/progress";
import { useCan } from "~/shell/root-data";
import { campaignPath, fates as allFates, figurePath, type CampaignView } from "../figures";
import { FigureTile, Forecast, LeftOut, Tile, Tiles } from "./tiles";

type Props = { campaign: CampaignView };

export function AudienceSection({ campaign: { id, status, audience, forecast, hasStarted } }: Props) {
  const { t } = useTranslation("campaigns");
  const choose = useCan()("customers:list") && status === "draft" && (
    <ButtonLink
      to={`${campaignPath(id)}/audience/${audience.list}?${audience.query}`}
      variant="ghost"
      size="sm"
    >
      <ListFilter />
      {t("audience.choose")}
    </ButtonLink>
  );
  return (
    <Section title={t("audience.title")} aside={choose}>
      <div className="flex flex-wrap gap-1.5">
        {audience.words.map((words) => (
          <Badge key={words}>{words}</Badge>
        ))}
      </div>
      {!hasStarted && <Forecast campaignId={id} count={forecast} />}
      {!hasStarted && <p className="text-xs text-muted-foreground">{t("audience.countedAgain")}</p>}
    </Section>
  );
}

export function DeliverySection({ campaign: { id, status, fates, perMinute } }: Props) {
  const { t } = useTranslation("campaigns");
  const can = useCan();
  if (!fates) return null;
  const total = fates.audience - fates.skipped;
  const progress = t("delivery.progress", { done: total - fates.waiting, total, perMinute });
  const retry = can("customers:list") && fates.failed > 0 && status !== "cancelled" && (
    <DialogButton dialog="retry" variant="ghost" size="sm">
      {t("delivery.retry")}
    </DialogButton>
  );

  return (
    <Section title={t("delivery.title")} aside={retry}>
      {(status === "sending" || status === "paused") && (
        <div className="grid grid-cols-1 gap-2">
          <Progress value={total - fates.waiting} total={total} label={progress} />
          <p className="tabular-nums">{progress}</p>
          <Link to="." className="hidden w-fit link noscript:block">
            {t("delivery.refresh")}
          </Link>
        </div>
      )}
      <Tiles>
        <FigureTile campaignId={id} figure="audience" value={fates.audience} />
        {allFates
          .filter((fate) => fates[fate] > 0 || (fate !== "waiting" && fate !== "unknown"))
          .map((fate) => (
            <FigureTile key={fate} campaignId={id} figure={fate} value={fates[fate]} />
          ))}
      </Tiles>
      {fates.heldByLimit > 0 && (
        <p className="text-muted-foreground">{t("delivery.heldByLimit", { count: fates.heldByLimit })}</p>
      )}
      {fates.unknown > 0 && <p className="text-muted-foreground">{t("delivery.unknownHelp")}</p>}
      <LeftOut campaignId={id} reasons={fates.leftOut} />
    </Section>
  );
}

export function ResultsSection({ campaign: { id, results, link, clicks } }: Props) {
  const { t } = useTranslation("campaigns");
  const { cost, costPerContract, currency } = results;
  const seesAll = useCan()("customers:all");
  return (
    <Section title={t("results.title")}>
      <Tiles>
        {(["clicked", "replied", "inquiries", "leads", "contracts"] as const).map((figure) => (
          <FigureTile key={figure} campaignId={id} figure={figure} value={results[figure]} />
        ))}
      </Tiles>
      <div className="-mt-2 grid grid-cols-1 gap-2 sm:grid-cols-2">
        <Tile label={t("figures.cost")}>
          <Amount value={cost} currency={currency} />
        </Tile>
        {results.contracts !== null && (
          <Tile label={t("figures.costPerContract")} to={figurePath(id, "contracts")}>
            {costPerContract ? <Amount value={costPerContract} currency={currency} /> : "—"}
          </Tile>
        )}
      </div>
      <p className="text-xs text-muted-foreground">
        {t("results.help")} {!seesAll && t("results.partial")}
      </p>
      <div className="grid grid-cols-1 gap-1.5">
        <h3 className="font-medium">{t("results.link")}</h3>
        <CopyField value={link} label={t("results.link")} />
        <p className="text-xs text-muted-foreground">
          {t("results.linkHelp")} {clicks > 0 && t("results.visits", { count: clicks })}
        </p>
      </div>
    </Section>
  );
}
