import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { workspaceApps } from "~db/vocabulary";
import { ChoicesField } from "~/components/form/fields";
import { optionsOf } from "~/components/ui/input";
import { listAppsOn, saveApps } from "~/features/firm/apps.server";
import { FormSection } from "~/features/firm/components/section";
import { SettingsHeader } from "~/features/firm/components/settings-header";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "settings", i18n: ["firm"] };

export const loader = loadPage("staff", { apps: listAppsOn });

export const action = submitForm("staff", { saveApps: intent(saveApps, { notice: "common.saved" }) });

export default function AppSettings() {
  const { t } = useTranslation(["firm", "common"]);
  const { apps } = useLoaderData<typeof loader>();
  const options = optionsOf(workspaceApps, (app) => t(`common:titles.${app}`));
  return (
    <>
      <SettingsHeader />
      <FormSection intent="saveApps" saved={apps} title={t("common:titles.workspace")} help={t("apps.help")}>
        <ChoicesField
          type="checkbox"
          name="apps"
          label={t("apps.switchedOn")}
          options={options}
          initial={apps}
          isInColumns
        />
      </FormSection>
    </>
  );
}
