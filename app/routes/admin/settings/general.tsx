import { useLoaderData } from "@remix-run/react";
import { saveBrand } from "~/features/firm/brand.server";
import { BrandSection, RegionSection } from "~/features/firm/components/general-sections";
import { SettingsHeader } from "~/features/firm/components/settings-header";
import { getRegion, saveRegion } from "~/features/firm/region.server";
import { getSettings } from "~/features/firm/settings.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "settings", i18n: ["firm"] };

export const loader = loadPage("staff", { settings: getSettings, region: getRegion });

export const action = submitForm("staff", {
  saveBrand: intent(saveBrand, { notice: "common.saved" }),
  saveRegion: intent(saveRegion, { notice: "common.saved" }),
});

export default function GeneralSettings() {
  const { settings, region } = useLoaderData<typeof loader>();
  return (
    <>
      <SettingsHeader />
      <BrandSection settings={settings} />
      <RegionSection settings={settings} region={region} />
    </>
  );
}
