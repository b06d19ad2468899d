import { useLoaderData } from "@remix-run/react";
import { SettingsHeader } from "~/features/firm/components/settings-header";
import {
  AwaySection,
  ConnectionSection,
  NoticesSection,
} from "~/features/whatsapp/components/settings-sections";
import { TemplatesSection } from "~/features/whatsapp/components/templates-section";
import {
  bindTemplate,
  getWhatsAppSettings,
  saveAwayReply,
  saveNoticeTemplates,
} from "~/features/whatsapp/settings.server";
import { syncTemplates } from "~/features/whatsapp/templates/sync.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "settings", i18n: ["firm", "whatsapp", "chats", "inbox"] };

export const loader = loadPage("staff", { settings: getWhatsAppSettings });

export const action = submitForm("staff", {
  saveAwayReply: intent(saveAwayReply, { notice: "common.saved" }),
  saveNotices: intent(saveNoticeTemplates, { notice: "common.saved" }),
  bind: intent(bindTemplate, { notice: "common.saved" }),
  sync: intent(syncTemplates, { notice: "whatsapp.synced" }),
});

export default function WhatsAppSettings() {
  const { settings } = useLoaderData<typeof loader>();
  return (
    <>
      <SettingsHeader />
      <ConnectionSection {...settings} />
      <AwaySection {...settings} />
      <NoticesSection {...settings} />
      <TemplatesSection {...settings} />
    </>
  );
}
