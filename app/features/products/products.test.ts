import { expect, test } from "vitest";
import { addLine } from "~/features/contracts/drafts/lines.server";
import { aDraft, refusalOf } from "../../../test/support/money";
import { anAdministrator } from "../../../test/support/people";
import { deleteCategory, listCategories, saveCategory } from "./categories.server";
import { deleteProduct, listProducts, retireProduct, saveProduct, searchProducts } from "./products.server";

test("1.250,50 typed under es-CO is 1250.50, never 125050", async () => {
  const admin = await anAdministrator();
  await saveProduct(admin, { names: { es: "Consulta" }, price: "1.250,50", taxRate: "19 %" });
  expect(await listProducts(admin)).toMatchObject([
    { name: "Consulta", price: "1250.5", currency: "COP", taxRate: "19" },
  ]);
});

test.each([
  [{ price: "mil" }, "input.number"],
  [{ price: "" }, "input.required"],
  [{ price: "10,5", currency: "CLP" }, "input.tooPrecise"],
  [{ currency: "pesos" }, "products.currency"],
  [{ taxRate: "119" }, "input.tooLarge"],
  [{ names: { es: "asesoria" } }, "products.nameTaken"],
  [{ categoryId: "gone" }, "input.notFound"],
])("a product with %j is refused", async (values, code) => {
  const admin = await anAdministrator();
  await saveProduct(admin, { names: { es: "Asesoría" }, price: 1 });
  expect(await refusalOf(saveProduct(admin, { names: { es: "Visa" }, price: "1", ...values }))).toBe(code);
});

test("a category's products outlive it", async () => {
  const admin = await anAdministrator();
  const { categoryId } = await saveCategory(admin, { names: { es: "Estudios", en: "Studies" } });
  await saveProduct(admin, { names: { es: "Visa" }, price: 1, categoryId });
  expect(await listCategories(admin)).toMatchObject([{ name: "Studies", productCount: 1 }]);

  await deleteCategory(admin, { categoryId });
  expect(await listProducts(admin)).toMatchObject([{ name: "Visa", category: null }]);
});

test("a contract keeps the price that it copied, and its product can be retired but not deleted", async () => {
  const { admin, adviser, contractId, productId, read } = await aDraft();
  await saveProduct(admin, { productId, names: { es: "Otro" }, price: "1" });
  await retireProduct(admin, { productId, retired: true });

  expect((await read()).lines).toMatchObject([{ name: "Residencia permanente", unitPrice: "9800000" }]);
  expect(await refusalOf(deleteProduct(admin, { productId }))).toBe("products.inUse");
  expect(await refusalOf(addLine(adviser, { contractId, productId }))).toBe("products.notOnSale");
});

test("the price list is searched by words in any order, without accents", async () => {
  const admin = await anAdministrator();
  for (const es of ["Permiso de estudios", "Permiso de trabajo", "Asesoría"])
    await saveProduct(admin, { names: { es }, price: "100" });
  const find = async (q) => (await searchProducts(admin, { q })).content.map(({ name }) => name);
  expect([await find("estudios permiso"), await find("ASESORIA")]).toEqual([
    ["Permiso de estudios"],
    ["Asesoría"],
  ]);
});
