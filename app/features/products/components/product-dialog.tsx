import { useTranslation } from "react-i18next";
import { DecimalField } from "~/components/form/decimal-field";
import { FormDialog } from "~/components/form/dialog";
import { FieldRow } from "~/components/form/field";
import { SelectField } from "~/components/form/fields";
import { TranslatedField } from "~/components/form/translated-field";
import type { Option } from "~/components/ui/input";
import type { ProductView } from "../products.server";

interface Props {
  product?: ProductView;
  categories: Option[];
  currencies: Option[];
  templates: (Option & { isArchived: boolean })[];
}

export function ProductDialog({ product, categories, currencies, templates }: Props) {
  const { t } = useTranslation("products");

  return (
    <FormDialog
      name={product ? `edit.${product.id}` : "new"}
      intent="save"
      about={product && { productId: product.id }}
      title={product?.name ?? t("new")}
      description={product && t("editHelp")}
    >
      <TranslatedField name="names" label={t("name")} initial={product?.names} />
      <TranslatedField name="descriptions" label={t("description")} initial={product?.descriptions} isLong />
      <FieldRow>
        <DecimalField name="price" label={t("priceBeforeTax")} initial={product?.price} />
        <SelectField name="currency" label={t("currency")} options={currencies} initial={product?.currency} />
        <DecimalField name="taxRate" label={t("taxRate")} initial={product?.taxRate} />
        <SelectField
          name="categoryId"
          label={t("category")}
          blank={t("noCategory")}
          options={categories}
          initial={product?.category?.id}
        />
      </FieldRow>
      <SelectField
        name="templateId"
        label={t("template")}
        hint={t("templateHint")}
        blank={t("noTemplate")}
        options={templates.filter(({ id, isArchived }) => !isArchived || id === product?.template?.id)}
        initial={product?.template?.id}
      />
    </FormDialog>
  );
}
