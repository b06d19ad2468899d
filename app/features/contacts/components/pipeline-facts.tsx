import { Link, useLocation } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import type { Utm } from "~db/schema/leads";
import { Fact } from "~/components/facts";
import { DayOf } from "~/components/time";
import { useCan } from "~/shell/root-data";
import type { ContactProfile } from "./contact-header";

export function UtmFact({ utm }: { utm: Utm }) {
  const { t } = useTranslation("contacts");
  const lines = (Object.keys(utm) as (keyof Utm)[]).map((name) => (
    <span key={name} className="block">
      <span className="text-muted-foreground">{t(`pipeline.utm.${name}`)}</span> {utm[name]}
    </span>
  ));
  return <Fact label={t("pipeline.link")}>{lines}</Fact>;
}

export function PipelineFacts({ contact }: { contact: ContactProfile }) {
  const { t } = useTranslation("contacts");
  const { stage, lostReason, source, utm, convertedAt } = contact.pipeline;
  const canChange = useCan()("customers:update") && !contact.archivedAt;
  const { pathname, search } = useLocation();
  const back = new URLSearchParams({ returnTo: pathname + search }).toString();

  return (
    <>
      {contact.type === "lead" && (
        <Fact label={t("pipeline.stage")}>
          <span className="flex flex-wrap items-center justify-between gap-x-2">
            {stage?.name ?? t("pipeline.noStage")}
            {canChange && (
              <Link to={`/admin/leads/${contact.id}?${back}`} className="min-h-6 content-center text-xs link">
                {t("pipeline.change")}
              </Link>
            )}
          </span>
        </Fact>
      )}
      <Fact label={t("pipeline.lostReason")}>{lostReason}</Fact>
      <Fact label={t("pipeline.customerSince")}>{convertedAt && <DayOf at={convertedAt} />}</Fact>
      <Fact label={t("pipeline.source")}>{source?.name}</Fact>
      <UtmFact utm={utm} />
    </>
  );
}
