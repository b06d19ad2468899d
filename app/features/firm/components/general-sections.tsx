import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { FieldRow } from "~/components/form/field";
import { CheckboxField, SelectField, TextField } from "~/components/form/fields";
import { FileField } from "~/components/form/file-field";
import { optionsOf } from "~/components/ui/input";
import { languageNames, languages } from "~/i18n/languages";
import { useRootData } from "~/shell/root-data";
import { defaultLayouts } from "../default-layouts";
import type { getRegion } from "../region.server";
import { FormSection, type Settings } from "./section";

export function BrandSection({ settings }: { settings: Settings }) {
  const { t } = useTranslation(["firm", "shell"]);
  const { companyName, productName, brandColor, defaultLayout, logoId } = settings;
  const { logo } = useRootData().firm;
  return (
    <FormSection
      intent="saveBrand"
      saved={[companyName, productName, brandColor, defaultLayout, logoId]}
      hasFiles
      title={t("brand.title")}
      help={t("brand.help")}
    >
      <FieldRow>
        <TextField name="companyName" label={t("fields.companyName")} initial={companyName} required />
        <TextField name="productName" label={t("fields.productName")} initial={productName} required />
      </FieldRow>
      <FieldRow>
        <TextField
          name="brandColor"
          type="color"
          label={t("fields.brandColor")}
          hint={t("brand.colorHint")}
          initial={brandColor}
          className="h-9 max-w-24 cursor-pointer px-1.5!"
        />
        <SelectField
          name="defaultLayout"
          label={t("fields.defaultLayout")}
          hint={t("brand.layoutHint")}
          options={optionsOf(defaultLayouts, (layout) => t(`shell:layouts.${layout}`))}
          initial={defaultLayout}
        />
      </FieldRow>
      <FieldRow>
        <FileField name="logo" label={t("fields.logoId")} hint={t("brand.logoHint")} />
        {logo && (
          <div className="grid grid-cols-1 content-start justify-items-start gap-1.5">
            <img
              src={logo}
              alt={t("brand.currentLogo")}
              className="h-16 max-w-full rounded-lg border object-contain p-2"
            />
            <CheckboxField name="removeLogo" label={t("brand.removeLogo")} />
          </div>
        )}
      </FieldRow>
    </FormSection>
  );
}

export function RegionSection({
  settings,
  region,
}: {
  settings: Settings;
  region: ResultOf<typeof getRegion>;
}) {
  const { t } = useTranslation("firm");
  return (
    <FormSection
      intent="saveRegion"
      saved={[settings.locale, settings.currency, settings.timeZone]}
      title={t("region.title")}
      help={t("region.help")}
    >
      <FieldRow>
        <SelectField
          name="country"
          label={t("region.country")}
          hint={t("region.countryHint")}
          options={region.countries}
          initial={region.country}
        />
        <SelectField
          name="formatLanguage"
          label={t("region.formatLanguage")}
          options={optionsOf(languages, (code) => languageNames[code])}
          initial={region.formatLanguage}
        />
      </FieldRow>
      <FieldRow>
        <SelectField
          name="currency"
          label={t("fields.currency")}
          options={region.currencies}
          initial={settings.currency}
        />
        <SelectField
          name="timeZone"
          label={t("fields.timeZone")}
          hint={t("region.timeZoneHint")}
          options={region.timeZones}
          initial={settings.timeZone}
        />
      </FieldRow>
    </FormSection>
  );
}
