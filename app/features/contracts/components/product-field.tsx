import { useTranslation } from "react-i18next";
import { useMoney } from "~/components/amount";
import { SelectField } from "~/components/form/fields";
import type { ProductView } from "~/features/products/products.server";

/** The products on sale, by category, each with its price. */
export function ProductField({ products }: { products: ProductView[] }) {
  const { t } = useTranslation("contracts");
  const money = useMoney();
  const options = products
    .filter(({ isArchived }) => !isArchived)
    .map(({ id, name, category, price, currency }) => ({
      id,
      name: [category?.name, name, money(price, currency)].filter(Boolean).join(" · "),
    }))
    .sort((one, other) => one.name.localeCompare(other.name));

  return (
    options.length > 0 && (
      <SelectField name="productId" label={t("product")} blank={t("noProduct")} options={options} />
    )
  );
}
