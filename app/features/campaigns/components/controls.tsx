import { Pause, Pencil, Play, Rocket } from "lucide-react";
import { useTranslation } from "react-i18next";
import { ActionButton, Actions } from "~/components/form/actions";
import { DayField } from "~/components/form/day-field";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { FieldRow } from "~/components/form/field";
import { TextField } from "~/components/form/fields";
import { Instant } from "~/components/time";
import { Alert } from "~/components/ui/alert";
import { nameCity } from "~/platform/cities";
import { useRootData, useCan } from "~/shell/root-data";
import type { CampaignView } from "../figures";
import { DetailsFields } from "./details-fields";

type Props = { campaign: CampaignView };

export function Controls({ campaign: { id, status, hasStarted } }: Props) {
  const { t } = useTranslation(["campaigns", "common"]);
  const canSend = useCan()("customers:list");
  const isUnderWay = status === "scheduled" || status === "sending" || status === "paused";
  return (
    <>
      {status === "draft" && <DialogButton dialog="delete">{t("common:delete")}</DialogButton>}
      {isUnderWay && (
        <DialogButton dialog="cancel">{t(hasStarted ? "cancel.title" : "unschedule.title")}</DialogButton>
      )}
      <DialogButton dialog="edit">
        <Pencil />
        {t("common:edit")}
      </DialogButton>
      {status === "draft" && canSend && (
        <DialogButton dialog="launch" variant="default">
          <Rocket />
          {t("launch.title")}
        </DialogButton>
      )}
      {status === "sending" && (
        <Actions about={{ campaignId: id }}>
          <ActionButton intent="pause" variant="default" size="default">
            <Pause />
            {t("pause")}
          </ActionButton>
        </Actions>
      )}
      {status === "paused" && canSend && (
        <DialogButton dialog="resume" variant="default">
          <Play />
          {t("resume")}
        </DialogButton>
      )}
    </>
  );
}

/** Why nothing is leaving at the moment. */
export function Holdup({ campaign: { status, trouble, waitsUntil, at } }: Props) {
  const { t } = useTranslation("campaigns");
  // A draft's missing template is asked for in its own section.
  if (trouble && !(status === "draft" && trouble === "noTemplate"))
    return (
      <Alert tone="warning">{`${status === "paused" ? `${t("pausedItself")} ` : ""}${t(`errors.${trouble}`)}`}</Alert>
    );
  if (status !== "scheduled" && !(status === "sending" && waitsUntil)) return null;
  return (
    <Alert tone="info">
      {t(waitsUntil ? "waitsForHours" : "startsAt")} <Instant at={waitsUntil ?? at} className="font-medium" />
    </Alert>
  );
}

export function CampaignDialogs({ campaign }: Props) {
  const { t } = useTranslation(["campaigns", "common"]);
  const { firm, language } = useRootData();
  const stopping = campaign.hasStarted ? "cancel" : "unschedule";
  const pace = (
    <TextField
      name="perMinute"
      label={t("launch.perMinute")}
      hint={t("launch.perMinuteHint")}
      inputMode="numeric"
      initial={campaign.perMinute}
      required
    />
  );

  return (
    <>
      <FormDialog name="edit" intent="changeDetails" title={t("edit")}>
        <DetailsFields campaign={campaign} currency={campaign.results.currency} />
      </FormDialog>
      <FormDialog
        name="launch"
        intent="launch"
        title={t("launch.title")}
        description={t("launch.help", { count: campaign.forecast?.reachable ?? 0 })}
        submit={t("launch.title")}
      >
        <FieldRow>
          <DayField name="startsOn" label={t("launch.day")} hint={t("launch.dayHint")} />
          <TextField
            name="startsAt"
            label={t("launch.time")}
            hint={t("launch.timeHint", { city: nameCity(firm.timeZone, language) })}
            type="time"
          />
        </FieldRow>
        {pace}
      </FormDialog>
      <FormDialog name="resume" intent="resume" title={t("resume")} submit={t("resume")}>
        {pace}
      </FormDialog>
      <FormDialog
        name="retry"
        intent="retry"
        title={t("delivery.retry")}
        description={t("delivery.retryHelp")}
        submit={t("delivery.retry")}
      />
      <FormDialog
        name="cancel"
        intent="cancel"
        title={t(`${stopping}.title`)}
        description={t(`${stopping}.help`)}
        submit={t(`${stopping}.title`)}
        dismiss={t("common:back")}
        isDestructive={campaign.hasStarted}
      />
      <FormDialog
        name="delete"
        intent="delete"
        title={t("delete.title")}
        description={t("delete.help")}
        submit={t("common:delete")}
        isDestructive
      />
    </>
  );
}
