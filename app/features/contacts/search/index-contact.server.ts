import { eq } from "drizzle-orm";
import type { Transaction } from "~db/client.server";
import { searchTokens } from "~db/schema/contacts";
import type { ContactDetails } from "../details.server";
import { nationalNumberOf } from "../phones.server";
import { compact, fold, nameKeyOf } from "./terms";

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

export async function indexContact(tx: Transaction, contactId: string, details: ContactDetails) {
  const tokens = tokensOf(contactId, details);
  await tx.delete(searchTokens).where(eq(searchTokens.contactId, contactId));
  if (tokens.length > 0) await tx.insert(searchTokens).values(tokens);
}
