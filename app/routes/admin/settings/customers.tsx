import { useLoaderData } from "@remix-run/react";
import { FilingLimitSection } from "~/features/filing/components/limit-section";
import { getFilingLimit, saveFilingLimit } from "~/features/filing/limit.server";
import {
  ConsentSection,
  PublicPageSection,
  VideoSection,
} from "~/features/firm/components/customer-sections";
import { SettingsHeader } from "~/features/firm/components/settings-header";
import { saveConsentTexts, savePublicPage, saveWelcomeVideo } from "~/features/firm/customer-texts.server";
import { getSettings } from "~/features/firm/settings.server";
import { RetentionSection } from "~/features/lifecycle/components/retention-section";
import { getRetention, saveRetention } from "~/features/lifecycle/erasure/retention.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "settings", i18n: ["firm", "filing", "lifecycle"] };

export const loader = loadPage("staff", {
  settings: getSettings,
  filingLimit: getFilingLimit,
  retentionYears: getRetention,
});

export const action = submitForm("staff", {
  savePublicPage: intent(savePublicPage, { notice: "common.saved" }),
  saveVideo: intent(saveWelcomeVideo, { notice: "common.saved" }),
  saveFilingLimit: intent(saveFilingLimit, { notice: "common.saved" }),
  saveRetention: intent(saveRetention, { notice: "common.saved" }),
  saveConsent: intent(saveConsentTexts, { notice: "common.saved" }),
});

export default function CustomerSettings() {
  const { settings, filingLimit, retentionYears } = useLoaderData<typeof loader>();
  return (
    <>
      <SettingsHeader />
      <PublicPageSection settings={settings} />
      <VideoSection settings={settings} />
      <ConsentSection settings={settings} />
      <FilingLimitSection megabytes={filingLimit} />
      <RetentionSection years={retentionYears} />
    </>
  );
}
