import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { WatchForm } from "~/features/watches/components/watch-form";
import { previewIntent, toWatch } from "~/features/watches/intents.server";
import { openWatchForm } from "~/features/watches/list-watches.server";
import { createWatch } from "~/features/watches/save-watch.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "watches", i18n: ["watches"] };

export const loader = loadPage("staff", { form: openWatchForm });

export const action = submitForm("staff", {
  previewWatch: previewIntent,
  saveWatch: intent(createWatch, { notice: "watches.created", goTo: toWatch }),
});

export default function NewWatch() {
  const { t } = useTranslation(["watches", "common"]);
  return (
    <>
      <PageHeader title={t("new")} back={{ to: "/admin/scrapy", label: t("common:titles.watches") }} />
      <WatchForm />
    </>
  );
}
