import { useTranslation } from "react-i18next";
import { outreachChannels } from "~db/vocabulary";
import { DecimalField } from "~/components/form/decimal-field";
import { ChoicesField, TextField } from "~/components/form/fields";
import { optionsOf } from "~/components/ui/input";
import type { CampaignView } from "../figures";

export function DetailsFields({ campaign, currency }: { campaign?: CampaignView; currency: string }) {
  const { t } = useTranslation("campaigns");
  return (
    <>
      <TextField name="name" label={t("fields.name")} initial={campaign?.name} maxLength={120} required />
      {(!campaign || campaign.status === "draft") && (
        <ChoicesField
          name="channel"
          type="radio"
          label={t("fields.channel")}
          options={optionsOf(outreachChannels, (channel) => t(`channels.${channel}`))}
          initial={[campaign?.channel ?? "email"]}
          isInColumns
        />
      )}
      <DecimalField
        name="cost"
        label={t("fields.cost", { currency })}
        hint={t("fields.costHint")}
        initial={campaign?.results.cost}
      />
    </>
  );
}
