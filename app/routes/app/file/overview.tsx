import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { FileOverview } from "~/features/modules/components/file-overview";
import { listModuleAnswers } from "~/features/modules/get-answers.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "myFile", i18n: ["modules"] };

export const loader = loadPage("portal", { file: listModuleAnswers });

export default function OwnFile() {
  const { t } = useTranslation();
  const { file } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t("titles.myFile")} />
      <FileOverview {...file} />
    </>
  );
}
