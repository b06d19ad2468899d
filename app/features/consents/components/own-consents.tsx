import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Form, SubmitButton } from "~/components/form/form";
import { Section } from "~/components/section";
import { DayOf } from "~/components/time";
import type { getOwnConsents } from "../own-consents.server";
import { MarketingField } from "./consent-fields";

export function OwnConsents({ processing, marketing }: ResultOf<typeof getOwnConsents>) {
  const { t } = useTranslation(["consents", "common"]);
  return (
    <Section title={t("title")}>
      {processing && (
        <details className="text-sm">
          <summary className="py-1">
            {t("givenOn")} <DayOf at={processing.at} />
          </summary>
          <p className="mt-1 whitespace-pre-line text-muted-foreground">{processing.text}</p>
        </details>
      )}
      <Form intent="chooseMarketing">
        <MarketingField initial={marketing} />
        <SubmitButton className="justify-self-end">{t("common:save")}</SubmitButton>
      </Form>
    </Section>
  );
}
