import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { ChoicesField, SelectField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { Section } from "~/components/section";
import { Badge } from "~/components/ui/badge";
import { languageNames, languages } from "~/i18n/languages";
import { useRootData } from "~/shell/root-data";
import type { listStarterTemplates } from "../load-templates.server";

export function TemplatesSection({ cases }: { cases: ResultOf<typeof listStarterTemplates> }) {
  const { t } = useTranslation(["starters", "common"]);
  const { language } = useRootData();
  const loaded = cases.filter(({ templateId }) => templateId);
  const offered = cases
    .filter(({ templateId }) => !templateId)
    .map(({ key, name, stepCount, documentCount }) => ({
      id: key,
      name,
      detail: t("templates.size", { steps: stepCount, documents: documentCount }),
    }));

  return (
    <Section title={t("templates.title")} lead={t("templates.lead")}>
      {loaded.length > 0 && (
        <ul className="divide-y rounded-lg border">
          {loaded.map(({ key, name, templateId }) => (
            <li
              key={key}
              className="relative flex items-center justify-between gap-3 px-3 py-2.5 hover:bg-muted/50"
            >
              <Link to={`/admin/proceedings/templates/${templateId}`} className="link-cover font-medium">
                {name}
              </Link>
              <Badge tone="success">{t("loaded")}</Badge>
            </li>
          ))}
        </ul>
      )}
      {offered.length > 0 && (
        <Form intent="loadTemplates">
          <ChoicesField
            name="cases"
            type="checkbox"
            label={t("templates.cases")}
            options={offered}
            initial={loaded.length === 0 ? offered.map(({ id }) => id) : []}
          />
          <SelectField
            name="language"
            label={t("templates.language")}
            hint={t("templates.languageHint")}
            options={languages.map((id) => ({ id, name: languageNames[id] }))}
            initial={language}
          />
          <SubmitButton className="justify-self-end">{t("templates.submit")}</SubmitButton>
        </Form>
      )}
      <p className="flex flex-wrap gap-x-3 gap-y-2 border-t pt-4 text-sm text-muted-foreground">
        {t("templates.own")}
        <Link to="/admin/documents/types" className="link">
          {t("common:titles.documentTypes")}
        </Link>
        <Link to="/admin/proceedings/templates" className="link">
          {t("common:titles.templates")}
        </Link>
      </p>
    </Section>
  );
}
