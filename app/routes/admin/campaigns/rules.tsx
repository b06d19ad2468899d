import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { FieldRow } from "~/components/form/field";
import { CheckboxField, TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { PageHeader } from "~/components/page-header";
import { Section } from "~/components/section";
import { Alert } from "~/components/ui/alert";
import { WeekFields } from "~/features/firm/components/week-fields";
import { OutreachTabs } from "~/features/outreach/components/outreach-tabs";
import { getRules, restoreRules, saveRules } from "~/features/outreach/rules.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "sendingRules", i18n: ["outreach", "firm"] };

export const loader = loadPage("staff", { rules: getRules });

export const action = submitForm("staff", {
  save: intent(saveRules, { notice: "outreach.rulesSaved" }),
  restore: intent(restoreRules, { notice: "outreach.rulesSaved" }),
});

export default function SendingRules() {
  const { t } = useTranslation(["outreach", "common"]);
  const { rules } = useLoaderData<typeof loader>();
  const country = rules.holidayCountry;
  return (
    <>
      <PageHeader title={t("common:titles.sendingRules")} />
      <OutreachTabs />
      <Form key={JSON.stringify(rules)} intent="save" className="grid max-w-3xl grid-cols-1 gap-4">
        <Alert tone={rules.isColombian ? "info" : "warning"}>
          {t(rules.isColombian ? "rules.colombian" : "rules.notColombian")}
        </Alert>
        <Section title={t("rules.hours")} lead={t("rules.hoursHelp")}>
          <WeekFields hours={rules.hours} blank={t("rules.nothingGoes")} />
          <CheckboxField
            name="skipsHolidays"
            label={t("rules.skipsHolidays")}
            hint={country ? t("rules.holidaysOf", { country }) : t("rules.noCountry")}
            initial={rules.skipsHolidays}
          />
        </Section>
        <Section title={t("rules.frequency")} lead={t("rules.frequencyHelp")}>
          <FieldRow>
            <TextField
              name="mostPerDay"
              label={t("rules.mostPerDay")}
              inputMode="numeric"
              initial={rules.mostPerDay}
              required
            />
            <TextField
              name="oneChannelDays"
              label={t("rules.oneChannelDays")}
              hint={t("rules.oneChannelHint")}
              inputMode="numeric"
              initial={rules.oneChannelDays}
              required
            />
          </FieldRow>
        </Section>
        <div className="flex flex-wrap gap-2">
          <SubmitButton>{t("common:save")}</SubmitButton>
          {!rules.isColombian && <DialogButton dialog="restore">{t("rules.restore")}</DialogButton>}
        </div>
      </Form>
      <FormDialog
        name="restore"
        intent="restore"
        title={t("rules.restore")}
        description={t("rules.restoreHelp")}
      />
    </>
  );
}
