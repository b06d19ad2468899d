import { useLoaderData } from "@remix-run/react";
import { FileText, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { DialogButton } from "~/components/form/dialog";
import { Card } from "~/components/ui/card";
import { DocumentsHeader } from "~/features/documents/components/documents-header";
import { TypeDialog, TypeRow } from "~/features/documents/components/type-list";
import { listDocumentTypes, retireDocumentType, saveDocumentType } from "~/features/documents/types.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { useCan, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "documentTypes", i18n: ["documents"] };

export const loader = loadPage("staff", { types: listDocumentTypes });

export const action = submitForm("staff", {
  save: intent(saveDocumentType, { notice: "common.saved" }),
  retire: intent(retireDocumentType, { notice: "common.saved" }),
});

export default function DocumentTypes() {
  const { t } = useTranslation("documents");
  const { types } = useLoaderData<typeof loader>();

  return (
    <>
      <DocumentsHeader>
        {useCan()("document-types:manage") && (
          <DialogButton dialog="type.new" variant="default">
            <Plus />
            {t("types.new")}
          </DialogButton>
        )}
      </DocumentsHeader>
      <Card>
        {types.length === 0 && (
          <EmptyState icon={FileText} title={t("types.empty")} help={t("types.emptyHelp")} />
        )}
        <ul className="divide-y">
          {types.map((type) => (
            <TypeRow key={type.id} type={type} />
          ))}
        </ul>
      </Card>
      <TypeDialog />
    </>
  );
}
