import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { WatchForm } from "~/features/watches/components/watch-form";
import { previewIntent, toWatch } from "~/features/watches/intents.server";
import { getWatchToEdit } from "~/features/watches/list-watches.server";
import { editWatch } from "~/features/watches/save-watch.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "watches", i18n: ["watches"] };

export const loader = loadPage("staff", { watch: getWatchToEdit });

export const action = submitForm("staff", {
  previewWatch: previewIntent,
  saveWatch: intent(editWatch, { notice: "common.saved", goTo: toWatch }),
});

export default function EditWatch() {
  const { t } = useTranslation("watches");
  const { watch } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t("edit")} back={{ to: `/admin/scrapy/${watch.id}`, label: watch.name }} />
      <WatchForm watch={watch} />
    </>
  );
}
