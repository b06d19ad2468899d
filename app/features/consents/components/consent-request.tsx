import { useTranslation } from "react-i18next";
import { Form, SubmitButton } from "~/components/form/form";
import { Section } from "~/components/section";
import { ConsentFields } from "./consent-fields";

export function ConsentRequest({ text }: { text: string }) {
  const { t } = useTranslation("consents");
  return (
    <Section title={t("request.title")} lead={t("request.lead")}>
      <Form intent="giveConsent">
        <ConsentFields text={text} />
        <SubmitButton size="lg">{t("request.submit")}</SubmitButton>
      </Form>
    </Section>
  );
}
