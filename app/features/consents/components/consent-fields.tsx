import { useTranslation } from "react-i18next";
import { marketingChannels } from "~db/vocabulary";
import { CheckboxField, ChoicesField } from "~/components/form/fields";
import { optionsOf } from "~/components/ui/input";
import { useRootData } from "~/shell/root-data";

/** Nothing is ticked beforehand: silence is not consent. */
export function ConsentFields({ text }: { text: string }) {
  const { t } = useTranslation("consents");
  return (
    <>
      <div className="grid grid-cols-1 gap-2 rounded-lg bg-muted p-3">
        <p className="text-sm whitespace-pre-line text-muted-foreground">{text}</p>
        <CheckboxField name="consent" label={t("agree")} />
      </div>
      <MarketingField />
    </>
  );
}

export function MarketingField({ initial }: { initial?: string[] }) {
  const { t } = useTranslation("consents");
  return (
    <ChoicesField
      name="marketing"
      type="checkbox"
      label={t("marketing", { company: useRootData().firm.companyName })}
      hint={t("marketingHint")}
      options={optionsOf(marketingChannels, (channel) => t(`subjects.${channel}`))}
      initial={initial}
      isInColumns
    />
  );
}
