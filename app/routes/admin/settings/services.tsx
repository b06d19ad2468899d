import { useLoaderData } from "@remix-run/react";
import { ServiceSection } from "~/features/firm/components/service-section";
import { SettingsHeader } from "~/features/firm/components/settings-header";
import { listServices, testService } from "~/features/firm/outside-services.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "settings", i18n: ["firm"] };

export const loader = loadPage("staff", { services: listServices });

export const action = submitForm("staff", { test: intent(testService, { showWhen: () => true }) });

export default function OutsideServices() {
  const { services } = useLoaderData<typeof loader>();
  return (
    <>
      <SettingsHeader />
      {services.map((service) => (
        <ServiceSection key={service.name} {...service} />
      ))}
    </>
  );
}
