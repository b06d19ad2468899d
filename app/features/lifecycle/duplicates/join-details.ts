import type { ContactDetails } from "~/features/contacts/details.server";

/** The details of which a contact has only one. A document's kind goes with its number. */
export const singleDetails = [
  "firstName",
  "lastName",
  "documentNumber",
  "birthDate",
  "gender",
  "address",
  "city",
  "nationality",
  "language",
] as const;

/** What the two may differ in, so that someone must choose. For a list, the choice is of its primary entry. */
export const choices = [...singleDetails, "emails", "phones", "assignedTo", "account"] as const;
export type Choice = (typeof choices)[number];

/** The target's details, but for those `taken` from the source and those that it lacks. Lists are joined. */
export function joinDetails(target: ContactDetails, source: ContactDetails, taken: Choice[]): ContactDetails {
  const winnerOf = (field: (typeof singleDetails)[number]): ContactDetails =>
    source[field] && (taken.includes(field) || !target[field]) ? source : target;
  const both = (field: "emails" | "phones"): string[] =>
    taken.includes(field) ? [...source[field], ...target[field]] : [...target[field], ...source[field]];

  return {
    ...target,
    ...Object.fromEntries(singleDetails.map((field) => [field, winnerOf(field)[field]])),
    documentKind: winnerOf("documentNumber").documentKind,
    type: source.type === "customer" ? "customer" : target.type,
    emails: both("emails"),
    phones: both("phones"),
    tags: [...new Set([...target.tags, ...source.tags])].sort(),
  };
}
