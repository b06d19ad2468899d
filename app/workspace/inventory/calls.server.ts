import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { enveloped } from "~/http/calls/envelope.server";
import { tagCalls } from "../labels/calls.server";
import { createBlankItem, deleteItem, itemFields, updateItem } from "./change-item.server";
import { getImage, getItem, listItems } from "./list-items.server";
import { itemView, tags } from "./records.server";
import { listBrands, listCategories, listVendors } from "./terms.server";

const base = "/api/apps/ecommerce/inventory";
const path = `${base}/product`;
const term = z.object({ id: z.string(), name: z.string(), slug: z.string() });
const lastPage = z.int();

const page = z.union([
  z.object({
    products: z.array(itemView),
    pagination: z.object({
      length: z.int(),
      size: z.int(),
      page: z.int(),
      lastPage,
      startIndex: z.int(),
      endIndex: z.int(),
    }),
  }),
  z.object({ products: z.null(), pagination: z.object({ lastPage }) }),
]);

export const inventoryCalls = [
  defineCall({
    method: "GET",
    path: `${base}/categories`,
    summary: "The caller's categories",
    operation: listCategories,
    output: z.array(term.extend({ parentId: z.string().nullable() })),
  }),
  defineCall({
    method: "GET",
    path: `${base}/brands`,
    summary: "The caller's brands",
    operation: listBrands,
    output: z.array(term),
  }),
  defineCall({
    method: "GET",
    path: `${base}/vendors`,
    summary: "The caller's vendors",
    operation: listVendors,
    output: z.array(term),
  }),
  ...tagCalls(tags, `${base}/tags`, `${base}/tag`),
  defineCall({
    method: "GET",
    path: `${base}/products`,
    summary: "A page of products. The first is page 0, and the default is 1",
    operation: listItems,
    output: page,
  }),
  defineCall({
    method: "GET",
    path,
    summary: "One product, or null",
    operation: getItem,
    output: itemView.nullable(),
  }),
  defineCall({
    method: "POST",
    path,
    summary: "Add a blank, inactive product named A New Product",
    operation: createBlankItem,
    output: itemView,
  }),
  defineCall({
    method: "PATCH",
    path,
    summary: "Change the fields sent. Null if there is no such product",
    operation: updateItem,
    body: enveloped("product", itemFields, { withId: true }),
    output: itemView.nullable(),
  }),
  defineCall({
    method: "DELETE",
    path,
    summary: "Delete a product. True even if there was none",
    operation: deleteItem,
    output: z.boolean(),
  }),
  defineCall({
    method: "GET",
    path: `${base}/images/{fileId}`,
    summary: "A product's picture",
    operation: getImage,
    output: "file",
  }),
];
