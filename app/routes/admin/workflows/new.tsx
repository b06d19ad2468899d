import { useLoaderData, useSearchParams } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { Form, SubmitButton } from "~/components/form/form";
import { TranslatedField } from "~/components/form/translated-field";
import { PageHeader } from "~/components/page-header";
import { Card } from "~/components/ui/card";
import { TriggerFields } from "~/features/workflows/components/trigger-fields";
import { createWorkflow } from "~/features/workflows/editor/edit-workflow.server";
import { getTriggerForm } from "~/features/workflows/editor/get-forms.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "workflows", i18n: ["workflows"] };

export const loader = loadPage("staff", { form: getTriggerForm });

export const action = submitForm("staff", {
  createWorkflow: intent(createWorkflow, { goTo: ({ workflowId }) => `/admin/workflows/${workflowId}` }),
});

export default function NewWorkflow() {
  const { t } = useTranslation(["workflows", "common"]);
  const { form } = useLoaderData<typeof loader>();
  const watchId = useSearchParams()[0].get("watchId");
  return (
    <>
      <PageHeader
        title={t("new")}
        lead={t("emptyHelp")}
        back={{ to: "/admin/workflows", label: t("common:titles.workflows") }}
      />
      <Card className="max-w-xl p-4">
        <Form intent="createWorkflow">
          <TranslatedField name="names" label={t("name")} />
          <TriggerFields form={form} initial={watchId ? { kind: "watch", watchId } : undefined} />
          <SubmitButton className="justify-self-end">{t("create")}</SubmitButton>
        </Form>
      </Card>
    </>
  );
}
