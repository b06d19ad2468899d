import { useTranslation } from "react-i18next";
import type { Kinship } from "~db/vocabulary";
import { Dialog, FormDialog } from "~/components/form/dialog";
import { ChoicesField, SelectField } from "~/components/form/fields";
import { ButtonLink } from "~/components/ui/button";
import type { Option } from "~/components/ui/input";
import { useCan } from "~/shell/root-data";

interface Props {
  name: string;
  templates: (Option & { isArchived: boolean; stepCount: number })[];
  family: (Option & { kinship: Kinship })[];
}

export function OpenProceedingDialog({ name, templates, family }: Props) {
  const { t } = useTranslation(["proceedings", "common"]);
  const can = useCan();
  const usable = templates.filter(({ isArchived, stepCount }) => !isArchived && stepCount > 0);
  const relatives = family.map((relative) => ({
    ...relative,
    detail: t(`common:kinships.${relative.kinship}`),
  }));

  if (usable.length === 0) {
    return (
      <Dialog name="openProceeding" title={t("open.title")} description={t("open.noTemplates")}>
        {can("templates:manage") && (
          <ButtonLink to="/admin/proceedings/templates">{t("open.goToTemplates")}</ButtonLink>
        )}
      </Dialog>
    );
  }
  return (
    <FormDialog
      name="openProceeding"
      intent="openProceeding"
      title={t("open.title")}
      description={t("open.principal", { name })}
      submit={t("open.submit")}
    >
      <SelectField
        name="templateId"
        label={t("list.template")}
        blank={usable.length > 1 ? t("common:choose") : undefined}
        options={usable}
        required
      />
      {relatives.length > 0 && (
        <ChoicesField type="checkbox" name="memberIds" label={t("open.members")} options={relatives} />
      )}
    </FormDialog>
  );
}
