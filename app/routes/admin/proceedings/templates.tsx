import { Link, useLoaderData } from "@remix-run/react";
import { ChevronRight, ListChecks, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { TextField } from "~/components/form/fields";
import { PageHeader } from "~/components/page-header";
import { Badge } from "~/components/ui/badge";
import { Card } from "~/components/ui/card";
import { StartersLink } from "~/features/starters/components/starters-link";
import { createTemplate } from "~/features/templates/edit-template.server";
import { listTemplates } from "~/features/templates/get-templates.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "templates", i18n: ["templates"] };

export const loader = loadPage("templates:manage", { templates: listTemplates });

export const action = submitForm("staff", {
  create: intent(createTemplate, { goTo: ({ templateId }) => `/admin/proceedings/templates/${templateId}` }),
});

export default function Templates() {
  const { t } = useTranslation(["templates", "common"]);
  const { templates } = useLoaderData<typeof loader>();

  return (
    <>
      <PageHeader title={t("common:titles.templates")} lead={t("lead")}>
        <StartersLink />
        <DialogButton dialog="new" variant="default">
          <Plus />
          {t("new")}
        </DialogButton>
      </PageHeader>
      <Card>
        {templates.length === 0 && <EmptyState icon={ListChecks} title={t("empty")} help={t("emptyHelp")} />}
        <ul className="divide-y">
          {templates.map(({ id, name, stepCount, totalDays, isArchived }) => (
            <li key={id} className="relative flex items-center gap-3 px-4 py-3 hover:bg-muted/50">
              <div className="min-w-0 grow">
                <Link to={id} className="link-cover font-medium">
                  {name}
                </Link>
                <p className="text-xs text-muted-foreground">{`${t("steps", { count: stepCount })} · ${t("days", { count: totalDays })}`}</p>
              </div>
              {isArchived && <Badge tone="warning">{t("common:retired")}</Badge>}
              <ChevronRight className="text-muted-foreground" />
            </li>
          ))}
        </ul>
      </Card>
      <FormDialog name="new" intent="create" title={t("new")}>
        <TextField name="name" label={t("name")} hint={t("nameHint")} required />
      </FormDialog>
    </>
  );
}
