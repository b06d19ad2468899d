import { useLoaderData } from "@remix-run/react";
import { Package } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { Filters, SearchFilter } from "~/components/list/filters";
import { Results } from "~/components/list/results";
import { Card } from "~/components/ui/card";
import { listCategories } from "~/features/products/categories.server";
import { CatalogueHeader, NewButton } from "~/features/products/components/catalogue-header";
import { ProductDialog } from "~/features/products/components/product-dialog";
import { ProductTable } from "~/features/products/components/product-table";
import {
  deleteProduct,
  listCurrencies,
  retireProduct,
  saveAndLocateProduct,
  searchProducts,
} from "~/features/products/products.server";
import { listTemplates } from "~/features/templates/get-templates.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "products", i18n: ["products"] };

export const loader = loadPage("products:manage", {
  products: searchProducts,
  categories: listCategories,
  currencies: listCurrencies,
  templates: listTemplates,
});

export const action = submitForm("staff", {
  save: intent(saveAndLocateProduct, {
    notice: "common.saved",
    goTo: ({ productId, page }, sent) =>
      sent.productId ? null : `/admin/products?page=${page}#${productId}`,
  }),
  retire: intent(retireProduct, { notice: "common.saved" }),
  delete: intent(deleteProduct, { notice: "common.saved" }),
});

export default function Products() {
  const { t } = useTranslation("products");
  const { products, ...choices } = useLoaderData<typeof loader>();

  return (
    <>
      <CatalogueHeader title="products" lead={t("lead")}>
        <NewButton>{t("new")}</NewButton>
      </CatalogueHeader>
      <Filters>
        <SearchFilter label={t("search")} />
      </Filters>
      <Card>
        <Results
          page={products}
          empty={<EmptyState icon={Package} title={t("empty")} help={t("emptyHelp")} />}
        >
          <ProductTable products={products.content} />
        </Results>
      </Card>
      <ProductDialog {...choices} />
      {products.content.map((product) => (
        <ProductDialog key={product.id} product={product} {...choices} />
      ))}
    </>
  );
}
