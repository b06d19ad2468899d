import { defineSearch } from "~/features/search/search.server";
import { contactSource, pageSource, proceedingSource } from "~/features/search/sources.server";
import { portalMenu, staffMenu, unlistedPages } from "./menus.server";

export const search = defineSearch({
  contacts: contactSource,
  proceedings: proceedingSource,
  pages: pageSource([...staffMenu, ...portalMenu, ...unlistedPages]),
});
