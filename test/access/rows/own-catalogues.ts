/** The address book and the inventory. */
import { submitEntry } from "~/workspace/address-book/submit-entry.server";
import { addItem, updateItem } from "~/workspace/inventory/change-item.server";
import { anUpload } from "../../support/cases";
import { makePhoto } from "../../support/specimens";
import { anyone, itsOwner, labelForms, staff, tagCalls } from "../answers";

export async function prepare({ actors: { owner } }) {
  const photo = await makePhoto();
  const entry = await submitEntry(owner, { name: "Lucía", avatar: await anUpload("a.jpg", photo) });
  const { id } = await addItem(owner, { name: "Lucía" });
  const { thumbnail } = await updateItem(owner, { id, file: await anUpload("a.jpg", photo) });
  return {
    addressId: entry.id,
    addressAvatar: entry.avatar,
    stockId: id,
    stockImageId: thumbnail.split("/").at(-1),
  };
}

export const pages = {
  "/ui/flags.svg": anyone,
  "/apps/contacts": staff,
  "/apps/contacts/:addressId": itsOwner,
  "/apps/inventory": staff,
};

const addressForms = (expected) => ({
  submitEntry: [expected, { name: "Ana" }],
  deleteEntry: [staff, { id: ":addressId" }],
  ...labelForms,
});

export const forms = {
  "/apps/contacts": addressForms(staff),
  "/apps/contacts/:addressId": addressForms(itsOwner),
  "/apps/inventory": {
    addItem: [staff, { name: "Watch" }],
    saveItem: [itsOwner, { id: ":stockId" }],
    deleteItem: [staff, { id: ":stockId" }],
    addLabel: [staff, { kind: "brand", title: "Zeon" }],
    renameLabel: [staff, { kind: "brand", id: "none", title: "Zeon" }],
    removeLabel: [staff, { kind: "labels", id: "none" }],
  },
};

const [book, stock] = ["/api/apps/contacts", "/api/apps/ecommerce/inventory"];

export const calls = {
  [`GET ${book}/all`]: [staff],
  [`GET ${book}/search`]: [staff],
  [`GET ${book}/contact?id=:addressId`]: [staff],
  [`POST ${book}/contact`]: [staff],
  [`PATCH ${book}/contact`]: [staff, { id: ":addressId", contact: ":titled" }],
  [`DELETE ${book}/contact`]: [staff, { id: ":addressId" }],
  [`GET ${book}/countries`]: [staff],
  ...tagCalls(book, "tags"),
  [`POST ${book}/avatar`]: [staff, { id: ":addressId", avatar: ":addressAvatar" }],
  [`GET ${book}/avatar?id=:addressId`]: [itsOwner],

  [`GET ${stock}/categories`]: [staff],
  [`GET ${stock}/brands`]: [staff],
  [`GET ${stock}/vendors`]: [staff],
  ...tagCalls(stock, "tags"),
  [`GET ${stock}/products?page=0`]: [staff],
  [`GET ${stock}/product?id=:stockId`]: [staff],
  [`POST ${stock}/product`]: [staff],
  [`PATCH ${stock}/product`]: [staff, { id: ":stockId", product: ":titled" }],
  [`DELETE ${stock}/product`]: [staff, { id: ":stockId" }],
  [`GET ${stock}/images/:stockImageId`]: [itsOwner],
};
