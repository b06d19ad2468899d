import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { files } from "~db/schema/files";
import { anUpload } from "../../../test/support/cases";
import { call } from "../../../test/support/http";
import { refusalOf } from "../../../test/support/money";
import { anAdministrator, aStaffMember, db } from "../../../test/support/people";
import { makePhoto } from "../../../test/support/specimens";
import { callsOf } from "../../../test/support/workspace";
import { unlessTaken } from "../labels/intents.server";
import { addItem, updateItem } from "./change-item.server";
import { showItems } from "./list-items.server";
import { addTax } from "./price";
import { names } from "./terms.server";

let owner, ask;
beforeEach(async () => {
  owner = await aStaffMember();
  ask = callsOf(owner, "ecommerce/inventory");
});

const aPicture = async () => anUpload("watch.jpg", await makePhoto());
const namesAt = async (query) => (await ask("GET", `/products?${query}`)).products.map(({ name }) => name);

test("a new one is blank and inactive, and its price follows its base price and tax", async () => {
  const blank = await ask("POST", "/product", {});
  const { id } = blank;
  expect(blank).toMatchObject({
    name: "A New Product",
    active: false,
    sku: "",
    category: "",
    price: null,
    thumbnail: null,
    images: [],
    tags: [],
  });
  expect(await ask("PATCH", "/product", { id, product: blank })).toEqual(blank);

  expect(
    await ask("PATCH", "/product", {
      id,
      product: { ...blank, basePrice: 1036, taxPercent: 30, price: 1, weight: 0.615, active: true },
    }),
  ).toMatchObject({ price: 1346.8, weight: 0.615 });
  expect(await ask("PATCH", "/product", { id, product: { taxPercent: 8 } })).toMatchObject({
    basePrice: 1036,
    price: 1118.88,
    active: true,
  });
  expect((await updateItem(owner, { id, basePrice: "1.250,50", taxPercent: "" })).price).toBe(1250.5);
  for (const product of [{ stock: -1 }, { cost: "much" }, { taxPercent: 101 }, { brand: id }])
    expect(await ask("PATCH", "/product", { id, product })).toBe(422);

  expect([
    await ask("DELETE", `/product?id=${id}`),
    await ask("GET", `/product?id=${id}`),
    await ask("PATCH", "/product", { id, product: {} }),
  ]).toEqual([true, null, null]);
});

test("tax is never off by more than half a minor unit", () => {
  fc.assert(
    fc.property(fc.bigInt(0n, 10n ** 13n), fc.bigInt(0n, 10_000n), (base, rate) => {
      const error = addTax(base, rate) * 10_000n - base * (10_000n + rate);
      expect(error > -5000n && error <= 5000n).toBe(true);
    }),
  );
});

test("pages count from 0 though the default is 1, and one beyond the last has no products", async () => {
  let last;
  for (let number = 1; number <= 12; number++)
    last = await updateItem(owner, {
      id: (await addItem(owner, { name: `Watch ${number}` })).id,
      stock: number,
    });

  const { products, pagination } = await ask("GET", "/products");
  expect([products.map(({ name }) => name), pagination]).toEqual([
    ["Watch 8", "Watch 9"],
    { length: 12, size: 10, page: 1, lastPage: 2, startIndex: 10, endIndex: 11 },
  ]);
  expect([await namesAt("page=2"), await ask("GET", "/products?page=3")]).toEqual([
    [],
    { products: null, pagination: { lastPage: 2 } },
  ]);
  expect([
    await namesAt("page=0&size=2&sort=stock&order=desc"),
    await namesAt("page=0&search=WATCH%201&sort=&order="),
  ]).toEqual([
    ["Watch 12", "Watch 11"],
    ["Watch 1", "Watch 10", "Watch 11", "Watch 12"],
  ]);
  expect((await showItems(owner, { sort: "stock,asc", item: last.id })).number).toBe(1);
});

test("a product outlives its brand and its tag, and its pictures go with it", async () => {
  for (const kind of ["category", "brand", "vendor"]) await names.add(owner, { kind, title: "Línea Zeon" });
  const [[category], [brand], [vendor]] = [
    await ask("GET", "/categories"),
    await ask("GET", "/brands"),
    await ask("GET", "/vendors"),
  ];
  expect([category, brand]).toEqual([
    { id: category.id, parentId: null, name: "Línea Zeon", slug: "linea-zeon" },
    { id: brand.id, name: "Línea Zeon", slug: "linea-zeon" },
  ]);
  const tag = await ask("POST", "/tag", { tag: { title: "44mm" } });
  const { id } = await addItem(owner, { name: "Watch" });
  const { images } = await updateItem(owner, {
    id,
    brand: brand.id,
    vendor: vendor.id,
    tags: [tag.id],
    file: [await aPicture(), await aPicture()],
  });

  await names.remove(owner, { kind: "brand", id: brand.id });
  await ask("DELETE", `/tag?id=${tag.id}`);
  expect(await ask("PATCH", "/product", { id, product: { images: [images[1]] } })).toMatchObject({
    brand: "",
    vendor: vendor.id,
    tags: [],
    thumbnail: images[1],
  });
  await ask("DELETE", `/product?id=${id}`);
  expect(await db.$count(files)).toBe(0);
});

test("not even an administrator reaches another's inventory", async () => {
  await names.add(owner, { kind: "brand", title: "Zeon" });
  const { id } = await addItem(owner, { name: "Watch" });
  const product = await updateItem(owner, { id, file: await aPicture() });
  const admin = await anAdministrator();
  const pry = callsOf(admin, "ecommerce/inventory");

  expect([
    (await pry("GET", "/products?page=0")).products,
    await pry("GET", "/brands"),
    await pry("GET", `/product?id=${id}`),
    await pry("PATCH", "/product", { id, product: { name: "x" } }),
  ]).toEqual([[], [], null, null]);
  expect([
    (await call(admin, "GET", product.thumbnail)).status,
    (await call(owner, "GET", product.thumbnail)).status,
  ]).toEqual([404, 200]);
  await pry("DELETE", `/product?id=${id}`);
  expect(await ask("GET", `/product?id=${id}`)).toEqual(product);
});

test("units are read as the firm writes numbers, so 1.000 is a thousand", async () => {
  const { id } = await addItem(owner, { name: "Folder" });
  expect(await updateItem(owner, { id, stock: "1.000", reserved: 12 })).toMatchObject({
    stock: 1000,
    reserved: 12,
  });
  expect(await ask("PATCH", "/product", { id, product: { stock: 1.5 } })).toBe(422);
  expect(await updateItem(owner, { id, reserved: "" })).toMatchObject({ stock: 1000, reserved: null });
});

test("every figure that cannot be read is refused at once", async () => {
  const { id } = await addItem(owner, { name: "Folder" });
  const figures = { stock: "1,5", basePrice: "abc", taxPercent: "500", cost: "20" };
  const refusal = await updateItem(owner, { id, ...figures }).catch((error) => error);
  expect(Object.keys(refusal.details.fields)).toEqual(["stock", "basePrice", "taxPercent"]);
});

test.each(["labels", "brand"])("the page refuses a second of its %s with one name", async (kind) => {
  const [add, rename] = [unlessTaken(names.list, names.add), unlessTaken(names.list, names.rename)];
  await add(owner, { kind, title: "Océano" });
  expect(await refusalOf(add(owner, { kind, title: " oceano" }))).toBe("workspace.labelTaken");

  const [{ id }] = await names.list(owner, { kind });
  await rename(owner, { kind, id, title: "OCÉANO" });
  expect(await names.list(owner, { kind })).toEqual([{ id, title: "OCÉANO" }]);
});
