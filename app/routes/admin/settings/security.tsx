import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { FieldRow } from "~/components/form/field";
import { CheckboxField, TextField } from "~/components/form/fields";
import { FormSection } from "~/features/firm/components/section";
import { SettingsHeader } from "~/features/firm/components/settings-header";
import { countStaffWithoutCodes, saveSecurity } from "~/features/firm/security.server";
import { getSettings } from "~/features/firm/settings.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "settings", i18n: ["firm"] };

export const loader = loadPage("staff", { settings: getSettings, withoutCodes: countStaffWithoutCodes });

export const action = submitForm("staff", { saveSecurity: intent(saveSecurity, { notice: "common.saved" }) });

export default function SecuritySettings() {
  const { t } = useTranslation("firm");
  const { settings, withoutCodes: count } = useLoaderData<typeof loader>();
  return (
    <>
      <SettingsHeader />
      <FormSection
        intent="saveSecurity"
        saved={[settings.requiresTwoFactor, settings.idleMinutes]}
        title={t("security.title")}
        help={t("security.help")}
      >
        <CheckboxField
          name="requiresTwoFactor"
          label={t("fields.requiresTwoFactor")}
          hint={count > 0 ? t("security.withoutCodes", { count }) : t("security.allHaveCodes")}
          initial={settings.requiresTwoFactor}
        />
        <FieldRow>
          <TextField
            name="idleMinutes"
            inputMode="numeric"
            label={t("fields.idleMinutes")}
            hint={t("security.idleHint")}
            initial={settings.idleMinutes}
          />
        </FieldRow>
      </FormSection>
    </>
  );
}
