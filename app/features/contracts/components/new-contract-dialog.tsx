import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Dialog, DialogFooter } from "~/components/form/dialog";
import { SelectField } from "~/components/form/fields";
import { Form } from "~/components/form/form";
import { ContactChoices, ContactSearch } from "~/features/contacts/components/contact-picker";
import type { getDraftChoices } from "../drafts/choices.server";
import { SplitFields } from "./due-fields";
import { ProductField } from "./product-field";

export function NewContractDialog({
  contact,
  candidates,
  products,
  currencies,
  today,
}: ResultOf<typeof getDraftChoices>) {
  const { t } = useTranslation("contracts");
  const hasProducts = products.some(({ isArchived }) => !isArchived);

  return (
    <Dialog
      name="new"
      title={t("new")}
      description={contact ? t("newFor", { name: contact.name }) : t("newHelp")}
    >
      {!contact && <ContactSearch />}
      <Form intent="draft" about={contact ? { contactId: contact.id } : undefined}>
        {!contact && <ContactChoices name="contactId" contacts={candidates} />}
        <ProductField products={products} />
        {hasProducts && <SplitFields firstDueOn={today} />}
        <details open={!hasProducts || undefined}>
          <summary className="w-fit py-1 text-xs text-muted-foreground">{t("withoutProduct")}</summary>
          <SelectField name="currency" label={t("currency")} options={currencies} />
        </details>
        <DialogFooter submit={t("createDraft")} />
      </Form>
    </Dialog>
  );
}
