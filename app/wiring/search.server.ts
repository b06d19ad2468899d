import { defineSearch } from "~/features/search/search.server";
import { contactSource, pageSource, proceedingSource, taskSource } from "~/features/search/sources.server";
import { portalMenu, staffMenu, unlistedPages } from "./menus.server";

export const search = defineSearch({
  contacts: contactSource,
  proceedings: proceedingSource,
  tasks: taskSource,
  pages: pageSource([...staffMenu, ...portalMenu, ...unlistedPages]),
});
