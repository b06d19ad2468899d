import type { ContactDetails } from "./details.server";

/** Leads have a list of their own, although their pages are under the customers' path. */
export const listPathOf = ({ type }: Pick<ContactDetails, "type">): string =>
  type === "lead" ? "/admin/leads" : "/admin/customers";
