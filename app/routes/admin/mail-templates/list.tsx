import { Link, useLoaderData } from "@remix-run/react";
import { Mail, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { RemoveButton } from "~/components/form/remove-button";
import { PageHeader } from "~/components/page-header";
import { Badge } from "~/components/ui/badge";
import { ButtonLink } from "~/components/ui/button";
import { Card, CardHeader } from "~/components/ui/card";
import { listSystemMails } from "~/features/mail-templates/system-wording.server";
import { deleteMailTemplate, listMailTemplates } from "~/features/mail-templates/templates.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { languageNames } from "~/i18n/languages";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "emailTemplates", i18n: ["mailTemplates"] };

export const loader = loadPage("staff", { templates: listMailTemplates, system: listSystemMails });

export const action = submitForm("staff", {
  delete: intent(deleteMailTemplate, { notice: "mailTemplates.deleted" }),
});

export default function MailTemplates() {
  const { t } = useTranslation(["mailTemplates", "common"]);
  const { templates, system } = useLoaderData<typeof loader>();

  return (
    <>
      <PageHeader title={t("common:titles.emailTemplates")} lead={t("lead")}>
        <ButtonLink to="new">
          <Plus />
          {t("new")}
        </ButtonLink>
      </PageHeader>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[3fr_2fr]">
        <Card>
          <CardHeader title={t("own")} />
          {templates.length === 0 && <EmptyState icon={Mail} title={t("empty")} help={t("emptyHelp")} />}
          <ul className="divide-y">
            {templates.map(({ id: mailTemplateId, name, subject, languages }) => (
              <li key={mailTemplateId} className="flex items-center gap-2 py-2.5 pr-2 pl-4">
                <div className="grid min-w-0 grow grid-cols-1 gap-0.5">
                  <Link to={mailTemplateId} className="w-fit link font-medium">
                    {name}
                  </Link>
                  <p className="text-muted-foreground">{subject}</p>
                  <p className="text-xs text-muted-foreground">
                    {languages.map((language) => languageNames[language]).join(" · ")}
                  </p>
                </div>
                <RemoveButton
                  intent="delete"
                  about={{ mailTemplateId }}
                  title={t("common:removeNamed", { name })}
                />
              </li>
            ))}
          </ul>
        </Card>
        <Card>
          <CardHeader title={t("systemMails")} />
          <ul className="divide-y">
            {system.map(({ kind, isReworded }) => (
              <li key={kind} className="flex min-h-10 items-center justify-between gap-2 px-4 py-1.5">
                <Link to={`system/${kind}`} className="link">
                  {t(`system.${kind}`)}
                </Link>
                {isReworded && <Badge tone="accent">{t("reworded")}</Badge>}
              </li>
            ))}
          </ul>
        </Card>
      </div>
    </>
  );
}
