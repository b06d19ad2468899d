import { useTranslation } from "react-i18next";
import { useMoney } from "~/components/amount";
import { CheckboxField, TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { Section } from "~/components/section";
import type { ContractView } from "../get-contract.server";

export function AcceptCard({ contract: { total, currency } }: { contract: ContractView }) {
  const { t } = useTranslation("contracts");
  return (
    <Section title={t("accept.title")} lead={t("accept.help")}>
      <Form intent="accept" startsAtTop>
        <TextField name="signerName" label={t("accept.name")} autoComplete="name" required />
        <CheckboxField name="agrees" label={t("accept.agrees", { total: useMoney()(total, currency) })} />
        <SubmitButton size="lg">{t("accept.submit")}</SubmitButton>
      </Form>
    </Section>
  );
}
