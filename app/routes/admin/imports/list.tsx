import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { FileField } from "~/components/form/file-field";
import { Form, SubmitButton } from "~/components/form/form";
import { Pager } from "~/components/list/pager";
import { PageHeader } from "~/components/page-header";
import { Section } from "~/components/section";
import { Card, CardHeader } from "~/components/ui/card";
import { previewImport } from "~/features/imports/commands.server";
import { ImportTable } from "~/features/imports/components/import-table";
import { listImports } from "~/features/imports/queries.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { inMegabytes, limits } from "~/platform/limits";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "imports", i18n: ["imports"] };

export const loader = loadPage("staff", { imports: listImports });

export const action = submitForm("staff", {
  upload: intent(previewImport, { goTo: ({ importId }) => `/admin/customers/imports/${importId}` }),
});

export default function Imports() {
  const { t } = useTranslation(["imports", "common"]);
  const { imports } = useLoaderData<typeof loader>();

  return (
    <>
      <PageHeader
        title={t("common:titles.imports")}
        back={{ to: "/admin/customers", label: t("common:titles.customers") }}
      />
      <Section title={t("upload.title")} lead={t("upload.help")}>
        <Form intent="upload" hasFiles startsAtTop>
          <FileField
            name="file"
            label={t("upload.file")}
            hint={t("upload.limits", { rows: limits.importRows, megabytes: inMegabytes(limits.fileBytes) })}
            accept=".csv,.tsv,.txt,.xlsx"
          />
          <SubmitButton className="justify-self-start">{t("upload.submit")}</SubmitButton>
        </Form>
      </Section>
      {imports.content.length > 0 && (
        <Card>
          <CardHeader title={t("history.title")} />
          <ImportTable imports={imports.content} />
          <Pager page={imports} />
        </Card>
      )}
    </>
  );
}
