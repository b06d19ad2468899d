import { Bell } from "lucide-react";
import { useTranslation } from "react-i18next";
import { FieldRow } from "~/components/form/field";
import { SelectField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { Section } from "~/components/section";
import { ButtonLink } from "~/components/ui/button";
import { optionsOf } from "~/components/ui/input";
import { languageNames, languages } from "~/i18n/languages";
import { useRootData } from "~/shell/root-data";
import type { Account } from "../../account/get-account.server";

export function RegionSection({ account }: { account: Account }) {
  const { t } = useTranslation(["account", "common"]);
  const { language } = useRootData();
  return (
    <Section title={t("region.title")}>
      <Form intent="region" reloadDocument>
        <FieldRow>
          <SelectField
            name="language"
            label={t("region.language")}
            options={optionsOf(languages, (each) => languageNames[each])}
            initial={language}
          />
          <SelectField
            name="timeZone"
            label={t("region.timeZone")}
            blank={t("region.asTheFirm")}
            options={account.timeZones}
            initial={account.timeZone}
          />
        </FieldRow>
        <SubmitButton className="justify-self-end">{t("common:save")}</SubmitButton>
      </Form>
    </Section>
  );
}

export function NotificationsSection({ choicesPage }: { choicesPage: string }) {
  const { t } = useTranslation(["account", "common"]);
  return (
    <Section title={t("common:titles.notifications")} lead={t("notifications.lead")}>
      <ButtonLink to={choicesPage} variant="outline" className="justify-self-start">
        <Bell />
        {t("notifications.choose")}
      </ButtonLink>
    </Section>
  );
}
