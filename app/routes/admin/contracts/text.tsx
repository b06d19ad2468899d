import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { TextForm } from "~/features/contracts/components/text-form";
import { getText, saveText } from "~/features/contracts/texts/texts.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "contractTemplates", i18n: ["contracts", "editor"] };

export const loader = loadPage("staff", { text: getText });

export const action = submitForm("staff", {
  save: intent(saveText, { notice: "common.saved", goTo: () => "/admin/contracts/templates" }),
});

export default function ContractText() {
  const { t } = useTranslation(["contracts", "common"]);
  const { text } = useLoaderData<typeof loader>();

  return (
    <>
      <PageHeader
        title={text.name || t("texts.new")}
        lead={t(text.id ? "texts.editHelp" : "texts.newHelp")}
        back={{ to: "/admin/contracts/templates", label: t("common:titles.contractTemplates") }}
      />
      <TextForm key={text.id} {...text} />
    </>
  );
}
