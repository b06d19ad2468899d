import { useTranslation } from "react-i18next";
import { TextField } from "~/components/form/fields";
import { FormSection } from "~/features/firm/components/section";

export function RetentionSection({ years }: { years: number }) {
  const { t } = useTranslation(["lifecycle", "firm"]);
  return (
    <FormSection intent="saveRetention" title={t("retention.title")} help={t("retention.help")} saved={years}>
      <TextField
        name="retentionYears"
        label={t("firm:fields.retentionYears")}
        hint={t("retention.hint")}
        inputMode="numeric"
        initial={years}
        className="max-w-32"
      />
    </FormSection>
  );
}
