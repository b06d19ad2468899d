import { useTranslation } from "react-i18next";
import { SelectField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { Section } from "~/components/section";
import { Alert } from "~/components/ui/alert";
import type { EditedModule } from "../../editor/get-modules.server";

export function ModuleDates({ module }: { module: EditedModule }) {
  const { t } = useTranslation(["modules", "common"]);
  const { questions, startQuestionId, endQuestionId } = module;
  const dates = questions.filter(({ type }) => type === "date");
  const choices = { options: dates, blank: t("dates.none") };
  if (dates.length < 2) return <Section title={t("dates.title")} lead={t("dates.needsTwo")} />;

  return (
    <Section title={t("dates.title")} lead={t("dates.lead")}>
      {dates.some(({ id, isRequired }) => id === endQuestionId && isRequired) && (
        <Alert tone="warning">{t("dates.endIsRequired")}</Alert>
      )}
      <Form key={[startQuestionId, endQuestionId].join()} intent="chooseDates">
        <SelectField name="startQuestionId" label={t("dates.start")} initial={startQuestionId} {...choices} />
        <SelectField name="endQuestionId" label={t("dates.end")} initial={endQuestionId} {...choices} />
        <SubmitButton className="justify-self-end">{t("common:save")}</SubmitButton>
      </Form>
    </Section>
  );
}
