import { Link, useLoaderData } from "@remix-run/react";
import { Archive, ArchiveRestore, FileText, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { ActionButton, Actions } from "~/components/form/actions";
import { TextField } from "~/components/form/fields";
import { RemoveButton } from "~/components/form/remove-button";
import { TranslatedField } from "~/components/form/translated-field";
import { Badge } from "~/components/ui/badge";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { Row } from "~/features/contracts/components/row";
import { getBillingDetails, saveBillingDetails } from "~/features/contracts/texts/billing-details.server";
import { deleteText, listTexts, retireText } from "~/features/contracts/texts/texts.server";
import { FormSection } from "~/features/firm/components/section";
import { CatalogueHeader } from "~/features/products/components/catalogue-header";
import { intent, submitForm } from "~/http/form.server";
import { ifAllowed, loadPage } from "~/http/page.server";
import { languageNames } from "~/i18n/languages";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "contractTemplates", i18n: ["contracts", "products"] };

export const loader = loadPage("products:manage", {
  texts: listTexts,
  billing: ifAllowed(getBillingDetails),
});

export const action = submitForm("staff", {
  retire: intent(retireText, { notice: "common.saved" }),
  delete: intent(deleteText, { notice: "common.saved" }),
  saveBilling: intent(saveBillingDetails, { notice: "common.saved" }),
});

export default function ContractTexts() {
  const { t } = useTranslation(["contracts", "products", "common"]);
  const { texts, billing } = useLoaderData<typeof loader>();

  return (
    <>
      <CatalogueHeader title="contractTemplates" lead={t("texts.lead")}>
        <ButtonLink to="new">
          <Plus />
          {t("texts.new")}
        </ButtonLink>
      </CatalogueHeader>
      <Card>
        {texts.length === 0 && (
          <EmptyState icon={FileText} title={t("texts.empty")} help={t("texts.emptyHelp")} />
        )}
        <ul className="divide-y">
          {texts.map(({ id: contractTemplateId, name, languages, isArchived }) => (
            <Row
              key={contractTemplateId}
              title={
                <>
                  <Link to={contractTemplateId} className="link">
                    {name}
                  </Link>
                  {isArchived && <Badge tone="warning">{t("common:retired")}</Badge>}
                </>
              }
              detail={languages.map((language) => languageNames[language]).join(" · ")}
            >
              <Actions about={{ contractTemplateId, retired: String(!isArchived) }}>
                <ActionButton intent="retire" variant="ghost">
                  {isArchived ? <ArchiveRestore /> : <Archive />}
                  {t(isArchived ? "common:useAgain" : "common:retire")}
                </ActionButton>
              </Actions>
              <RemoveButton
                intent="delete"
                about={{ contractTemplateId }}
                title={t("common:removeNamed", { name })}
              />
            </Row>
          ))}
        </ul>
      </Card>
      {billing && (
        <FormSection title={t("billing.title")} help={t("billing.help")} intent="saveBilling" saved={billing}>
          <TextField name="taxId" label={t("products:taxId")} initial={billing.taxId} />
          <TranslatedField
            name="paymentInstructions"
            label={t("billing.instructions")}
            hint={t("billing.instructionsHint")}
            initial={billing.paymentInstructions}
            isLong
          />
        </FormSection>
      )}
    </>
  );
}
