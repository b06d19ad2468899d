import { useTranslation } from "react-i18next";
import { TextField } from "~/components/form/fields";
import { FormSection } from "~/features/firm/components/section";

export function FilingLimitSection({ megabytes }: { megabytes: string }) {
  const { t } = useTranslation("filing");
  return (
    <FormSection intent="saveFilingLimit" title={t("limit.title")} help={t("limit.help")} saved={megabytes}>
      <TextField
        name="megabytes"
        label={t("limit.label")}
        inputMode="decimal"
        initial={megabytes}
        className="max-w-32"
      />
    </FormSection>
  );
}
