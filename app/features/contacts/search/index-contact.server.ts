import { compact, fold } from "~/platform/words";
import type { ContactDetails } from "../details.server";
import { nationalNumberOf } from "../phones.server";
import { nameKeyOf } from "./terms";

/** A row for each way that a search for this contact might start. */
export function tokensOf(contactId: string, details: ContactDetails) {
  const nameKey = nameKeyOf(details.firstName, details.lastName);
  const tokens = new Set([
    ...nameKey.split(" "),
    ...details.emails.map(fold),
    ...details.phones.flatMap((phone) => [compact(phone), nationalNumberOf(phone)]),
    compact(details.documentNumber ?? ""),
  ]);
  tokens.delete("");
  return [...tokens].map((token) => ({ token, contactId, nameKey }));
}
