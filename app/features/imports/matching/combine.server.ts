import { inStoredOrder, mostTags, type ContactDetails } from "~/features/contacts/details.server";
import { compact } from "~/platform/words";

const singleDetails = ["birthDate", "gender", "address", "city", "nationality", "language"] as const;
const mostIdentities = 10;

export const fullNameOf = ({ firstName, lastName }: ContactDetails): string =>
  [firstName, lastName].filter(Boolean).join(" ");

/**
 * A contact with a row's details added. A blank cell erases nothing. Where the two disagree the contact's value is
 * `kept`, unless the row is to replace it.
 */
export function combine(current: ContactDetails, row: ContactDetails, replaces: boolean) {
  const details = { ...current };
  const kept: (keyof ContactDetails)[] = [];

  function takes(field: keyof ContactDetails, held: string | null, given: string | null): boolean {
    if (!given || given === held) return false;
    if (!held || replaces) return true;
    if (compact(held) !== compact(given)) kept.push(field);
    return false;
  }

  function join(field: "emails" | "phones" | "tags", most: number): string[] {
    const all = [
      ...new Set(replaces ? [...row[field], ...current[field]] : [...current[field], ...row[field]]),
    ];
    if (all.length <= most) return all;
    kept.push(field);
    return current[field];
  }

  if (takes("firstName", fullNameOf(current), fullNameOf(row)))
    Object.assign(details, { firstName: row.firstName, lastName: row.lastName });
  if (takes("documentNumber", current.documentNumber, row.documentNumber))
    details.documentNumber = row.documentNumber;
  if (!kept.includes("documentNumber") && takes("documentKind", current.documentKind, row.documentKind))
    details.documentKind = row.documentKind;
  for (const field of singleDetails)
    if (takes(field, current[field], row[field])) Object.assign(details, { [field]: row[field] });

  details.emails = inStoredOrder(join("emails", mostIdentities));
  details.phones = inStoredOrder(join("phones", mostIdentities));
  details.tags = join("tags", mostTags).toSorted();
  return { details, kept };
}
